#include "widgets/inspector/details_panel.h"

#include "core/document/edits/edits.h"
#include "core/material/graph_order.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/scrolling.h"
#include "widgets/inspector/effect_menu.h"
#include "widgets/inspector/node_card.h"
#include "widgets/inspector/template_box.h"
#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

namespace toon {
namespace {

constexpr size_t mostCards = 40;

} // namespace

DetailsPanel::DetailsPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_document(session.document()), m_name(theme::label({})),
      m_template(new TemplateBox), m_search(new QLineEdit), m_scroll(new QScrollArea),
      m_addEffect(new QPushButton(theme::icon("add"), tr("Add Effect"))) {
    m_name->setProperty("heading", true);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_template->setMinimumWidth(130);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search settings"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    prepareColumn(*m_scroll);
    m_addEffect->setObjectName("addEffect");
    auto* effects = new EffectMenu(session, this);
    m_addEffect->setMenu(effects);
    setMinimumWidth(330);
    setFocusProxy(m_template);
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &DetailsPanel::refresh);

    auto* header = new QGridLayout;
    header->setContentsMargins(8, 8, 10, 6);
    header->addWidget(m_name, 0, 0);
    header->addWidget(m_template, 0, 1);
    header->addWidget(m_search, 1, 0);
    header->addWidget(m_addEffect, 1, 1);
    header->setSpacing(6);
    header->setColumnStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(m_scroll);

    connect(&m_document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes == Document::Everything)
            startAfresh();
        else if (changes & (Document::Materials | Document::Selection))
            refresh();
    });
    connect(&session, &Session::problemsChanged, this, &DetailsPanel::refresh);
    connect(effects, &EffectMenu::chosen, this,
            [this](const QString& type) { reveal(edits::addEffectToSelection(m_document, type)); });
    connect(m_template, &TemplateBox::chosen, this, [this](const QString& reference) {
        edits::applyTemplate(m_document, m_document.selectedSlots(), reference);
    });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        refresh();
        for (NodeCard* card : m_cards)
            card->filter(text.trimmed());
    });
    startAfresh();
}

void DetailsPanel::reveal(const QString& node) {
    m_expanded[node] = true;
    m_revealed = node;
    refresh();
    for (NodeCard* card : m_cards) {
        theme::setState(card, "selected", card->nodeId() == node);
        if (card->nodeId() != node)
            continue;
        card->setExpanded(true);
        orderFocus();
        // Once the layout has made room for it.
        QTimer::singleShot(20, card, [this, card] { m_scroll->ensureWidgetVisible(card, 0, 8); });
    }
}

void DetailsPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

/// A new document gives every panel work at once, and the cards are the most of it, so they wait for the next turn.
void DetailsPanel::startAfresh() {
    m_cards.clear();
    m_structure.clear();
    replaceColumn(*m_scroll, [](QVBoxLayout&) {});
    refreshHeader();
    m_nextTurn.start(0);
}

void DetailsPanel::refresh() {
    refreshHeader();
    if (QStringList now = structure(); now != m_structure || m_library != m_session.currentMaterial()->library) {
        m_structure = std::move(now);
        m_library = m_session.currentMaterial()->library;
        rebuildCards();
    }
    for (NodeCard* card : m_cards)
        card->refresh();
}

void DetailsPanel::refreshHeader() {
    const Material* material = m_document.material(m_document.currentMaterial());
    const QString name = m_session.currentMaterialName();
    const int others = int(m_document.selectedSlots().size()) - 1;
    m_name->setText(others > 0 ? tr("%1 and %n more", nullptr, others).arg(name) : name);
    m_addEffect->setEnabled(material != nullptr);
    m_template->setBase(baseTitle(material));
}

QStringList DetailsPanel::structure() const {
    const Material* material = m_document.material(m_document.currentMaterial());
    const auto resolved = m_session.currentMaterial();
    QStringList parts{QString::number(material != nullptr)};
    for (const Node* node : cardNodes(*resolved)) {
        parts << node->id << node->type << node->title;
        for (const InputPin* pin : NodeCard::shownPins(*material, *resolved, *node)) {
            const ParameterRef* bound = node->parameter(pin->name);
            parts << pin->name << (bound ? bound->name : QString());
            if (pin->type == ValueType::Number)
                parts << QString::number(resolved->value(*node, *pin).index());
        }
    }
    return parts;
}

void DetailsPanel::rebuildCards() {
    m_cards.clear();
    const auto resolved = m_session.currentMaterial();
    replaceColumn(*m_scroll, [&](QVBoxLayout& column) {
        for (const Node* node : cardNodes(*resolved)) {
            auto* card = m_cards.emplace_back(new NodeCard(m_session, *node, column.parentWidget()));
            column.addWidget(card);
            card->setExpanded(startsExpanded(*resolved, *node));
            card->filter(m_search->text().trimmed());
            connect(card, &NodeCard::expansionChosen, this, [this, card](bool isExpanded) {
                card->setExpanded(m_expanded[card->nodeId()] = isExpanded);
                orderFocus();
            });
        }
        if (resolved->graph.nodes.size() > mostCards)
            column.addWidget(
                makeHint(tr("This graph has too many nodes to list. Search, or select one in the Graph panel.")));
    });
    orderFocus();
}

/// Of a large graph, only the node last revealed and then the first few that the search finds.
std::vector<const Node*> DetailsPanel::cardNodes(const ResolvedMaterial& material) const {
    std::vector<const Node*> nodes = signalOrder(material.graph).nodes;
    std::erase_if(nodes, [](const Node* node) { return node->type == rerouteType; });
    if (material.graph.nodes.size() <= mostCards)
        return nodes;
    const Material& own = *m_document.material(m_document.currentMaterial());
    std::erase_if(
        nodes, [&](const Node* node) { return !NodeCard::matches(own, material, *node, m_search->text().trimmed()); });
    std::stable_partition(nodes.begin(), nodes.end(), [this](const Node* node) { return node->id == m_revealed; });
    nodes.resize(std::min<size_t>(nodes.size(), 12));
    return nodes;
}

/// In a long chain only the colour and the shading, so that the rest can be taken in at a glance.
bool DetailsPanel::startsExpanded(const ResolvedMaterial& material, const Node& node) const {
    constexpr size_t mostUnfolded = 10;
    const NodeDefinition* definition = material.definition(node);
    const bool isOfInterest = material.isActive(node) && definition->role != NodeRole::SurfacePass &&
                              (material.graph.nodes.size() <= mostUnfolded || NodeCard::isEssential(*definition));
    return m_expanded.value(node.id, isOfInterest);
}

/// Controls are made out of order, as cards unfold; Tab should still run from top to bottom.
void DetailsPanel::orderFocus() {
    QWidget* previous = m_addEffect;
    for (const NodeCard* card : m_cards)
        for (QWidget* widget : card->findChildren<QWidget*>())
            if (widget->focusPolicy() & Qt::TabFocus && widget->window() == window())
                setTabOrder(std::exchange(previous, widget), widget);
}

} // namespace toon
