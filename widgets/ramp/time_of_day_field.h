#pragma once

#include "widgets/controls/number_field.h"
#include "widgets/workspace/session.h"

namespace toon {

/// How the current ramp's node mixes warm and cool. Where the sun decides that, changing it takes over from the sun.
class TimeOfDayField : public NumberField {
    Q_OBJECT

public:
    explicit TimeOfDayField(Session& session, QWidget* parent = nullptr);

    /// Whether the node has a mix that can be set.
    bool applies() const;
    void refresh();

private:
    /// Of the ramp's node.
    PinAddress pin(const QString& name) const;
    bool followsSun() const;
    void take(float warmth, Gesture gesture);

    Session& m_session;
};

} // namespace toon
