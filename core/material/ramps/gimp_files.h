#pragma once

#include "core/material/ramps/ramp.h"

namespace toon {

// Both throw InputError.

/// A .ggr. Linear and step segments carry over exactly, and the other shapes and HSV blends to within 0.5/255.
Ramp loadGimpGradient(const QString& path);
/// A .gpl, as one equally wide band per colour.
Ramp loadGimpPalette(const QString& path);

} // namespace toon
