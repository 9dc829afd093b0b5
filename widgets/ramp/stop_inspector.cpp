#include "widgets/ramp/stop_inspector.h"

#include "core/material/ramps/ramp_edits.h"
#include "widgets/controls/choice_box.h"
#include "widgets/controls/color_picker.h"
#include "widgets/controls/number_field.h"

#include <QHBoxLayout>

namespace toon {

StopInspector::StopInspector(RampStrip& strip, QWidget* parent)
    : QWidget(parent), m_strip(strip), m_position(new NumberField({0.0f, 1.0f}, {0.0f, 1.0f})),
      m_alpha(new NumberField({0.0f, 1.0f}, {0.0f, 1.0f})), m_midpoint(new NumberField({0.0f, 1.0f}, {0.01f, 0.99f})),
      m_interpolation(new ChoiceBox({tr("Hard step"), tr("Linear"), tr("Smooth"), tr("Spline")})),
      m_space(new ChoiceBox({tr("In sRGB"), tr("In linear light"), tr("In OKLab"), tr("In HSV")})),
      m_picker(new ColorPicker) {
    m_position->setCaption(tr("Position"));
    m_position->setObjectName("stopPosition");
    m_alpha->setCaption(tr("Alpha"));
    m_midpoint->setCaption(tr("Midpoint"));
    m_midpoint->setToolTip(tr("Where on the way to the next stop the blend is half done"));
    m_interpolation->setObjectName("stopInterpolation");
    m_interpolation->setToolTip(tr("How this stop's colour gives way to the next"));
    m_space->setToolTip(tr("Where the two colours are blended. OKLab looks most even."));
    m_picker->setFixedWidth(190);

    auto* fields = new QVBoxLayout;
    fields->setSpacing(4);
    for (QWidget* field : std::initializer_list<QWidget*>{m_position, m_alpha, m_interpolation, m_space, m_midpoint}) {
        field->setFixedWidth(120);
        fields->addWidget(field);
    }
    fields->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(fields);
    row->addWidget(m_picker);
    setMaximumHeight(260);

    connect(&strip, &RampStrip::selectionChanged, this, &StopInspector::refresh);
    connect(m_position, &NumberField::edited, this, [this](float position, Gesture gesture) {
        const std::set<int> selection = m_strip.selection();
        m_strip.change(
            tr("Move Stop"),
            [&](Gradient& gradient) {
                return moveStops(gradient, selection, position - gradient[*selection.begin()].position);
            },
            gesture);
    });
    connect(m_alpha, &NumberField::edited, this, [this](float alpha, Gesture gesture) {
        changeStops(
            tr("Change Stop Alpha"), [&](RampStop& stop) { stop.alpha = alpha; }, gesture);
    });
    connect(m_midpoint, &NumberField::edited, this, [this](float midpoint, Gesture gesture) {
        changeStops(
            tr("Move Midpoint"), [&](RampStop& stop) { stop.midpoint = midpoint; }, gesture);
    });
    connect(m_interpolation, &QComboBox::activated, this, [this](int index) {
        changeStops(tr("Change Blend"), [&](RampStop& stop) { stop.interpolation = Interpolation(index); });
    });
    connect(m_space, &QComboBox::activated, this, [this](int index) {
        changeStops(tr("Change Blend"), [&](RampStop& stop) { stop.space = BlendSpace(index); });
    });
    connect(m_picker, &ColorPicker::edited, this, [this](const Color& color, Gesture gesture) {
        changeStops(
            tr("Change Stop Colour"), [&](RampStop& stop) { stop.color = color; }, gesture);
    });
    refresh();
}

void StopInspector::refresh() {
    const RampStop& stop = m_strip.gradient()[*m_strip.selection().begin()];
    m_position->setValue(stop.position);
    m_alpha->setValue(stop.alpha);
    m_midpoint->setValue(stop.midpoint);
    m_interpolation->setCurrentIndex(int(stop.interpolation));
    m_space->setCurrentIndex(int(stop.space));
    m_picker->setColor(stop.color);
    m_space->setEnabled(stop.interpolation != Interpolation::Constant);
    m_midpoint->setEnabled(stop.interpolation != Interpolation::Constant);
}

void StopInspector::changeStops(const QString& text, const std::function<void(RampStop&)>& change, Gesture gesture) {
    m_strip.change(
        text,
        [&](Gradient& gradient) {
            for (const int index : m_strip.selection())
                change(gradient[index]);
            return m_strip.selection();
        },
        gesture);
}

} // namespace toon
