#include "widgets/motion/springs_page.h"

#include "core/document/model_edits.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/scrolling.h"
#include "widgets/controls/switch.h"
#include "widgets/motion/bone_tree.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

/// `degrees` is where it comes from, measured around the model as the sun's place is.
glm::vec3 windFrom(float degrees, float speed) {
    const glm::vec3 toward = -glm::vec3(std::sin(glm::radians(degrees)), 0.0f, std::cos(glm::radians(degrees)));
    return glm::round(1000.0f * speed * toward) / 1000.0f + 0.0f;
}

} // namespace

SpringsPage::SpringsPage(Session& session, QWidget* parent) : QScrollArea(parent), m_session(session) {
    prepareColumn(*this);
    connect(&session, &Session::skeletonViewChanged, this, &SpringsPage::refresh);
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Slots | Document::Motion))
            refresh();
    });
}

void SpringsPage::showEvent(QShowEvent*) {
    refresh();
}

void SpringsPage::refresh() {
    if (!isVisible())
        return;
    const EditState& state = m_session.document().state();
    QStringList chains;
    for (const auto& [bone, settings] : state.physics.chains)
        chains << bone;
    if (std::exchange(m_chains, chains) != chains)
        rebuild();
    if (const glm::vec3 wind = state.physics.wind; wind != windFrom(m_windDegrees, glm::length(wind)))
        m_windDegrees = std::round(glm::degrees(std::atan2(0.0f - wind.x, 0.0f - wind.z)));
    for (const auto& refresher : m_refreshers)
        refresher(state);
}

void SpringsPage::rebuild() {
    m_refreshers.clear();
    replaceColumn(*this, [this](QVBoxLayout& column) {
        addForces(column);
        for (const QString& bone : *m_chains)
            addChainCard(column, bone);
        addChainChooser(column);
    });
}

void SpringsPage::addForces(QVBoxLayout& column) {
    auto* power = new Switch;
    power->setAccessibleName(tr("Springs"));
    connect(power, &Switch::clicked, this,
            [this](bool isOn) { change(tr("Switch Springs"), [&](Physics& physics) { physics.isOn = isOn; }); });
    QVBoxLayout& card = *addCard(column, tr("Springs"), power);
    QLabel* summary = theme::label({}, true);
    card.addWidget(summary);
    m_refreshers.emplace_back([power, summary](const EditState& state) {
        const size_t count = state.model->rig->springs.springs.size();
        power->setChecked(state.physics.isOn);
        summary->setText(tr("Swinging bones in the model's file: %1").arg(count));
    });

    const auto speed = [](const Physics& physics) { return std::round(100.0f * glm::length(physics.wind)) / 100.0f; };
    addSlider(card, {tr("Wind speed"), {0.0f, 15.0f}, Physics::strongest, speed, [this](Physics& physics, float value) {
                         physics.wind = windFrom(m_windDegrees, value);
                     }});
    addSlider(card, {tr("Wind from"),
                     {-180.0f, 180.0f},
                     180.0f,
                     [this](const Physics&) { return m_windDegrees; },
                     [this, speed](Physics& physics, float degrees) {
                         physics.wind = windFrom(m_windDegrees = degrees, speed(physics));
                     }});
    addSlider(
        card,
        {tr("Extra gravity"), {0.0f, 2.0f}, Physics::strongest, &Physics::gravity, [](Physics& physics, float value) {
             physics.gravity = value;
         }});
}

void SpringsPage::addChainCard(QVBoxLayout& column, const QString& bone) {
    QToolButton* remove = theme::iconButton("remove", tr("Stop this chain swinging"));
    connect(remove, &QToolButton::clicked, this,
            [this, bone] { change(tr("Remove Chain"), [&](Physics& physics) { physics.chains.erase(bone); }); });
    QVBoxLayout& card = *addCard(column, bone, remove);
    const auto add = [&](const QString& caption, float SpringSettings::*member, float usualMost, float most) {
        addSlider(card, {caption,
                         {0.0f, usualMost},
                         most,
                         [=](const Physics& physics) { return physics.chains.at(bone).*member; },
                         [=](Physics& physics, float value) { physics.chains[bone].*member = value; }});
    };
    add(tr("Stiffness"), &SpringSettings::stiffness, 4.0f, Physics::strongest);
    add(tr("Drag"), &SpringSettings::drag, 1.0f, 1.0f);
    add(tr("Gravity"), &SpringSettings::gravity, 2.0f, Physics::strongest);
    add(tr("Clearance (m)"), &SpringSettings::radius, 0.1f, Physics::strongest);
}

void SpringsPage::addChainChooser(QVBoxLayout& column) {
    QVBoxLayout& card = *addCard(column, tr("Add a Chain"));
    card.addWidget(makeHint(tr("Select the first bone of some hair, a tail or a cape.")));
    auto* tree = new BoneTree(m_session);
    tree->setFixedHeight(220);
    card.addWidget(tree);
    auto* button = new QPushButton(theme::icon("add"), tr("Make It Swing"));
    card.addWidget(button);
    m_refreshers.emplace_back([this, button](const EditState& state) {
        button->setEnabled(!m_session.selectedBone().isEmpty() &&
                           !state.physics.chains.contains(m_session.selectedBone()));
    });
    connect(button, &QPushButton::clicked, this, [this] {
        change(tr("Add Chain"), [&](Physics& physics) {
            physics.chains.try_emplace(m_session.selectedBone());
            physics.isOn = true;
        });
    });
}

void SpringsPage::addSlider(QVBoxLayout& card, const Slider& slider) {
    auto* field = new NumberField(slider.range, {slider.range.minimum, slider.most});
    field->setCaption(slider.caption);
    card.addWidget(field);
    m_refreshers.emplace_back([field, slider](const EditState& state) {
        field->setValue(slider.get(state.physics));
        field->setEnabled(state.physics.isOn);
    });
    connect(field, &NumberField::edited, this, [this, slider](float value, Gesture gesture) {
        change(
            tr("Change %1").arg(slider.caption), [&](Physics& physics) { slider.set(physics, value); }, gesture);
    });
}

void SpringsPage::change(const QString& text, const std::function<void(Physics&)>& change, Gesture gesture) {
    Physics physics = m_session.document().state().physics;
    change(physics);
    edits::setPhysics(m_session.document(), physics, text, gesture);
    if (const Playhead& playhead = m_session.scene().playhead(); m_session.document().state().hasSprings())
        m_session.scene().setPlayhead({playhead.clip, playhead.time, true});
}

} // namespace toon
