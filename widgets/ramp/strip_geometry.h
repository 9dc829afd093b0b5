#pragma once

#include "core/material/ramps/ramp.h"

#include <QRectF>

namespace toon {

/// Where things are on a ramp strip that shows the positions from `from` to `to`.
struct StripGeometry {
    static constexpr qreal handleWidth = 14.0;
    static constexpr qreal handleHeight = 20.0;
    static constexpr qreal rulerHeight = 16.0;
    static constexpr qreal margin = 12.0;

    QSizeF size;
    float from = 0.0f;
    float to = 1.0f;

    QRectF bar() const {
        return {margin, rulerHeight, size.width() - 2.0 * margin, size.height() - rulerHeight - handleHeight - 3.0};
    }
    qreal xOf(float position) const { return margin + bar().width() * (position - from) / (to - from); }
    float positionAt(qreal x) const { return from + (to - from) * float((x - margin) / bar().width()); }
    QRectF handle(const RampStop& stop) const {
        return {xOf(stop.position) - handleWidth / 2.0, bar().bottom(), handleWidth, handleHeight};
    }

    /// The handle of the segment that starts at `index`; nothing for a step, or where there is no room for one.
    std::optional<QPointF> midpoint(const Gradient& gradient, int index) const {
        if (index + 1 >= int(gradient.size()) || gradient[index].interpolation == Interpolation::Constant)
            return std::nullopt;
        const qreal left = xOf(gradient[index].position);
        const qreal span = xOf(gradient[index + 1].position) - left;
        return span < 3.0 * handleWidth
                   ? std::nullopt
                   : std::optional(QPointF(left + span * gradient[index].midpoint, bar().bottom() + 8.0));
    }
};

} // namespace toon
