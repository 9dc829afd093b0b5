#include "widgets/model/head_card.h"

#include "core/document/edits/model_edits.h"
#include "widgets/theme/theme.h"
#include "widgets/workspace/session.h"

#include <QToolButton>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace toon {
namespace {

/// Turn, nod and tilt, in degrees.
glm::vec3 anglesOf(const HeadFrame& head) {
    const HeadFrame square = head.transformed(glm::mat4(1.0f));
    glm::vec3 radians;
    glm::extractEulerAngleYXZ(glm::mat4(glm::mat3(-square.right(), square.up, square.forward)), radians[0], radians[1],
                              radians[2]);
    return glm::degrees(radians);
}

Binding<float> angleOf(const Binding<HeadFrame>& head, int which) {
    return head.part<float>([which](const HeadFrame& frame) { return roundedTo(anglesOf(frame)[which], 0.1f); },
                            [which](HeadFrame& frame, float degrees) {
                                glm::vec3 radians = glm::radians(anglesOf(frame));
                                radians[which] = glm::radians(degrees);
                                const glm::mat3 axes(glm::eulerAngleYXZ(radians[0], radians[1], radians[2]));
                                frame.up = axes[1];
                                frame.forward = axes[2];
                            });
}

void addBoneChoice(Form& form, Session& session) {
    enum { Automatic, NoBone, FirstBone };
    Document& document = session.document();
    const QStringList bones = document.model().rig->skeletonNames();
    const QString found = findHead(document.model()).bone;
    const QString automatic = found.isEmpty() ? Form::tr("Automatic") : Form::tr("Automatic (%1)").arg(found);

    const auto current = [&document, bones]() -> int {
        const std::optional<HeadFrame>& head = document.state().head;
        if (!head)
            return Automatic;
        return bones.contains(head->bone) ? FirstBone + int(bones.indexOf(head->bone)) : NoBone;
    };
    const auto choose = [&session, &document, bones](int index, const QString& text, Gesture) {
        if (index == Automatic)
            edits::setHead(document, std::nullopt, text);
        else
            edits::attachHead(document, session.scene().restHead(), bones.value(index - FirstBone));
    };
    form.addChoice(Form::tr("Bone"), QStringList{automatic, Form::tr("None")} + bones, {current, choose});
}

} // namespace

void addHeadCard(Form& form, QVBoxLayout& column, Session& session) {
    Document& document = session.document();
    const Binding<HeadFrame> head{[&session] { return session.scene().restHead(); },
                                  [&document](const HeadFrame& frame, const QString& text, Gesture gesture) {
                                      edits::setHead(document, frame, text, gesture);
                                  }};
    QToolButton* reset = theme::iconButton("reset", Form::tr("Find the head automatically"));
    QObject::connect(reset, &QToolButton::clicked, reset,
                     [&document] { edits::setHead(document, std::nullopt, Form::tr("Reset Head")); });
    form.onRefresh([reset, &document] { reset->setEnabled(document.state().head.has_value()); });

    const auto radius = head[&HeadFrame::radius].part<float>([](float metres) { return roundedTo(metres, 1e-4f); },
                                                             [](float& metres, float typed) { metres = typed; });
    form.startCard(column, Form::tr("Head"), reset);
    form.addHint(Form::tr(
        "Face and hair shading go by this sphere. Drag its middle, rim and axes in the viewport to fit the skull."));
    addBoneChoice(form, session);
    form.addPosition(Form::tr("Centre"), head[&HeadFrame::center], {-2.0f, 2.0f});
    form.addNumber(Form::tr("Radius (m)"), radius, {0.01f, 0.4f}, {1e-4f, 1e6f});
    form.addNumber(Form::tr("Turn"), angleOf(head, 0), {-180.0f, 180.0f}, {-180.0f, 180.0f});
    form.addNumber(Form::tr("Nod"), angleOf(head, 1), {-89.0f, 89.0f}, {-89.0f, 89.0f});
    form.addNumber(Form::tr("Tilt"), angleOf(head, 2), {-180.0f, 180.0f}, {-180.0f, 180.0f});
}

} // namespace toon
