#pragma once

#include "core/document/edits/gesture.h"

#include <QWidget>
#include <glm/vec3.hpp>

namespace toon {

/// A square of saturation and value, with a bar of hues beside it. Arrows move in the square, Page Up and Down the hue.
class ColorPlane : public QWidget {
    Q_OBJECT

public:
    explicit ColorPlane(QWidget* parent = nullptr);

    glm::vec3 hsv() const { return m_hsv; }
    void setHsv(glm::vec3 hsv);

    QSize sizeHint() const override { return {160, 96}; }
    QSize minimumSizeHint() const override { return {90, 48}; }

Q_SIGNALS:
    void edited(toon::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF square() const;
    QRectF hueBar() const;

    glm::vec3 m_hsv{0.0f};
    Gesture m_gesture = Gesture::None;
    bool m_isDraggingHue = false;
};

} // namespace toon
