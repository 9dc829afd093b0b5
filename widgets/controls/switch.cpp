#include "widgets/controls/switch.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace toon {

Switch::Switch(QWidget* parent) : QAbstractButton(parent) {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(30, theme::fieldHeight);
}

void Switch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF track(1.5, height() / 2.0 - 7.0, width() - 3.0, 14.0);
    painter.setPen(hasFocus() ? theme::text : isChecked() ? theme::accent : theme::border);
    painter.setBrush(isChecked() ? theme::accent : theme::field);
    painter.drawRoundedRect(track, 7.0, 7.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChecked() ? theme::field : theme::dimText);
    painter.drawEllipse(QPointF(isChecked() ? track.right() - 7.0 : track.left() + 7.0, track.center().y()), 4.5, 4.5);
}

} // namespace toon
