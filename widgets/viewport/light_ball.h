#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace toon {

/// A small ball, lit as the model is. Dragging over it puts the sun there; past its rim, the sun goes behind.
class LightBall : public QWidget {
    Q_OBJECT

public:
    explicit LightBall(Document& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Document& m_document;
    Gesture m_gesture = Gesture::None;
};

} // namespace toon
