#include "widgets/controls/swatch.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace toon {

Swatch::Swatch(QWidget* parent) : QAbstractButton(parent) {
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Swatch::setColor(const Color& color) {
    setGradient({{0.0f, color}});
}

void Swatch::setGradient(const Gradient& gradient) {
    if (gradient == m_gradient)
        return;
    m_gradient = gradient;
    m_picture = gradientImage(gradient, gradient.size() == 1 ? 1 : 256);
    update();
}

void Swatch::setPicture(const QImage& picture) {
    m_gradient.clear();
    m_picture = picture;
    update();
}

QSize Swatch::sizeHint() const {
    return {theme::fieldHeight, theme::fieldHeight};
}

void Swatch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_gradient.empty());
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const auto fill = [&](const QBrush& brush) {
        painter.setBrush(brush);
        painter.drawRoundedRect(box, theme::cornerRadius, theme::cornerRadius);
    };
    painter.setPen(hasFocus() || isChecked() ? theme::accent : underMouse() ? theme::dimText : theme::field);
    fill(m_picture.isNull() ? QBrush(theme::field) : theme::checkerboard());
    if (m_picture.isNull())
        return;
    QBrush picture(m_picture);
    picture.setTransform(
        QTransform::fromScale(qreal(width()) / m_picture.width(), qreal(height()) / m_picture.height()));
    fill(picture);
    painter.setPen(qGray(m_picture.pixel(0, 0)) > 140 ? theme::field : theme::text);
    painter.drawText(rect().adjusted(7, 0, 0, 0), Qt::AlignVCenter, text());
}

QImage gradientImage(const Gradient& gradient, int width, float from, float to) {
    QImage image(width, 1, QImage::Format_ARGB32);
    for (int x = 0; x < width; ++x) {
        const glm::vec4 color = sampleGradient(gradient, from + (to - from) * (float(x) + 0.5f) / float(width));
        image.setPixelColor(x, 0, theme::toQColor({color}, color.a));
    }
    return image;
}

} // namespace toon
