#pragma once

#include "core/base/color.h"

#include <QToolButton>

namespace toon {

/// Once clicked, takes the colour under the next click anywhere on the screen. Escape cancels.
class Eyedropper : public QToolButton {
    Q_OBJECT

public:
    explicit Eyedropper(QWidget* parent = nullptr);

Q_SIGNALS:
    void picked(const toon::Color& color);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
};

} // namespace toon
