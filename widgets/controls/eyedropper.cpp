#include "widgets/controls/eyedropper.h"

#include "widgets/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>

namespace toon {
namespace {

QImage pixelAt(QPoint global) {
    // Our own windows can be read even where the desktop cannot, as under Wayland.
    if (QWidget* window = QApplication::topLevelAt(global))
        return window->grab({window->mapFromGlobal(global), QSize(1, 1)}).toImage();
    QScreen* screen = QGuiApplication::screenAt(global);
    const QPoint local = screen ? global - screen->geometry().topLeft() : QPoint();
    return screen ? screen->grabWindow(0, local.x(), local.y(), 1, 1).toImage() : QImage();
}

} // namespace

Eyedropper::Eyedropper(QWidget* parent) : QToolButton(parent) {
    setIcon(theme::icon("eyedropper"));
    setToolTip(tr("Pick a colour from the screen"));
    setAccessibleName(toolTip());
    setFixedSize(theme::fieldHeight, theme::fieldHeight);
    setCheckable(true);
    connect(this, &QToolButton::toggled, this, [this](bool isPicking) {
        if (isPicking) {
            grabMouse(Qt::CrossCursor);
            grabKeyboard();
        } else {
            releaseMouse();
            releaseKeyboard();
        }
    });
}

void Eyedropper::mousePressEvent(QMouseEvent* event) {
    if (!isChecked())
        QToolButton::mousePressEvent(event);
}

void Eyedropper::mouseReleaseEvent(QMouseEvent* event) {
    if (!isChecked())
        return QToolButton::mouseReleaseEvent(event);
    setChecked(false);
    if (const QImage pixel = pixelAt(event->globalPosition().toPoint());
        event->button() == Qt::LeftButton && !pixel.isNull())
        Q_EMIT picked(theme::toColor(pixel.pixelColor(0, 0)));
}

void Eyedropper::keyPressEvent(QKeyEvent* event) {
    if (isChecked() && event->key() == Qt::Key_Escape)
        setChecked(false);
    else
        QToolButton::keyPressEvent(event);
}

void Eyedropper::hideEvent(QHideEvent*) {
    setChecked(false);
}

} // namespace toon
