#pragma once

#include "core/assets/motion/transform.h"

#include <QString>

#include <vector>

namespace toon {

/// The keys of one property of one bone or morph.
struct Track {
    enum Property { Translation, Rotation, Scale, MorphWeight };
    enum Blend { Linear, Step, Cubic };

    Property property = Translation;
    int target = 0;
    Blend blend = Linear;
    std::vector<float> times; ///< Never empty, and never falling.
    /// One per time, or for Cubic three: the tangent in, the value and the tangent out. Rotations have w last.
    std::vector<glm::vec4> values;

    glm::vec4 valueAt(float time) const;
};

struct Clip {
    QString name;
    std::vector<Track> tracks;
    float duration = 0.0f;

    /// Where in the clip it is after playing in a loop for `time` seconds.
    float wrapped(double time) const;
    void apply(double time, std::vector<Transform>& bones, std::vector<float>& morphWeights) const;
};

} // namespace toon
