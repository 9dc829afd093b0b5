#pragma once

#include "widgets/paint/paint_studio.h"

#include <QLineF>

/// How a map, and the model beneath it, look when laid flat.
namespace toon {

/// The colour that shows one of a channel's values.
using Tone = std::function<QRgb(int value)>;

/// Light and shade at this angle, which is in masks.
Tone faceTone(float step, int maskCount);
Tone toneOf(const PaintTarget& target, const PaintSettings& settings);
QColor rowColor(int row);

/// `part` of the map runs from 0 to 1. The cost goes by `size`, however large the map is.
QImage pictureOfMap(const QImage& map, Channel channel, const Tone& tone, const QRectF& part, QSize size);

/// The model, laid out as the map is. Places run from 0 to 1.
struct Underlay {
    QImage colors;
    QList<QLineF> edges;
};

/// Returns work for another thread.
std::function<Underlay()> underlayMaker(const PaintStudio& studio);

} // namespace toon
