#include "core/assets/stance.h"

#include "core/base/names.h"

namespace toon {

Placement stanceOfSkeleton(const Model& model) {
    const Rig& rig = *model.rig;
    const std::vector<glm::mat4> rest = model.restPose();
    std::optional<glm::vec3> head, leftFoot, rightFoot;
    bool hasHands = false;
    for (size_t i = 0; i < rig.bones.size(); ++i) {
        const QStringList words = rig.bones[i].isInSkeleton ? wordsOf(rig.bones[i].name) : QStringList();
        const auto has = [&](const char* word, const char* other) {
            return words.contains(word) || words.contains(other);
        };
        if (has("ik", "target"))
            continue;
        hasHands |= has("hand", "wrist");
        if (words.contains("head") && !head)
            head = rest[i][3];
        if (std::optional<glm::vec3>& foot = has("left", "l") ? leftFoot : rightFoot;
            has("foot", "ankle") && (has("left", "l") || has("right", "r")) && !foot)
            foot = rest[i][3];
    }
    if (!head || !leftFoot || !rightFoot || !hasHands)
        return {};

    // Within 18 degrees of an axis, which a four-legged animal's head is not.
    constexpr float leastCosine = 0.95f;
    const glm::vec3 up = directionOf(*head - 0.5f * (*leftFoot + *rightFoot), {});
    const glm::vec3 forward = glm::cross(directionOf(*leftFoot - *rightFoot, {}), up);
    const Placement stance{nearestAxis(up), nearestAxis(forward)};
    const bool isClear = glm::dot(up, axisVector(stance.up)) > leastCosine &&
                         glm::dot(forward, axisVector(stance.forward)) > leastCosine;
    return isClear ? stance : Placement();
}

} // namespace toon
