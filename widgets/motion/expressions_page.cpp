#include "widgets/motion/expressions_page.h"

#include "core/base/lookup.h"
#include "core/document/edits/model_edits.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/scrolling.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {

ExpressionsPage::ExpressionsPage(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_search(new QLineEdit),
      m_reset(theme::iconButton("reset", tr("Reset all expressions"))), m_list(new QScrollArea) {
    m_search->setPlaceholderText(tr("Find an expression"));
    m_search->setClearButtonEnabled(true);
    prepareColumn(*m_list);
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(8, 0, 8, 0);
    tools->addWidget(m_search);
    tools->addWidget(m_reset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &ExpressionsPage::filter);
    connect(m_reset, &QToolButton::clicked, this, [this] {
        edits::setPose(m_document, {{}, m_document.state().pose.turns}, tr("Reset Expressions"));
    });
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (isVisible() && (changes & (Document::Slots | Document::Motion)))
            refresh();
    });
}

void ExpressionsPage::showEvent(QShowEvent*) {
    refresh();
}

void ExpressionsPage::refresh() {
    if (std::exchange(m_rig, m_document.model().rig) != m_document.model().rig)
        rebuild();
    const ExpressionWeights& weights = m_document.state().pose.expressions;
    for (const auto& [expression, slider] : m_sliders) {
        const float* weight = findIn(weights, expression->name);
        slider->setValue(weight ? *weight : expression->restWeight);
    }
    m_reset->setEnabled(!weights.empty());
}

void ExpressionsPage::rebuild() {
    // Generated files can have thousands, which would take seconds to lay out and be of no use as a list.
    constexpr size_t mostSliders = 1000;
    m_sliders.clear();
    replaceColumn(*m_list, [this](QVBoxLayout& column) {
        std::vector<const Expression*> listed;
        for (const Expression& expression : m_rig->expressions)
            if (listed.size() < mostSliders)
                listed.push_back(&expression);
        std::ranges::stable_sort(listed, {}, &Expression::heading);
        QVBoxLayout* card = nullptr;
        for (const Expression* expression : listed) {
            if (m_sliders.empty() || m_sliders.back().first->heading != expression->heading)
                card = addCard(column, expression->heading);
            auto* slider = new NumberField({0.0f, 1.0f}, {-Pose::mostWeight, Pose::mostWeight});
            slider->setCaption(expression->name);
            card->addWidget(slider);
            m_sliders.emplace_back(expression, slider);
            connect(slider, &NumberField::edited, this,
                    [this, expression, keepAlive = m_rig](float weight, Gesture gesture) {
                        setWeight(*expression, weight, gesture);
                    });
        }
        if (listed.size() < m_rig->expressions.size())
            column.addWidget(makeHint(tr("Only the first %1 are listed.").arg(mostSliders)));
        if (listed.empty())
            column.addWidget(makeHint(tr("This model has no morphs or expressions.")));
    });
    m_search->setEnabled(!m_sliders.empty());
    m_search->clear();
}

void ExpressionsPage::filter() {
    std::map<QWidget*, bool> cards;
    for (const auto& [expression, slider] : m_sliders) {
        const bool matches = expression->name.contains(m_search->text().trimmed(), Qt::CaseInsensitive);
        slider->setVisible(matches);
        cards[slider->parentWidget()] |= matches;
    }
    for (const auto& [card, hasMatch] : cards)
        card->setVisible(hasMatch);
}

void ExpressionsPage::setWeight(const Expression& expression, float weight, Gesture gesture) {
    Pose pose = m_document.state().pose;
    pose.expressions[expression.name] = weight;
    if (weight == expression.restWeight)
        pose.expressions.erase(expression.name);
    edits::setPose(m_document, pose, tr("Change %1").arg(expression.name), gesture);
}

} // namespace toon
