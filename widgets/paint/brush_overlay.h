#pragma once

#include "widgets/paint/paint_studio.h"

#include <QWidget>

namespace toon {

/// Lies over a widget that can be painted on: it draws the brush's outline, and turns the left button and the pen into
/// strokes. Whatever else happens, and any press with Shift, Ctrl or Alt, is left to the widget.
class BrushOverlay : public QWidget {
    Q_OBJECT

public:
    BrushOverlay(PaintStudio& studio, QWidget& canvas);

protected:
    /// Gets ready for a stroke that starts with this dab, in the widget's pixels. False leaves the press alone.
    virtual bool aim(const Dab& dab) = 0;
    virtual void cover(Stroke& stroke, const Sweep& sweep) const = 0;
    /// Whether Mirror is left to the stroke, which does it across the middle of the map.
    virtual bool mirrorsInMap() const = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    PaintStudio& studio() const { return m_studio; }

private:
    Dab dabAt(QPointF point) const;
    bool press(const QMouseEvent& event);
    void sweepTo(const Dab& dab);
    bool pressKey(const QKeyEvent& event);
    void showOutlineAt(std::optional<QPointF> point);

    PaintStudio& m_studio;
    std::optional<Dab> m_lastDab; ///< During a stroke.
    std::optional<QPointF> m_pointer;
    QRect m_outlineArea;
    float m_pressure = 1.0f;
    bool m_isPenReversed = false;
};

} // namespace toon
