#include "widgets/inspector/node_card.h"

#include "core/base/lookup.h"
#include "core/document/edits/edits.h"
#include "core/material/edits/effect_wiring.h"
#include "widgets/controls/menus.h"
#include "widgets/controls/swatch.h"
#include "widgets/controls/switch.h"
#include "widgets/inspector/pin_row.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {

NodeCard::NodeCard(Session& session, const Node& node, QWidget* parent)
    : QFrame(parent), m_session(session), m_nodeId(node.id), m_title(new QToolButton), m_swatch(new Swatch),
      m_switch(new Switch), m_problem(theme::label({})), m_body(new QWidget) {
    Document& document = session.document();
    const auto resolved = session.currentMaterial();
    const NodeDefinition* definition = resolved->definition(node);
    setObjectName("card");
    m_title->setObjectName("cardTitle");
    m_title->setToolTip(theme::wrappedTip(definition ? definition->help : QString()));
    m_title->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_title->setIconSize({12, 12});
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_swatch->setFixedSize(28, 14);
    m_swatch->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_swatch->setFocusPolicy(Qt::NoFocus);
    m_switch->setObjectName(node.id + '.' + enabledPin);
    m_switch->setAccessibleName(resolved->title(node));
    m_switch->setToolTip(tr("Switch on or off. Off, it costs nothing."));
    m_problem->setObjectName("cardProblem");
    m_problem->setWordWrap(true);
    m_problem->setContentsMargins(6, 0, 6, 4);
    QToolButton* remove = theme::iconButton("remove", tr("Remove %1").arg(resolved->title(node)));

    auto* header = new QHBoxLayout;
    header->setSpacing(5);
    header->addWidget(m_title, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_swatch, m_switch, remove})
        header->addWidget(widget);
    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins(5, 2, 0, 4);
    rows->setSpacing(3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 3, 3, 3);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_problem);
    column->addWidget(m_body);

    m_switch->setVisible(definition && definition->canSwitchOff());
    theme::keepPlace(remove);
    remove->setVisible(!definition || (isEffect(*definition) && !isEssential(*definition)));

    connect(m_title, &QToolButton::clicked, this, [this] { Q_EMIT expansionChosen(!m_isExpanded); });
    connect(m_switch, &Switch::clicked, this, &NodeCard::switchNode);
    connect(remove, &QToolButton::clicked, this,
            [this, &document] { edits::removeNode(document, document.currentMaterial(), m_nodeId); });
}

std::vector<const InputPin*> NodeCard::shownPins(const Material& material, const ResolvedMaterial& resolved,
                                                 const Node& node) {
    std::vector<const InputPin*> pins;
    if (const NodeDefinition* definition = resolved.definition(node))
        for (const InputPin& pin : definition->inputs)
            if (node.parameter(pin.name) || (!material.isInstance() && !node.link(pin.name) &&
                                             (pin.sourceName().isEmpty() || node.inputs.contains(pin.name))))
                pins.push_back(&pin);
    return pins;
}

bool NodeCard::matches(const Material& material, const ResolvedMaterial& resolved, const Node& node,
                       const QString& search) {
    return resolved.title(node).contains(search, Qt::CaseInsensitive) ||
           std::ranges::any_of(shownPins(material, resolved, node), [&](const InputPin* pin) {
               return resolved.isUsed(node, *pin) && PinRow::matches(node, *pin, search);
           });
}

bool NodeCard::isEssential(const NodeDefinition& definition) {
    return std::ranges::any_of(definition.outputs, [](const OutputPin& pin) {
        return pin.bypass.isEmpty() && (pin.feeds == "base" || pin.feeds == "shading");
    });
}

