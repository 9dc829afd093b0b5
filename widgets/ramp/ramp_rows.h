#pragma once

#include "core/material/inspection.h"

#include <QWidget>

namespace toon {

/// One gradient of a ramp.
struct Lane {
    int row = 0;
    bool isCool = false;

    bool operator==(const Lane&) const = default;
};

/// All of a ramp at a glance: each row's name, its warm and cool variants, and their mix at the time of day.
class RampRows : public QWidget {
    Q_OBJECT

public:
    explicit RampRows(QWidget* parent = nullptr);

    void setRamp(const Ramp& ramp, Lane current, float warmth);
    void setMarker(std::optional<RampReading> marker);
    QRect laneRect(Lane lane) const { return cell(lane.row, lane.isCool ? Cool : Warm); }

Q_SIGNALS:
    /// A cool lane may be one that does not exist yet.
    void chosen(toon::Lane lane);
    void renamed(int row, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Column { Name, Warm, Cool, Mixed };

    QRect cell(int row, Column column) const;
    void paintRow(QPainter& painter, int index) const;
    void startRenaming();

    Ramp m_ramp;
    Lane m_current;
    float m_warmth = 1.0f;
    std::optional<RampReading> m_marker;
};

} // namespace toon
