#pragma once

#include "core/material/material.h"

namespace toon {

/// Gives a builtin:mtoon instance, made from a material that knows nothing of toon shading, a shade side: its own
/// colour and texture, cooler and darker. An unlit material is the same on both sides.
void deriveShade(Parameters& parameters, bool isUnlit);

/// The nearest colour that files write as hex, if `linear` is that colour to within a float's rounding.
Color tidyColor(glm::vec3 linear);

} // namespace toon
