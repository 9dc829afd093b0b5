#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QCheckBox;
class QToolButton;

namespace toon {

class PinEditor;

/// One pin of a card: an override tick on instances, its name, its control, and a reset button once it is changed.
class PinRow : public QWidget {
    Q_OBJECT

public:
    PinRow(Session& session, const Node& node, const InputPin& pin, QWidget* parent = nullptr);

    void refresh(const Material& material, const ResolvedMaterial& resolved);
    /// Whether a search finds the pin, by its label or its parameter.
    static bool matches(const Node& node, const InputPin& pin, const QString& search);

private:
    void set(const std::optional<Value>& value, Gesture gesture = Gesture::None);
    void setOverridden(bool isOverridden);

    Session& m_session;
    PinAddress m_address;
    QCheckBox* m_override;
    PinEditor* m_editor;
    QToolButton* m_reset;
};

} // namespace toon
