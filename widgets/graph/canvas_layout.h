#pragma once

#include "core/material/edits/graph_edits.h"

#include <QColor>
#include <QPainterPath>

namespace toon {

struct PinSpot {
    QString name;
    QString label;
    bool isOutput = false;
    QPointF offset; ///< From its node's top left.
    QColor color;
    bool isLinked = false;
    bool isParameter = false;
    QString valueText;
    std::optional<Color> valueColor;
    QString help;
};

struct NodeBox {
    enum Kind { Normal, Off, Unknown, Reroute };

    QString id;
    QString title;
    QString help;
    Kind kind = Normal;
    QRectF rect;
    QColor tint;
    std::vector<PinSpot> pins;

    const PinSpot* pin(const QString& name, bool isOutput) const;
    QRectF thumbnailRect() const { return {rect.topLeft() + QPointF(5.0, 4.0), QSizeF(34.0, 34.0)}; }
};

struct PinRef {
    const NodeBox* node;
    const PinSpot* pin;

    QPointF center() const { return node->rect.topLeft() + pin->offset; }
};

struct Wire {
    PinRef from;
    PinRef to;
};

/// Where everything is on the canvas, and what is under a point. Painting is someone else's job.
class CanvasLayout {
public:
    static constexpr qreal nodeWidth = 184.0;
    static constexpr qreal headerHeight = 42.0;
    static constexpr qreal commentTitleHeight = 28.0;
    static constexpr qreal pinReach = 11.0;

    CanvasLayout() = default;
    explicit CanvasLayout(const ResolvedMaterial& material);
    // Wires point into the nodes, which a copy would not follow.
    CanvasLayout(CanvasLayout&&) = default;
    CanvasLayout& operator=(CanvasLayout&&) = default;

    std::vector<NodeBox> nodes;
    std::vector<Wire> wires;
    std::vector<QRectF> comments;
    QStringList commentTexts;

    const NodeBox* node(const QString& id) const;
    const NodeBox* nodeAt(QPointF point) const;
    std::optional<PinRef> pinAt(QPointF point, qreal reach) const;
    const Wire* wireAt(QPointF point) const;
    std::optional<int> commentTitleAt(QPointF point) const;
    std::optional<int> commentGripAt(QPointF point) const;
    /// Of these nodes, or of everything if there are none.
    QRectF bounds(const NodeIds& ids = {}) const;
};

QPainterPath wirePath(QPointF output, QPointF input);

inline QPointF toPoint(glm::vec2 point) {
    return {point.x, point.y};
}

inline glm::vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace toon
