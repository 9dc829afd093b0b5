#pragma once

#include <QLineEdit>

namespace toon {

/// A line edit for a value that is taken when the focus leaves. Most buttons and all shortcuts leave the focus where it
/// is, so it lets go by itself before they act, while what the value was typed for is still there.
class ValueEdit : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace toon
