#pragma once

#include "widgets/viewport/selection_mark.h"
#include "widgets/workspace/session.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace toon {

/// Shows the session's scene. It asks the render thread for a frame only when something has changed, never for more
/// than one at a time, and keeps showing the last until the next is finished. Where multisampled frames are too slow to
/// follow the mouse, it draws drafts with one sample, and refines the last once things hold still.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Session& session, QWidget* parent = nullptr);

    /// Whether what is on screen is the document as it is now, if perhaps only as a draft.
    bool isCurrent() const { return !m_isStale && (!m_isDrawing || m_isRefining); }
    /// Whether it is the finished picture, with no mark on it.
    bool isUpToDate() const { return !m_isStale && !m_isDrawing && !m_shown.isDraft && m_mark.slots().empty(); }
    /// The scene as it is shown, in the chosen view mode.
    Scene scene() const;
    /// What the picture on screen is of; it has no model before the first.
    const Scene& shownScene() const { return m_shown.scene; }
    /// How far the turntable has gone round.
    float turn() const { return m_turn; }
    float aspect() const { return float(width()) / float(std::max(height(), 1)); }
    /// The slot under a point of the widget.
    std::optional<int> slotAt(QPointF point) const;

    /// Lets a tool show what is not in the document, such as a stroke under way. It calls invalidate() as that changes.
    void setPreview(std::function<void(Scene&)> preview) { m_preview = std::move(preview); }
    void invalidate();
    /// While it is held, it draws nothing new.
    void setHeld(bool isHeld);

Q_SIGNALS:
    void frameShown();
    /// Whether the picture has been behind the document for long enough to be noticed, as it is during a compile.
    void overdueChanged(bool isOverdue);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Frame {
        QImage picture;
        QImage savedPicture;
        double milliseconds = 0.0;
        bool isDraft = false;
        bool hasCompiled = false;
        Diagnostics problems;
        Scene scene;
    };

    void followView();
    void requestFrame();
    void endDrawing();
    void present(const Frame& frame);

    Session& m_session;
    ViewSettings m_view;
    std::function<void(Scene&)> m_preview;
    SelectionMark m_mark;
    QTimer m_nextFrame;
    QTimer m_patience;
    QElapsedTimer m_clock;
    float m_time = 0.0f;
    float m_turn = 0.0f;
    bool m_isStale = true;
    bool m_isDrawing = false;
    bool m_isRefining = false;
    bool m_isSlow = true;
    bool m_isAnimated = false;
    bool m_wasPlaying = false;
    bool m_isHeld = false;
    Frame m_shown;
};

} // namespace toon
