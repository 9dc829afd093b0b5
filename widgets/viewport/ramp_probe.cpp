#include "widgets/viewport/ramp_probe.h"

#include "widgets/viewport/viewport.h"

#include <QHoverEvent>

namespace toon {
namespace {

std::optional<RampReading> decode(const uchar* rgba) {
    return decodeRampField(rgba[0], rgba[1], rgba[2]);
}

} // namespace

RampProbe::RampProbe(Session& session, Viewport& viewport)
    : QObject(&viewport), m_session(session), m_viewport(viewport) {
    viewport.setAttribute(Qt::WA_Hover);
    viewport.installEventFilter(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &RampProbe::request);
    connect(&session, &Session::rampChosen, this, [this] { invalidate(true); });
    connect(&session.scene(), &LiveScene::playheadChanged, this, [this] { invalidate(true); });
    connect(&session, &Session::viewChanged, this, [this] { invalidate(true); });
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes != Document::Files)
            invalidate(changes &
                       (Document::Slots | Document::Lights | Document::View | Document::Selection | Document::Motion));
    });
}

std::optional<RampReading> RampProbe::readingAt(QPoint point) const {
    return m_field.valid(point) ? decode(m_field.constScanLine(point.y()) + 4 * point.x()) : std::nullopt;
}

QImage RampProbe::outlineOf(const RampSpan& span) const {
    if (m_field.isNull())
        return {};
    const int width = m_field.width();
    std::vector<uint8_t> inside(size_t(width) * m_field.height());
    const uchar* pixels = m_field.constBits();
    for (size_t i = 0; i < inside.size(); ++i) {
        const std::optional<RampReading> reading = decode(pixels + 4 * i);
        inside[i] =
            reading && reading->row == span.row && reading->position >= span.from && reading->position <= span.to;
    }
    QImage outline(m_field.size(), QImage::Format_ARGB32_Premultiplied);
    outline.fill(0);
    auto* ink = reinterpret_cast<QRgb*>(outline.bits());
    for (size_t i = width; i + width < inside.size(); ++i) {
        // Dashes of black and white show on any colour.
        if (inside[i - 1] + inside[i + 1] + inside[i - width] + inside[i + width] != 4 * inside[i])
            ink[i] = (i % width + i / width) / 5 % 2 ? qRgb(255, 255, 255) : qRgb(0, 0, 0);
    }
    return outline;
}

bool RampProbe::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::HoverMove)
        Q_EMIT m_session.rampPointedAt(readingAt(static_cast<QHoverEvent*>(event)->position().toPoint()));
    else if (event->type() == QEvent::HoverLeave)
        Q_EMIT m_session.rampPointedAt(std::nullopt);
    else if (event->type() == QEvent::Resize)
        invalidate(true);
    return false;
}

/// An edit to a material seldom moves the field, so the old one serves until the new is drawn.
void RampProbe::invalidate(bool hasMoved) {
    m_pause.start();
    if (!hasMoved)
        return;
    ++m_generation;
    if (!std::exchange(m_field, {}).isNull())
        Q_EMIT changed();
}

void RampProbe::request() {
    const std::optional<PinAddress> ramp = m_session.currentRamp();
    if (!ramp || m_session.view().isTurning || m_session.scene().playhead().isPlaying) {
        m_field = {};
        return;
    }
    Scene scene = m_session.scene().views().rampField(m_session.scene().snapshot(), ramp->node);
    scene.turn = m_viewport.turn();
    m_session.previewThread().submit(this, {},
                                     [this, scene, size = m_viewport.size(), generation = m_generation](Gpu& gpu) {
                                         const RenderTarget& target = gpu.target("ramp field", size, 1);
                                         gpu.renderer.render(scene, target);
                                         return [this, generation, field = target.read()] {
                                             if (generation != m_generation)
                                                 return;
                                             m_field = field;
                                             Q_EMIT changed();
                                         };
                                     });
}

} // namespace toon
