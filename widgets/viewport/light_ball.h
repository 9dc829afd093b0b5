#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace toon {

class Viewport;

/// A small ball, lit as the model is. Dragging over it puts the sun there; past its rim, the sun goes behind.
class LightBall : public QWidget {
    Q_OBJECT

public:
    LightBall(Document& document, const Viewport& viewport);

    /// Toward the sun that it shows.
    glm::vec3 sun() const { return m_sun; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void showSun(const Lighting& lighting);

    Document& m_document;
    glm::vec3 m_sun;
    Gesture m_gesture = Gesture::None;
};

} // namespace toon
