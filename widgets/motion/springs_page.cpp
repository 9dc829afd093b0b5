#include "widgets/motion/springs_page.h"

#include "core/document/edits/model_edits.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/scrolling.h"
#include "widgets/motion/bone_tree.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

constexpr Range strengths{0.0f, Physics::strongest};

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
    if (std::exchange(m_chains, chains) != chains) {
        m_form = {};
        replaceColumn(*this, [&](QVBoxLayout& column) {
            addForces(column);
            for (const QString& bone : chains)
                addChainCard(column, bone);
            addChainChooser(column);
        });
    }
    if (const glm::vec3 wind = state.physics.wind; wind != windFrom(m_windDegrees, glm::length(wind)))
        m_windDegrees = std::round(glm::degrees(std::atan2(0.0f - wind.x, 0.0f - wind.z)));
    m_form.refresh();
}

Binding<Physics> SpringsPage::physics() const {
    return {[this] { return m_session.document().state().physics; },
            [this](const Physics& edited, const QString& text, Gesture gesture) {
                edits::setPhysics(m_session.document(), edited, text, gesture);
                if (const Playhead& playhead = m_session.scene().playhead(); m_session.document().state().hasSprings())
                    m_session.scene().setPlayhead({playhead.clip, playhead.time, true});
            }};
}

void SpringsPage::addForces(QVBoxLayout& column) {
    constexpr Range angles{-180.0f, 180.0f};
    const auto wind = physics()[&Physics::wind];
    const auto speedOf = [](glm::vec3 velocity) { return roundedTo(glm::length(velocity), 0.01f); };
    const auto speed = wind.part<float>(
        speedOf, [this](glm::vec3& velocity, float next) { velocity = windFrom(m_windDegrees, next); });
    const auto origin = wind.part<float>([this](glm::vec3) { return m_windDegrees; },
                                         [this, speedOf](glm::vec3& velocity, float degrees) {
                                             m_windDegrees = degrees;
                                             velocity = windFrom(degrees, speedOf(velocity));
                                         });
    m_form.startSwitchedCard(column, tr("Springs"), tr("Lets hair and cloth swing."), physics()[&Physics::isOn]);
    m_form.addNumber(tr("Wind speed"), speed, {0.0f, 15.0f}, strengths);
    m_form.addNumber(tr("Wind from"), origin, angles, angles);
    m_form.addNumber(tr("Extra gravity"), physics()[&Physics::gravity], {0.0f, 2.0f}, strengths);
    QLabel* summary = m_form.addHint({});
    m_form.onRefresh([this, summary] {
        summary->setText(
            tr("Swinging bones in the model's file: %1").arg(m_session.document().model().rig->springs.springs.size()));
    });
}

void SpringsPage::addChainCard(QVBoxLayout& column, const QString& bone) {
    QToolButton* remove = theme::iconButton("remove", tr("Stop this chain swinging"));
    connect(remove, &QToolButton::clicked, this, [this, bone] {
        physics().change(tr("Remove Chain"), [&](Physics& edited) { edited.chains.erase(bone); });
    });
    const auto chain = physics().part<SpringSettings>(
        [bone](const Physics& all) { return all.chains.at(bone); },
        [bone](Physics& all, const SpringSettings& edited) { all.chains[bone] = edited; });
    m_form.startCard(column, bone, remove);
    m_form.addNumber(tr("Stiffness"), chain[&SpringSettings::stiffness], {0.0f, 4.0f}, strengths);
    m_form.addNumber(tr("Drag"), chain[&SpringSettings::drag], {0.0f, 1.0f}, {0.0f, 1.0f});
    m_form.addNumber(tr("Gravity"), chain[&SpringSettings::gravity], {0.0f, 2.0f}, strengths);
    m_form.addNumber(tr("Clearance (m)"), chain[&SpringSettings::radius], {0.0f, 0.1f}, strengths);
}

void SpringsPage::addChainChooser(QVBoxLayout& column) {
    QVBoxLayout& card = *addCard(column, tr("Add a Chain"));
    card.addWidget(makeHint(tr("Select the first bone of some hair, a tail or a cape.")));
    auto* tree = new BoneTree(m_session);
    tree->setFixedHeight(220);
    card.addWidget(tree);
    auto* button = new QPushButton(theme::icon("add"), tr("Make It Swing"));
    card.addWidget(button);
    m_form.onRefresh([this, button] {
        const QString& bone = m_session.selectedBone();
        button->setEnabled(!bone.isEmpty() && !physics().get().chains.contains(bone));
    });
    connect(button, &QPushButton::clicked, this, [this] {
        physics().change(tr("Add Chain"), [&](Physics& edited) {
            edited.chains.try_emplace(m_session.selectedBone());
            edited.isOn = true;
        });
    });
}

} // namespace toon
