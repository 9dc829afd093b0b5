#pragma once

#include "core/material/ramps/ramp.h"

#include <QAbstractButton>

namespace toon {

/// A button filled with a colour, a gradient or a picture, with its text on top.
class Swatch : public QAbstractButton {
    Q_OBJECT

public:
    explicit Swatch(QWidget* parent = nullptr);

    void setColor(const Color& color);
    void setGradient(const Gradient& gradient);
    /// A null picture shows an empty well.
    void setPicture(const QImage& picture);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    Gradient m_gradient;
};

/// One row of pixels, for the positions from `from` to `to`.
QImage gradientImage(const Gradient& gradient, int width, float from = 0.0f, float to = 1.0f);

} // namespace toon
