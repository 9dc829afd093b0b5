#include "widgets/ramp/time_of_day_field.h"

#include "core/document/edits/edits.h"
#include "widgets/controls/form.h"

namespace toon {

TimeOfDayField::TimeOfDayField(Session& session, QWidget* parent)
    : NumberField({0.0f, 1.0f}, {0.0f, 1.0f}, parent), m_session(session) {
    setObjectName("timeOfDay");
    setToolTip(tr("1 shows the warm variants, and 0 the cool ones"));
    setFixedWidth(160);
    connect(this, &NumberField::edited, this, &TimeOfDayField::take);
}

PinAddress TimeOfDayField::pin(const QString& name) const {
    return {m_session.currentRamp().value_or(PinAddress()).node, name};
}

bool TimeOfDayField::applies() const {
    const auto material = m_session.currentMaterial();
    const PinAddress warmth = pin("warmth");
    const std::optional<Value> value = edits::pinValue(*material, warmth);
    return value && std::holds_alternative<float>(*value) && !material->graph.find(warmth.node)->link(warmth.pin);
}

bool TimeOfDayField::followsSun() const {
    return edits::pinValue(*m_session.currentMaterial(), pin("timeOfDay")) == Value(QString("bySun"));
}

void TimeOfDayField::refresh() {
    setCaption(followsSun() ? tr("Time, by the sun") : tr("Time of day"));
    if (followsSun()) // As in row-shade.glsl.
        setValue(roundedTo(0.5f * glm::normalize(m_session.document().state().lighting.sun.place).y + 0.5f, 0.01f));
    else
        setValue(applies() ? std::get<float>(*edits::pinValue(*m_session.currentMaterial(), pin("warmth"))) : 1.0f);
}

void TimeOfDayField::take(float warmth, Gesture gesture) {
    const Gesture oneStep = gesture == Gesture::None ? newGesture() : gesture;
    if (followsSun())
        edits::setPinOfSelection(m_session.document(), pin("timeOfDay"), QString("manual"), oneStep);
    edits::setPinOfSelection(m_session.document(), pin("warmth"), warmth, oneStep);
}

} // namespace toon
