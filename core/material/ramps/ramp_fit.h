#pragma once

#include "core/material/ramps/ramp.h"

#include <span>

namespace toon {

struct RampSample {
    float position;
    glm::vec4 color; ///< sRGB and alpha.
};

enum class FitShape { Blends, BlendsAndSteps };

/// The fewest of the samples which, as stops, come within `tolerance` of all of them on every channel.
/// Samples are sorted, at distinct positions. With Blends, the first and the last are always stops.
Gradient fitGradient(std::span<const RampSample> samples, float tolerance, FitShape shape);

} // namespace toon
