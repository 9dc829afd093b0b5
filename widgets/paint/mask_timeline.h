#pragma once

#include "widgets/paint/paint_studio.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QAction;

namespace toon {

/// A face's masks in a row, by light angle. Dragging swings the light, which settles on the nearest mask.
class MaskTimeline : public QWidget {
    Q_OBJECT

public:
    explicit MaskTimeline(PaintStudio& studio, QWidget* parent = nullptr);

    /// Sweeps the light right round the head while it is checked.
    QAction* playAction() const { return m_play; }
    QRectF cell(int mask) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool isPlaying);
    void advance();
    void setAngle(float degrees);
    void choose(int mask);

    PaintStudio& m_studio;
    QAction* m_play;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
};

} // namespace toon
