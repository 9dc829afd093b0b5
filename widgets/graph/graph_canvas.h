#pragma once

#include "widgets/graph/canvas_layout.h"
#include "widgets/graph/graph_editor.h"
#include "widgets/thumbnails/thumbnails.h"

#include <QWidget>

namespace toon {

/// Shows the current material's graph, and turns the mouse into the editor's commands.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(GraphEditor& editor, QWidget* parent = nullptr);

    const CanvasLayout& boxes();
    /// From canvas coordinates to the widget's.
    QTransform view() const { return QTransform::fromTranslate(m_origin.x(), m_origin.y()).scale(m_zoom, m_zoom); }
    /// Where new things go: under the mouse if it is here, else in the middle.
    QPointF workingPoint() const;
    /// Why the wire in hand, or just dropped, cannot go where it is.
    const QString& refusal() const { return m_refusal; }

    /// Fits the selection, or everything, into view.
    void frame();
    void zoomBy(qreal factor, QPointF anchor);
    void offerNodes(QPointF point, const std::optional<LooseEnd>& end = {});

Q_SIGNALS:
    /// `point` is on the canvas.
    void menuRequested(QPointF point);
    void nodeOpened(const QString& node);
    void commentOpened(int comment);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        enum Kind { View, Nodes, Box, Wire, CommentSize };

        Kind kind;
        QPointF start; ///< On the canvas, like `now`.
        QPointF now;
        bool hasMoved = false;
        NodeIds nodes; ///< Those being moved, or those that a box adds to.
        std::optional<int> comment;
        QPointF shift; ///< Applied to the layout so far; the document only hears of it at the end.
        LooseEnd end;
        std::optional<PinAddress> lifted;
    };

    QPointF toCanvas(QPointF point) const { return (point - m_origin) / m_zoom; }
    void pressPin(const PinRef& pin, Qt::KeyboardModifiers keys, Drag& drag);
    void pressBody(Qt::KeyboardModifiers keys, Drag& drag);
    void shiftDragged(QPointF shift);
    /// The link that dropping the wire in hand would make, with `m_refusal` set if it cannot be made.
    std::optional<std::pair<Link, PinAddress>> proposeLink(const Drag& drag);
    void dropWire(const Drag& drag);
    void paintGesture(QPainter& painter);
    void selectNeighbour(QPointF direction);
    QString toolTipAt(QPointF point);
    /// Of the node's first output.
    Thumbnails::Subject previewOf(const QString& id);

    GraphEditor& m_editor;
    DerivedMaterials m_previews;
    Thumbnails m_thumbnails;
    std::shared_ptr<const ResolvedMaterial> m_laidOut;
    CanvasLayout m_layout;
    MaterialId m_framedMaterial = 0;
    QPointF m_origin;
    qreal m_zoom = 1.0;
    std::optional<Drag> m_drag;
    QString m_refusal;
    QPointF m_refusalPlace;
};

} // namespace toon
