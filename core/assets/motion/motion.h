#pragma once

#include "core/assets/motion/expression.h"
#include "core/assets/motion/springs.h"

namespace toon {

/// What the artist has set by hand, over the rest pose or a clip. Bones and expressions go by name, so it outlives a
/// re-export of the model.
struct Pose {
    static constexpr float mostWeight = 10.0f;

    ExpressionWeights expressions;
    /// Degrees about the world's X, then Y, then Z, as the bone lies at rest.
    std::map<QString, glm::vec3> turns;

    bool operator==(const Pose&) const = default;
};

struct Physics {
    static constexpr float strongest = 1000.0f;

    bool isOn = true;
    glm::vec3 wind{0.0f}; ///< Metres a second, before gusts.
    float gravity = 0.0f; ///< Added to every spring's own.
    /// Springs besides the file's: each named bone swings, with all those below it.
    std::map<QString, SpringSettings> chains;

    bool operator==(const Physics&) const = default;
};

struct Playhead {
    QString clip; ///< Empty for the rest pose.
    double time = 0.0;
    bool isPlaying = false;

    bool operator==(const Playhead&) const = default;
};

} // namespace toon
