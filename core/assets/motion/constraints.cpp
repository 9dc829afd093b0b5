#include "core/assets/motion/constraints.h"

namespace toon {
namespace {

/// The part of a turn that is about `axis`.
glm::quat twistOf(const glm::quat& turn, glm::vec3 axis) {
    return glm::inverse(turnBetween(axis, turn * axis)) * turn;
}

glm::mat4 matrixOf(int bone, const Rig& rig, const std::vector<Transform>& transforms) {
    glm::mat4 matrix(1.0f);
    for (; bone >= 0; bone = rig.bones[bone].parent)
        matrix = transforms[bone].matrix() * matrix;
    return matrix;
}

/// In the bone's own space. The formulas are those of VRMC_node_constraint 1.0.
glm::quat fullTurn(const Constraint& constraint, const Rig& rig, const std::vector<Transform>& transforms) {
    const glm::quat& sourceRest = rig.bones[constraint.source].rest.rotation;
    const glm::quat& source = transforms[constraint.source].rotation;
    const glm::quat& rest = rig.bones[constraint.bone].rest.rotation;
    if (constraint.kind == Constraint::Rotation)
        return glm::inverse(sourceRest) * source;
    if (constraint.kind == Constraint::Roll)
        return twistOf(glm::inverse(rest) * source * glm::inverse(sourceRest) * rest, constraint.axis);
    return turnBetween(constraint.axis, glm::inverse(matrixOf(constraint.bone, rig, transforms)) *
                                            matrixOf(constraint.source, rig, transforms)[3]);
}

} // namespace

void applyConstraints(const Rig& rig, std::vector<Transform>& transforms) {
    for (const Constraint& constraint : rig.constraints) {
        Transform& follower = transforms[constraint.bone];
        if (constraint.kind == Constraint::Translation)
            follower.translation += constraint.weight * (transforms[constraint.source].translation -
                                                         rig.bones[constraint.source].rest.translation);
        else
            follower.rotation *= partOf(fullTurn(constraint, rig, transforms), constraint.weight);
    }
}

} // namespace toon
