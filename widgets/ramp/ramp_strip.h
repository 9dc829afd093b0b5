#pragma once

#include "core/document/edits/gesture.h"
#include "widgets/ramp/strip_painter.h"

#include <QWidget>

#include <functional>

namespace toon {

/// Edits one gradient's stops. It only proposes edits; what it shows is what it is given back.
class RampStrip : public QWidget {
    Q_OBJECT

public:
    explicit RampStrip(QWidget* parent = nullptr);

    const Gradient& gradient() const { return m_gradient; }
    void setGradient(const Gradient& gradient);
    /// Never empty.
    const std::set<int>& selection() const { return m_look.selection; }
    void select(std::set<int> indices);
    void setMarker(std::optional<float> position);
    std::optional<float> marker() const { return m_look.marker; }
    void showCurves(bool areShown);
    StripGeometry places() const { return {size(), m_from, m_to}; }

    /// Proposes an edit. `change` returns what is to be selected afterwards.
    void change(const QString& text, const std::function<std::set<int>(Gradient&)>& change,
                Gesture gesture = Gesture::None);
    void removeSelection();
    void copy() const;
    void paste();

    QSize sizeHint() const override { return {400, 100}; }
    QSize minimumSizeHint() const override { return {160, 64}; }

Q_SIGNALS:
    void edited(const toon::Gradient& gradient, const QString& text, toon::Gesture gesture);
    void selectionChanged();
    /// The user has picked or moved stops, as opposed to the ramp changing under them.
    void stopsHandled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        enum Kind { Stops, Midpoint, Range, View };

        Kind kind;
        QPointF start;
        int index = 0;
        // Every move starts again from these, which is how dragging back restores a removed stop.
        Gradient gradient;
        std::set<int> selection;
        Gesture gesture = newGesture();
        bool hasMoved = false;
        qreal lastX = 0.0;
    };

    std::optional<int> stopAt(QPointF point) const;
    std::optional<int> midpointAt(QPointF point) const;
    void dragStops(const QMouseEvent& event);
    void setView(float from, float span);

    Gradient m_gradient = RampRow().warm;
    StripLook m_look{{0}};
    float m_from = 0.0f;
    float m_to = 1.0f;
    std::optional<Drag> m_drag;
};

} // namespace toon
