#pragma once

#include "core/document/edits/gesture.h"
#include "core/material/nodes/node_definition.h"

#include <QWidget>

class QLineEdit;

namespace toon {

/// A slider and a text field in one: drag to scrub, click or press Enter to type, arrows to step. Shift refines.
class NumberField : public QWidget {
    Q_OBJECT

public:
    /// Dragging keeps within `sliderRange`, and typing within `limits`.
    explicit NumberField(Range sliderRange, Range limits = {}, QWidget* parent = nullptr);

    void setCaption(const QString& caption);
    void setStep(float step) { m_step = step; }
    float value() const { return m_value; }
    void setValue(float value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void edited(float value, toon::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Gesture gesture;
        qreal lastX;
        float unrounded;
        Range range;
        bool hasMoved = false;
    };

    float rounded(float value, bool isFine) const;
    void propose(float value, Gesture gesture);
    void startTyping(const QString& text);
    void finishTyping(bool isAccepted);

    Range m_sliderRange;
    Range m_limits;
    float m_step;
    float m_value = 0.0f;
    QString m_caption;
    std::optional<Drag> m_drag;
    QLineEdit* m_editor = nullptr;
};

} // namespace toon
