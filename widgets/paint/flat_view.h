#pragma once

#include "widgets/paint/map_pictures.h"

#include <QWidget>

namespace toon {

/// The map laid flat, to paint on. The wheel zooms, any drag that does not paint pans, and F fits it.
class FlatView : public QWidget {
    Q_OBJECT

public:
    explicit FlatView(PaintStudio& studio, QWidget* parent = nullptr);

    void fit();
    void showColors(bool isShown);
    void showWireframe(bool isShown);
    /// Where the whole map lies in the widget.
    QRectF mapRect() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What an underlay depends on.
    using Layout = std::tuple<const Model*, std::set<int>, FaceLayout, HeadFrame, UvTransform, bool>;

    void followStudio();
    void redraw();
    QPixmap drawMap(const PaintTarget& target);
    const QPixmap& wireframe();

    PaintStudio& m_studio;
    Layout m_layout;
    Underlay m_underlay;
    QPointF m_center{0.5, 0.5}; ///< The place on the map that is in the middle.
    qreal m_zoom = 1.0;
    QPointF m_lastPoint;
    bool m_showsColors = true;
    bool m_showsWireframe = false;
    QPixmap m_picture; ///< Kept, since the brush's outline moves far more often than the map changes.
    QPixmap m_wireframe;
    QRectF m_wireframeRect;
};

} // namespace toon
