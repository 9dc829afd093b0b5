#pragma once

#include "core/material/ramps/ramp.h"

#include <QImage>
#include <QLineF>

namespace toon {

/// Reads a .toonramp, a GIMP .ggr or .gpl, or a ramp image. Throws InputError.
Ramp importRamp(const QString& path);

/// Each band of equal pixel rows becomes a row, from the top, with the fewest stops that stay within 2/255.
/// An image that only changes from top to bottom, and is taller than wide, is read downward.
Ramp rampFromImage(const QImage& image, const QString& file);

/// The colours along a line over a picture, in its pixels, fitted to within `tolerance`.
Gradient gradientAlong(const QImage& picture, const QLineF& line, float tolerance);

} // namespace toon
