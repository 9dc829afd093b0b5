#pragma once

#include "widgets/workspace/session.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QTimer>

namespace toon {

/// Shows the session's scene. It asks the render thread for a frame only when something has changed, never for more
/// than one at a time, and keeps showing the last until the next is finished.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    struct FrameStats {
        double milliseconds = 0.0;
        int compileCount = 0;
    };

    explicit Viewport(Session& session, QWidget* parent = nullptr);

    /// Whether what is on screen is the document as it is now.
    bool isUpToDate() const { return !m_isStale && !m_isDrawing; }
    const FrameStats& stats() const { return m_stats; }
    float aspect() const { return float(width()) / float(std::max(height(), 1)); }
    /// The slot under a point of the widget.
    std::optional<int> slotAt(QPointF point) const;

Q_SIGNALS:
    void frameShown();

protected:
    void paintGL() override;
    void resizeGL(int width, int height) override;

private:
    void invalidate();
    void requestFrame();
    void present(unsigned picture, QSize size, const FrameStats& stats, const Diagnostics& problems);

    Session& m_session;
    QTimer m_nextFrame;
    QElapsedTimer m_clock;
    bool m_isStale = true;
    bool m_isDrawing = false;
    bool m_isAnimated = false;
    int m_backBuffer = 0;
    unsigned m_picture = 0;
    QSize m_pictureSize;
    FrameStats m_stats;
};

} // namespace toon
