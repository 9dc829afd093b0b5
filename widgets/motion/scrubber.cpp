#include "widgets/motion/scrubber.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace toon {
namespace {

constexpr double frameSeconds = 1.0 / 30.0;

/// 1, 2 or 5 times a power of ten, and at least `least`.
double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1.0 : least <= 2.0 * power ? 2.0 : least <= 5.0 * power ? 5.0 : 10.0);
}

} // namespace

Scrubber::Scrubber(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Time"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(60);
    setFixedHeight(theme::fieldHeight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Scrubber::setTime(double time, double duration) {
    m_time = time;
    m_duration = std::max(duration, frameSeconds);
    update();
}

QRectF Scrubber::track() const {
    return QRectF(rect()).adjusted(6.0, 0.0, -6.0, 0.0);
}

qreal Scrubber::xAt(double time) const {
    return std::round(track().left() + track().width() * time / m_duration);
}

void Scrubber::paintEvent(QPaintEvent*) {
    constexpr double labelSpacing = 56.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::accent) : QPen(Qt::NoPen));
    painter.setBrush(theme::field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);

    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(theme::dimText);
    const double step = roundStep(m_duration * labelSpacing / track().width());
    for (int i = 0; i * step <= m_duration; ++i) {
        const qreal x = xAt(i * step);
        painter.fillRect(QRectF(x, 6.0, 1.0, height() - 12.0), theme::border);
        if (x + 26.0 < width())
            painter.drawText(QRectF(x + 4.0, 0.0, labelSpacing, height()), Qt::AlignVCenter, QString::number(i * step));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawRoundedRect(QRectF(xAt(m_time) - 1.5, 2.0, 4.0, height() - 4.0), 2.0, 2.0);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    Q_EMIT moved(m_duration * std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0));
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    const std::map<int, double> targets{{Qt::Key_Left, m_time - frameSeconds},
                                        {Qt::Key_Right, m_time + frameSeconds},
                                        {Qt::Key_Home, 0.0},
                                        {Qt::Key_End, m_duration}};
    if (targets.contains(event->key()))
        Q_EMIT moved(std::clamp(targets.at(event->key()), 0.0, m_duration));
    else
        QWidget::keyPressEvent(event);
}

} // namespace toon
