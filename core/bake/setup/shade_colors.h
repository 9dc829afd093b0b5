#pragma once

#include "core/material/ramps/ramp.h"

namespace toon {

// Each takes the mean colour of what is painted, in sRGB.

/// Rows for Ramp Row Shade. Their shade deepens the paint's own hue: toward red on skin, and toward violet elsewhere.
RampRow skinShade(glm::vec3 tone);
RampRow paintShade(const QString& name, glm::vec3 tone);

/// What to add to hair for its ring to be an even step lighter, whether the hair is black or blond.
Color ringColorFor(glm::vec3 tone);

} // namespace toon
