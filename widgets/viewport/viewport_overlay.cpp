#include "widgets/viewport/viewport_overlay.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>

namespace toon {

ViewportOverlay::ViewportOverlay(Session& session, Viewport& viewport)
    : QWidget(&viewport), m_session(session), m_probe(new RampProbe(session, viewport)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    viewport.installEventFilter(this);
    // It goes by itself, since it gets in the way of judging the colours.
    m_fade.setSingleShot(true);
    m_fade.setInterval(1500);
    connect(&m_fade, &QTimer::timeout, this, [this] { outline(std::nullopt); });
    connect(m_probe, &RampProbe::changed, this, [this] { outline(m_span); });
    connect(&session, &Session::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::rampSpanChosen, this, [this](const RampSpan& span) {
        outline(span);
        m_fade.start();
    });
}

bool ViewportOverlay::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    const std::optional<float> wipe = m_session.view().wipe;
    const auto* mouse = wipe ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (!mouse)
        return false;
    if (event->type() == QEvent::MouseButtonPress)
        m_isDraggingDivider = std::abs(mouse->position().x() - *wipe * float(width())) < 12.0;
    if (!m_isDraggingDivider)
        return false;
    m_isDraggingDivider = event->type() != QEvent::MouseButtonRelease;
    m_session.changeView(
        [&](ViewSettings& view) { view.wipe = std::clamp(float(mouse->position().x()) / float(width()), 0.0f, 1.0f); });
    return true;
}

void ViewportOverlay::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawImage(0, 0, m_outline);
    if (const std::optional<float> wipe = m_session.view().wipe)
        paintDivider(painter, std::round(*wipe * float(width())));
}

void ViewportOverlay::outline(const std::optional<RampSpan>& span) {
    m_span = span;
    if (!span && m_outline.isNull())
        return;
    m_outline = span ? m_probe->outlineOf(*span) : QImage();
    update();
}

void ViewportOverlay::paintDivider(QPainter& painter, qreal x) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 1.0, 0.0, 2.0, height()), theme::text);
    painter.setPen(QPen(theme::text, 2.0));
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(QRectF(x - 6.0, height() / 2.0 - 18.0, 12.0, 36.0), 6.0, 6.0);
    painter.drawText(QRectF(x - 110.0, 8.0, 100.0, 20.0), Qt::AlignRight, tr("Saved"));
    painter.drawText(QRectF(x + 10.0, 8.0, 100.0, 20.0), Qt::AlignLeft, tr("Now"));
}

} // namespace toon
