#pragma once

#include "widgets/viewport/ramp_probe.h"

#include <QWidget>

namespace toon {

/// What is drawn over the picture: where a selected stop falls, and the divider between saved and current, which it
/// also lets the user drag.
class ViewportOverlay : public QWidget {
    Q_OBJECT

public:
    ViewportOverlay(Session& session, Viewport& viewport);

    const QImage& highlight() const { return m_outline; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void outline(const std::optional<RampSpan>& span);
    void paintDivider(QPainter& painter, qreal x) const;

    Session& m_session;
    RampProbe* m_probe;
    std::optional<RampSpan> m_span;
    QImage m_outline;
    QTimer m_fade;
    bool m_isDraggingDivider = false;
};

} // namespace toon
