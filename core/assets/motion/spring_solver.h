#pragma once

#include "core/assets/motion/motion.h"
#include "core/assets/motion/rig.h"

namespace toon {

/// Swings springs by the Verlet scheme of VRMC_springBone 1.0, with wind and a limit to each swing added.
class SpringSolver {
public:
    static constexpr int stepsPerSecond = 60;

    /// Starts at rest in `pose`, which here and below holds the bones' matrices as if there were no springs.
    SpringSolver(std::shared_ptr<const Rig> rig, Springs springs, const std::vector<glm::mat4>& pose);

    /// Takes the step that ends at `time`.
    void step(const std::vector<glm::mat4>& pose, const Physics& physics, double time);
    /// `pose` with the swings of the last step.
    std::vector<glm::mat4> swung(std::vector<glm::mat4> pose) const;

private:
    struct State {
        glm::vec3 tail; ///< In the space of the spring's centre.
        glm::vec3 tailBefore;
        glm::quat swing = noRotation; ///< In the bone's space.
    };
    /// A bone that is a spring or hangs from one.
    struct Link {
        int bone;
        int parentLink;
        int spring;
    };

    /// Calls `visit` with each link's matrix, parents first; it returns the matrix after any swing.
    template <typename Visit>
    void forEachLink(const std::vector<glm::mat4>& pose, const Visit& visit) const;
    void advance(int index, const glm::mat4& bone, const std::vector<glm::mat4>& pose, glm::vec3 push);

    std::shared_ptr<const Rig> m_rig;
    Springs m_springs;
    std::vector<State> m_states;
    std::vector<Link> m_links;
    std::vector<std::pair<glm::vec3, glm::vec3>> m_colliderEnds;
};

/// The wind at a place and time: never the same twice over a character, and always the same for the same arguments.
glm::vec3 gustingWind(glm::vec3 wind, glm::vec3 place, double time);

} // namespace toon
