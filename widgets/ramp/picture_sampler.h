#pragma once

#include "core/material/ramps/ramp.h"

#include <QDialog>

namespace toon {

class NumberField;
class Swatch;

/// Shows a reference picture, and makes a gradient of the colours along a line that is dragged over it.
class PictureSampler : public QDialog {
    Q_OBJECT

public:
    explicit PictureSampler(const QImage& picture, QWidget* parent = nullptr);

    const Gradient& gradient() const { return m_gradient; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTransform pictureToCanvas() const;
    void paintCanvas();
    void resample();

    QImage m_picture;
    QPixmap m_preview;
    QLineF m_line; ///< In the picture's pixels.
    Gradient m_gradient;
    QWidget* m_canvas;
    Swatch* m_result;
    NumberField* m_simplify;
};

} // namespace toon
