#pragma once

#include <QWidget>

namespace toon {

/// A ruler of seconds with a playhead to drag. The arrows step by a frame.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(QWidget* parent = nullptr);

    void setTime(double time, double duration);

Q_SIGNALS:
    void moved(double time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF track() const;
    qreal xAt(double time) const;

    double m_time = 0.0;
    double m_duration = 1.0;
};

} // namespace toon
