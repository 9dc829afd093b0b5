#pragma once

#include "widgets/graph/canvas_drag.h"
#include "widgets/thumbnails/thumbnails.h"

#include <QWidget>

namespace toon {

/// Shows the current material's graph, and lets the user find their way around it. Dragging edits through CanvasDrag.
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
    struct Press {
        QPointF point; ///< On the canvas.
        bool hasMoved = false;
    };

    QPointF toCanvas(QPointF point) const { return (point - m_origin) / m_zoom; }
    void startDrag(QPointF point, Qt::KeyboardModifiers keys);
    /// Takes it out of the user's hand, with what it has moved back in its place. Null if there was none.
    std::unique_ptr<CanvasDrag> takeDrag();
    void paintRefusal(QPainter& painter) const;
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
    std::optional<Press> m_press;
    std::unique_ptr<CanvasDrag> m_drag; ///< A press without one pans.
    QString m_refusal;
    QPointF m_refusalPlace;
};

} // namespace toon
