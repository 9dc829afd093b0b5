#pragma once

#include "widgets/ramp/ramp_rows.h"
#include "widgets/workspace/session.h"

#include <QStackedWidget>

class QLabel;
class QScrollArea;
class QToolBar;

namespace toon {

class RampStrip;
class TimeOfDayField;

/// The ramp editor: the current material's ramp, with its rows, stops and tools.
class RampPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit RampPanel(Session& session, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {760, 210}; }

private:
    QWidget* makeInvitation();
    QToolBar* makeTools();
    QMenu* makeRowsMenu();
    void refresh();
    void showNote(const PinAddress& pin, const RampValue& value);
    void markReading(std::optional<RampReading> reading);
    void highlightSelection();
    void chooseLane(Lane lane);
    void changeRamp(const QString& text, const std::function<void(Ramp&)>& change, Gesture gesture = Gesture::None);

    Session& m_session;
    Ramp m_ramp;
    Lane m_lane;
    RampStrip* m_strip;
    RampRows* m_rows;
    QScrollArea* m_rowScroll;
    TimeOfDayField* m_warmth;
    QAction* m_warmthAction = nullptr;
    QLabel* m_note = nullptr;
};

} // namespace toon
