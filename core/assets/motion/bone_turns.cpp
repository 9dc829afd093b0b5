#include "core/assets/motion/bone_turns.h"

#include "core/base/lookup.h"

namespace toon {
namespace {

/// The same rotation as seen from within `space`, even a mirrored one.
glm::quat within(const glm::mat4& space, const glm::quat& rotation) {
    return Transform::fromMatrix(glm::inverse(space) * glm::mat4_cast(rotation) * space).rotation;
}

} // namespace

std::vector<std::pair<int, glm::quat>> localTurns(const Model& model, const Pose& pose) {
    const std::vector<glm::mat4> rest = model.restPose();
    std::vector<std::pair<int, glm::quat>> turns;
    for (const auto& [name, degrees] : pose.turns) {
        if (const int bone = model.rig->findBone(name); bone >= 0) {
            const int parent = model.rig->bones[bone].parent;
            turns.emplace_back(bone, within(parent < 0 ? model.rigToWorld : rest[parent], glm::radians(degrees)));
        }
    }
    return turns;
}

glm::vec3 turnedFurther(const Model& model, const std::vector<glm::mat4>& bones, const Pose& pose, const QString& bone,
                        const glm::quat& further) {
    const int parent = model.rig->bones.at(model.rig->findBone(bone)).parent;
    const glm::mat4 parentMove = parent < 0 ? glm::mat4(1.0f) : bones[parent] * glm::inverse(model.restPose()[parent]);
    const glm::vec3* degrees = findIn(pose.turns, bone);
    const glm::quat turn = within(parentMove, further) * (degrees ? glm::quat(glm::radians(*degrees)) : noRotation);
    return glm::round(100.0f * glm::degrees(glm::eulerAngles(turn))) / 100.0f + 0.0f;
}

} // namespace toon
