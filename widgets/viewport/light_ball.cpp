#include "widgets/viewport/light_ball.h"

#include "core/document/edits/edits.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <glm/gtc/constants.hpp>

namespace toon {
namespace {

constexpr qreal radius = 26.0;

} // namespace

LightBall::LightBall(Document& document, const Viewport& viewport)
    : m_document(document), m_sun(document.state().lighting.sun.place) {
    setFixedSize(68, 68);
    setCursor(Qt::OpenHandCursor);
    setToolTip(tr("Drag to move the light. Right-dragging in the viewport does too."));
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & Document::Lights)
            showSun(m_document.state().lighting);
        if (changes & Document::View)
            update();
    });
    // A tool may light the picture otherwise than the document does.
    connect(&viewport, &Viewport::frameShown, this, [this, &viewport] {
        if (viewport.isCurrent())
            showSun(viewport.shownScene().lighting);
    });
}

void LightBall::showSun(const Lighting& lighting) {
    if (std::exchange(m_sun, lighting.sun.place) != lighting.sun.place)
        update();
}

void LightBall::paintEvent(QPaintEvent*) {
    const glm::vec3 light = glm::normalize(m_sun) * m_document.camera().axes();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(QPen(theme::window, 1.5));
    painter.setBrush(QColor(0x55, 0x58, 0x6b));
    painter.drawEllipse(QPointF(), radius, radius);

    // The lit part is a moon's phase: half the disc, plus or minus half an ellipse.
    painter.rotate(glm::degrees(std::atan2(-light.y, light.x)));
    QPainterPath lit(QPointF(0.0, -radius));
    lit.arcTo(-radius, -radius, 2.0 * radius, 2.0 * radius, 90.0, -180.0);
    const qreal bulge = std::max<qreal>(radius * std::abs(light.z), 0.01);
    lit.arcTo(-bulge, -radius, 2.0 * bulge, 2.0 * radius, -90.0, light.z > 0.0f ? -180.0 : 180.0);
    painter.fillPath(lit, QColor(0xcf, 0xd1, 0xdb));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), radius, radius);

    painter.setPen(QPen(light.z > 0.0f ? theme::window : theme::accent, 1.5));
    painter.setBrush(light.z > 0.0f ? theme::accent : Qt::transparent);
    painter.drawEllipse(QPointF(radius * glm::length(glm::vec2(light)), 0.0), 5.0, 5.0);
}

void LightBall::mousePressEvent(QMouseEvent* event) {
    m_gesture = newGesture();
    mouseMoveEvent(event);
}

void LightBall::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = (event->position() - QRectF(rect()).center()) / radius;
    const glm::vec2 place(offset.x(), -offset.y());
    const float reach = std::max(glm::length(place), 1e-4f);
    const float angle =
        reach <= 1.0f ? std::asin(reach) : std::min(glm::half_pi<float>() + reach - 1.0f, glm::pi<float>());
    Lighting lighting = m_document.state().lighting;
    lighting.sun.place = m_document.camera().axes() * glm::vec3(place / reach * std::sin(angle), std::cos(angle));
    edits::setLighting(m_document, lighting, tr("Move Light"), m_gesture);
}

} // namespace toon
