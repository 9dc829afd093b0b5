#pragma once

#include "widgets/graph/canvas_layout.h"

#include <QImage>

class QPainter;

namespace toon {

/// What is shown besides the graph itself.
struct CanvasLook {
    NodeIds selection;
    std::optional<int> selectedComment;
    QHash<QString, QString> errors; ///< By node.
    std::optional<Link> previewed;
    std::optional<PinAddress> liftedWire; ///< The one into this pin is in the user's hand.
    std::function<QImage(const QString& node)> thumbnail;
};

/// Below this zoom, nodes are drawn as plain titled boxes.
constexpr qreal detailZoom = 0.35;

/// Paints what touches `visible`, with the painter already in canvas coordinates.
void paintCanvas(QPainter& painter, const CanvasLayout& layout, const CanvasLook& look, const QRectF& visible);

} // namespace toon
