#include "core/assets/stance.h"

#include "core/base/names.h"

namespace toon {
namespace {

/// The first bone whose name has a word from each list.
std::optional<glm::vec3> placeOf(const Model& model, const std::vector<glm::mat4>& rest, const QStringList& part,
                                 const QStringList& side = {}) {
    for (size_t i = 0; i < rest.size(); ++i) {
        const Bone& bone = model.rig->bones[i];
        const QStringList words = bone.isInSkeleton ? wordsOf(bone.name) : QStringList();
        const auto hasAny = [&](const QStringList& wanted) {
            return std::ranges::any_of(wanted, [&](const QString& word) { return words.contains(word); });
        };
        if (hasAny(part) && (side.isEmpty() || hasAny(side)) && !hasAny({"ik", "target"}))
            return rest[i][3];
    }
    return std::nullopt;
}

} // namespace

Placement stanceOfSkeleton(const Model& model) {
    const std::vector<glm::mat4> rest = model.restPose();
    const auto head = placeOf(model, rest, {"head"});
    const auto leftFoot = placeOf(model, rest, {"foot", "ankle"}, {"left", "l"});
    const auto rightFoot = placeOf(model, rest, {"foot", "ankle"}, {"right", "r"});
    const auto leftHand = placeOf(model, rest, {"hand", "wrist"}, {"left", "l"});
    const auto rightHand = placeOf(model, rest, {"hand", "wrist"}, {"right", "r"});
    if (!head || !leftFoot || !rightFoot || !leftHand || !rightHand)
        return {};

    const glm::vec3 up = *head - 0.5f * (*leftFoot + *rightFoot);
    const Placement stance{nearestAxis(up), nearestAxis(glm::cross(*leftFoot - *rightFoot, up))};
    const glm::vec3 left = glm::cross(axisVector(stance.up), axisVector(stance.forward));
    // Within 18 degrees, which neither a four-legged animal's head nor both a runner's hands and feet are.
    const auto liesAlong = [](glm::vec3 vector, glm::vec3 axis) {
        return glm::dot(directionOf(vector, {}), axis) > 0.95f;
    };
    return liesAlong(up, axisVector(stance.up)) && liesAlong(*leftFoot - *rightFoot, left) &&
                   liesAlong(*leftHand - *rightHand, left)
               ? stance
               : Placement();
}

} // namespace toon
