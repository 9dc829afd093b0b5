#pragma once

#include "core/assets/model.h"
#include "core/assets/motion/posture.h"
#include "core/assets/motion/spring_solver.h"

namespace toon {

/// Works out a model's posture from its clip, the artist's pose and its springs.
///
/// Springs start at rest at time 0 and advance in fixed steps, so a given time always gives the same posture, however
/// it was reached. There are two exceptions: while playing, an edit stirs the springs instead of starting them over,
/// and a jump goes back over no more than `rememberedSeconds`.
class Animator {
public:
    static constexpr int rememberedSeconds = 30;

    /// Null for the rest pose. The same object for as long as nothing changes.
    std::shared_ptr<const Posture> posture(const std::shared_ptr<const Model>& model, const Pose& pose,
                                           const Physics& physics, const Playhead& playhead);

private:
    struct Inputs {
        std::shared_ptr<const Model> model;
        Pose pose;
        Physics physics;
        QString clip;
        bool operator==(const Inputs&) const = default;
    };
    struct Unswung {
        std::vector<glm::mat4> bones;
        std::vector<float> morphWeights;
    };

    void adopt(Inputs inputs, bool isPlaying);
    Unswung unswungAt(double time) const;
    void simulateUntil(double time);

    Inputs m_inputs;
    const Clip* m_clip = nullptr;
    std::vector<float> m_expressionWeights;
    std::vector<std::pair<int, glm::quat>> m_turns; ///< Each in its bone's parent's space.
    Springs m_springs;
    std::optional<SpringSolver> m_solver;
    int64_t m_step = 0;
    std::optional<double> m_time;
    std::shared_ptr<const Posture> m_posture;
};

} // namespace toon
