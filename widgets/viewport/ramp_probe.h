#pragma once

#include "widgets/workspace/session.h"

#include <QTimer>

namespace toon {

class Viewport;

/// Knows where each pixel of the viewport reads the ramp that is being edited. It gets that by drawing the scene once
/// more, when nothing else is going on, so that hovering and highlighting are then only look-ups.
class RampProbe : public QObject {
    Q_OBJECT

public:
    RampProbe(Session& session, Viewport& viewport);

    std::optional<RampReading> readingAt(QPoint point) const;
    /// The outline of the pixels that read within a span, the size of the viewport; null if nothing is known.
    QImage outlineOf(const RampSpan& span) const;

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void invalidate(bool hasMoved);
    void request();

    Session& m_session;
    Viewport& m_viewport;
    QTimer m_pause;
    QImage m_field;
    int m_generation = 0;
};

} // namespace toon
