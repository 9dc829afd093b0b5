#include "widgets/controls/color_plane.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <glm/common.hpp>

namespace toon {

ColorPlane::ColorPlane(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Hue, saturation and value"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void ColorPlane::setHsv(glm::vec3 hsv) {
    m_hsv = glm::clamp(hsv, 0.0f, 1.0f);
    update();
}

QRectF ColorPlane::square() const {
    return QRectF(rect()).adjusted(0, 0, -22, 0);
}

QRectF ColorPlane::hueBar() const {
    return {width() - 17.0, 0.0, 16.0, qreal(height())};
}

void ColorPlane::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QRectF& box, QPointF end, const QGradientStops& stops) {
        QLinearGradient gradient(box.topLeft(), end);
        gradient.setStops(stops);
        painter.setBrush(gradient);
        painter.drawRoundedRect(box, theme::cornerRadius, theme::cornerRadius);
    };
    const auto pure = [](float hue) { return theme::toQColor({hsvToRgb({hue, 1.0f, 1.0f})}); };
    fill(square(), square().topRight(), {{0.0, Qt::white}, {1.0, pure(m_hsv.x)}});
    fill(square(), square().bottomLeft(), {{0.0, QColor(0, 0, 0, 0)}, {1.0, Qt::black}});
    QGradientStops hues;
    for (int i = 0; i <= 6; ++i)
        hues << QGradientStop(i / 6.0, pure(float(i) / 6.0f));
    fill(hueBar(), hueBar().bottomLeft(), hues);

    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3.0), QPen(hasFocus() ? theme::accent : QColor(Qt::white), 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(m_hsv.y * square().width(), (1.0f - m_hsv.z) * square().height()), 5.0, 5.0);
        painter.drawRoundedRect(QRectF(hueBar().left(), m_hsv.x * height() - 2.0, hueBar().width(), 4.0), 2.0, 2.0);
    }
}

void ColorPlane::mousePressEvent(QMouseEvent* event) {
    m_gesture = newGesture();
    m_isDraggingHue = event->position().x() > square().right() + 2.0;
    mouseMoveEvent(event);
}

void ColorPlane::mouseMoveEvent(QMouseEvent* event) {
    const glm::vec2 place(event->position().x() / square().width(), event->position().y() / height());
    setHsv(m_isDraggingHue ? glm::vec3(place.y, m_hsv.y, m_hsv.z) : glm::vec3(m_hsv.x, place.x, 1.0f - place.y));
    Q_EMIT edited(m_gesture);
}

void ColorPlane::keyPressEvent(QKeyEvent* event) {
    const auto axis = [&](int less, int more) {
        return event->key() == more ? 0.02f : event->key() == less ? -0.02f : 0.0f;
    };
    const glm::vec3 step(axis(Qt::Key_PageUp, Qt::Key_PageDown), axis(Qt::Key_Left, Qt::Key_Right),
                         axis(Qt::Key_Down, Qt::Key_Up));
    if (step == glm::vec3(0.0f))
        return QWidget::keyPressEvent(event);
    setHsv(m_hsv + step);
    Q_EMIT edited(Gesture::None);
}

} // namespace toon
