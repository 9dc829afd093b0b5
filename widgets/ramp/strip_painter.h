#pragma once

#include "widgets/ramp/strip_geometry.h"

#include <set>

class QPainter;

namespace toon {

struct StripLook {
    std::set<int> selection;
    std::optional<float> marker; ///< The position that the pixel under the mouse reads.
    bool showsCurves = false;
    bool hasFocus = false;
};

void paintStrip(QPainter& painter, const StripGeometry& geometry, const Gradient& gradient, const StripLook& look);
/// A line that shows on any colour.
void paintMarker(QPainter& painter, qreal x, const QRectF& over);

} // namespace toon
