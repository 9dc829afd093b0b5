#include "widgets/inspector/pin_row.h"

#include "core/document/edits/edits.h"
#include "core/material/edits/material_edits.h"
#include "widgets/inspector/pin_editor.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace toon {

PinRow::PinRow(Session& session, const Node& node, const InputPin& pin, QWidget* parent)
    : QWidget(parent), m_session(session), m_address{node.id, pin.name}, m_override(new QCheckBox),
      m_editor(PinEditor::create(pin, session.currentMaterial()->value(node, pin), session.scene().images())),
      m_reset(theme::iconButton("reset", tr("Reset to default"))) {
    constexpr int labelWidth = 98;
    setObjectName(node.id + '.' + pin.name);
    QString help = pin.help;
    if (const ParameterRef* bound = node.parameter(pin.name))
        help = (help + '\n' + tr("Parameter: %1").arg(bound->name)).trimmed();
    QLabel* label = theme::label(fontMetrics().elidedText(pin.label, Qt::ElideRight, labelWidth), true);
    label->setFixedSize(labelWidth, theme::fieldHeight);
    setToolTip(theme::wrappedTip(help));
    m_editor->setAccessibleName(pin.label);
    m_override->setFixedSize(16, theme::fieldHeight);
    m_override->setToolTip(tr("Ticked, this material has its own value. Unticked, it follows its parent."));
    m_override->setAccessibleName(tr("Override %1").arg(pin.label));
    theme::keepPlace(m_reset);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(m_override, 0, Qt::AlignTop);
    row->addWidget(label, 0, Qt::AlignTop);
    row->addWidget(m_editor, 1);
    row->addWidget(m_reset, 0, Qt::AlignTop);

    connect(m_editor, &PinEditor::edited, this, &PinRow::set);
    connect(m_editor, &PinEditor::opened, this, [this] { m_session.chooseRamp(m_address); });
    connect(m_reset, &QToolButton::clicked, this, [this] { set(std::nullopt); });
    connect(m_override, &QCheckBox::clicked, this, &PinRow::setOverridden);
}

void PinRow::refresh(const Material& material, const ResolvedMaterial& resolved) {
    const Node& node = *resolved.graph.find(m_address.node);
    const bool isSet = setsPin(material, node, m_address.pin);
    m_editor->setValue(*edits::pinValue(resolved, m_address));
    m_override->setVisible(material.isInstance());
    m_override->setChecked(isSet);
    m_reset->setVisible(isSet);
}

bool PinRow::matches(const Node& node, const InputPin& pin, const QString& search) {
    const ParameterRef* bound = node.parameter(pin.name);
    return pin.label.contains(search, Qt::CaseInsensitive) ||
           (bound && bound->name.contains(search, Qt::CaseInsensitive));
}

void PinRow::set(const std::optional<Value>& value, Gesture gesture) {
    edits::setPinOfSelection(m_session.document(), m_address, value, gesture);
}

/// Ticking pins the inherited value, so that it stays when the parent changes.
void PinRow::setOverridden(bool isOverridden) {
    if (!isOverridden)
        return set(std::nullopt);
    Document& document = m_session.document();
    edits::changeMaterial(document, document.currentMaterial(), tr("Override"),
                          [&](Material& material, const ResolvedMaterial& resolved) {
                              setPin(material, resolved, m_address, edits::pinValue(resolved, m_address));
                          });
}

} // namespace toon