void NodeCard::refresh() {
    const auto resolved = m_session.currentMaterial();
    const Material& material = *m_session.document().material(m_session.document().currentMaterial());
    const Node& node = *resolved->graph.find(m_nodeId);
    m_switch->setChecked(resolved->isEnabled(node));
    const bool lacksTexture = resolved->definition(node) && resolved->isEnabled(node) && !resolved->isActive(node);
    m_title->setText(literalText(lacksTexture ? tr("%1 (unset)").arg(resolved->title(node)) : resolved->title(node)));
    theme::setState(m_title, "off", !resolved->isActive(node));
    showSwatch(*resolved, node);
    showRows(material, *resolved);

    QStringList messages;
    for (const Diagnostic& problem : m_session.problemsOf(*resolved, node))
        messages << problem.message;
    m_problem->setText(messages.join('\n'));
    m_problem->setVisible(!messages.isEmpty());
    theme::setState(this, "faulty", !messages.isEmpty());
}

void NodeCard::setExpanded(bool isExpanded) {
    m_isExpanded = isExpanded;
    layOutRows();
}

void NodeCard::filter(const QString& search) {
    m_search = search;
    layOutRows();
}

/// Rows are made when they are first shown, so that a graph of hundreds of nodes opens at once.
void NodeCard::layOutRows() {
    const auto resolved = m_session.currentMaterial();
    const Node& node = *resolved->graph.find(m_nodeId);
    const Material& material = *m_session.document().material(m_session.document().currentMaterial());
    const auto pins = shownPins(material, *resolved, node);
    const bool anyMatches = matches(material, *resolved, node, m_search);
    const bool showsRows = !pins.empty() && anyMatches && (m_isExpanded || !m_search.isEmpty());
    if (showsRows && m_rows.isEmpty())
        for (const InputPin* pin : pins)
            m_body->layout()->addWidget(m_rows.emplace_back(new PinRow(m_session, node, *pin, m_body)));
    showRows(material, *resolved);
    m_body->setVisible(showsRows);
    QPixmap blank(12, 12);
    blank.fill(Qt::transparent);
    m_title->setIcon(pins.empty() ? QIcon(blank) : theme::icon(showsRows ? "expanded" : "collapsed"));
    setHidden(!anyMatches);
}

/// Those that the search finds and that the node's present choices use.
void NodeCard::showRows(const Material& material, const ResolvedMaterial& resolved) {
    const Node& node = *resolved.graph.find(m_nodeId);
    const auto pins = shownPins(material, resolved, node);
    const bool titleMatches = resolved.title(node).contains(m_search, Qt::CaseInsensitive);
    for (int i = 0; i < m_rows.size(); ++i) {
        m_rows[i]->refresh(material, resolved);
        m_rows[i]->setVisible(resolved.isUsed(node, *pins[i]) &&
                              (titleMatches || PinRow::matches(node, *pins[i], m_search)));
    }
}

/// The node's ramp, or else its colours side by side.
void NodeCard::showSwatch(const ResolvedMaterial& resolved, const Node& node) {
    Gradient swatch;
    if (const NodeDefinition* definition = resolved.definition(node)) {
        for (const InputPin& pin : definition->inputs)
            if (pin.type == ValueType::Color && !node.link(pin.name) && resolved.isUsed(node, pin))
                swatch.push_back({0.0f, std::get<Color>(resolved.value(node, pin)), 1.0f, Interpolation::Constant});
        for (size_t i = 0; i < swatch.size(); ++i)
            swatch[i].position = float(i) / float(swatch.size());
        if (const InputPin* ramp = findBy(definition->inputs, &InputPin::type, ValueType::Ramp))
            swatch = std::get<RampValue>(resolved.value(node, *ramp)).ramp.rows.front().warm;
    }
    m_swatch->setVisible(!swatch.empty() && resolved.isActive(node));
    if (!swatch.empty())
        m_swatch->setGradient(swatch);
}

void NodeCard::switchNode(bool isOn) {
    Q_EMIT expansionChosen(isOn);
    edits::setPinOfSelection(m_session.document(), {m_nodeId, enabledPin}, isOn);
}

} // namespace toon
