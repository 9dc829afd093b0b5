#pragma once

#include "widgets/ramp/ramp_strip.h"

namespace toon {

class ChoiceBox;
class ColorPicker;
class NumberField;

/// The exact values of a strip's selected stops. It shows the first, and edits them all.
class StopInspector : public QWidget {
    Q_OBJECT

public:
    explicit StopInspector(RampStrip& strip, QWidget* parent = nullptr);

private:
    void refresh();
    void changeStops(const QString& text, const std::function<void(RampStop&)>& change,
                     Gesture gesture = Gesture::None);

    RampStrip& m_strip;
    NumberField* m_position;
    NumberField* m_alpha;
    NumberField* m_midpoint;
    ChoiceBox* m_interpolation;
    ChoiceBox* m_space;
    ColorPicker* m_picker;
};

} // namespace toon
