#pragma once

#include "widgets/viewport/view_mapping.h"
#include "widgets/viewport/viewport.h"

namespace toon {

/// Draws the head frame over the picture. Dragging its middle moves it, its rim sizes it, and an axis turns it.
class HeadGizmo : public QWidget {
    Q_OBJECT

public:
    /// In the order in which they win where they overlap.
    enum class Handle { Forward, Right, Center, Rim };

    HeadGizmo(Session& session, Viewport& viewport);

    /// Nothing while it is behind the camera.
    std::optional<QPointF> placeOf(Handle handle) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        Handle handle;
        Gesture gesture;
        QPointF pressed;
        HeadFrame rest; ///< This and `posed` are as they were at the press.
        HeadFrame posed;
    };

    void follow();
    std::optional<Handle> handleAt(QPointF point) const;
    bool press(const QMouseEvent& event);
    void dragTo(QPointF point);
    /// The head in the rest pose, with the dragged handle under `point`.
    HeadFrame draggedTo(QPointF point) const;
    QColor colorOf(Handle handle, const QColor& usual) const;
    void paintRing(QPainter& painter, glm::vec3 across) const;
    void paintAxis(QPainter& painter, Handle handle, const QColor& color, const QString& name) const;

    Session& m_session;
    Viewport& m_viewport;
    ViewMapping m_view;
    HeadFrame m_head; ///< In the posture that is on screen.
    std::optional<Handle> m_hovered;
    std::optional<Drag> m_drag;
};

} // namespace toon
