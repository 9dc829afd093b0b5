#pragma once

#include <QAbstractButton>

namespace toon {

/// An on/off toggle.
class Switch : public QAbstractButton {
    Q_OBJECT

public:
    explicit Switch(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace toon
