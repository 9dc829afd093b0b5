#include "widgets/motion/bones_page.h"

#include "core/base/lookup.h"
#include "core/document/edits/model_edits.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/number_field.h"
#include "widgets/motion/bone_tree.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {

BonesPage::BonesPage(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_reset(theme::iconButton("reset", tr("Reset this bone"))),
      m_resetAll(new QPushButton(tr("Reset All Bones"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 8, 8);
    column->addWidget(new BoneTree(session), 1);
    QVBoxLayout& card = *addCard(*column, {}, m_reset);
    m_title = card.parentWidget()->findChild<QLabel*>();
    const QStringList captions{tr("Nod (X)"), tr("Turn (Y)"), tr("Tilt (Z)")};
    for (int axis = 0; axis < 3; ++axis) {
        card.addWidget(m_angles[axis] = new NumberField({-180.0f, 180.0f}, {-360.0f, 360.0f}));
        m_angles[axis]->setCaption(captions[axis]);
        connect(m_angles[axis], &NumberField::edited, this, [this](float, Gesture gesture) {
            turn({m_angles[0]->value(), m_angles[1]->value(), m_angles[2]->value()}, gesture);
        });
    }
    card.addWidget(makeHint(tr("Or drag a bone in the viewport.")));
    column->addWidget(m_resetAll);

    Document& document = session.document();
    connect(m_reset, &QToolButton::clicked, this, [this] { turn(glm::vec3(0.0f), Gesture::None); });
    connect(m_resetAll, &QPushButton::clicked, this,
            [&document] { edits::setPose(document, {document.state().pose.expressions}, tr("Reset Bones")); });
    connect(&session, &Session::skeletonViewChanged, this, &BonesPage::refresh);
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Slots | Document::Motion))
            refresh();
    });
    refresh();
}

void BonesPage::refresh() {
    const EditState& state = m_session.document().state();
    const QString& bone = m_session.selectedBone();
    const glm::vec3* degrees = findIn(state.pose.turns, bone);
    m_title->setText(!bone.isEmpty()                        ? bone
                     : state.model->rig->skeletonSize() > 0 ? tr("Select a bone")
                                                            : tr("This model has no bones"));
    for (int axis = 0; axis < 3; ++axis) {
        m_angles[axis]->setValue(degrees ? (*degrees)[axis] : 0.0f);
        m_angles[axis]->setEnabled(!bone.isEmpty());
    }
    m_reset->setEnabled(degrees != nullptr);
    m_resetAll->setEnabled(!state.pose.turns.empty());
}

void BonesPage::turn(glm::vec3 degrees, Gesture gesture) {
    edits::turnBone(m_session.document(), m_session.selectedBone(), degrees, gesture);
}

} // namespace toon
