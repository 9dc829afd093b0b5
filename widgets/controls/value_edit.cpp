#include "widgets/controls/value_edit.h"

#include <QCoreApplication>

namespace toon {

void ValueEdit::focusInEvent(QFocusEvent* event) {
    QCoreApplication::instance()->installEventFilter(this);
    QLineEdit::focusInEvent(event);
}

void ValueEdit::focusOutEvent(QFocusEvent* event) {
    QCoreApplication::instance()->removeEventFilter(this);
    QLineEdit::focusOutEvent(event);
}

bool ValueEdit::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isPressElsewhere = type == QEvent::MouseButtonPress && watched->isWidgetType() && watched != this;
    if (isPressElsewhere || type == QEvent::Shortcut || type == QEvent::Drop ||
        (type == QEvent::Close && watched == window()))
        clearFocus();
    return false;
}

} // namespace toon
