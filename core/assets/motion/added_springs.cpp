#include "core/assets/motion/added_springs.h"

#include "core/base/lookup.h"

namespace toon {
namespace {

constexpr size_t mostFittedColliders = 24;

/// For each bone, the box in its own space around the vertices that follow it more than any other.
std::vector<Bounds> fleshOfBones(const Rig& rig) {
    std::vector<Bounds> boxes(rig.bones.size());
    for (size_t i = 0; i < rig.bindVertices.size(); ++i) {
        const Joint& joint = rig.joints[rig.influences[i].joints[0]];
        boxes[joint.bone].include(joint.inverseBind * glm::vec4(rig.bindVertices[i].position, 1.0f));
    }
    return boxes;
}

/// The capsule that fits inside a box, along its longest side.
Collider capsuleIn(const Bounds& box, int bone, float metresPerUnit) {
    const glm::vec3 half = 0.5f * (box.max - box.min);
    const glm::vec3 along = axisVector(nearestAxis(half));
    const float radius = std::min({half.x, half.y, half.z});
    const glm::vec3 reach = along * (glm::dot(half, along) - radius);
    return {bone, box.center() - reach, box.center() + reach, radius * metresPerUnit};
}

/// Toward the bone's children or, at the end of a chain, through the middle of what it moves.
glm::vec3 tailOf(const Rig& rig, const std::vector<int>& children, const Bounds& flesh) {
    glm::vec3 sum(0.0f);
    for (const int child : children)
        sum += rig.bones[child].rest.translation;
    if (sum != glm::vec3(0.0f))
        return sum / float(children.size());
    return flesh.isEmpty() ? sum : 2.0f * flesh.center();
}

Springs scaled(Springs springs, float scale) {
    for (Spring& spring : springs.springs)
        for (Spring::Contact& contact : spring.contacts)
            contact.distance *= scale;
    for (Collider& collider : springs.colliders)
        collider.radius *= scale;
    return springs;
}

} // namespace

Springs springsOf(const Model& model, const Physics& physics) {
    const Rig& rig = *model.rig;
    Springs all = scaled(rig.springs, model.placement.scale);
    if (physics.chains.empty())
        return all;

    std::vector<const SpringSettings*> settingsOf;
    for (const Bone& bone : rig.bones) {
        const SpringSettings* own = findIn(physics.chains, bone.name);
        settingsOf.push_back(own || bone.parent < 0 ? own : settingsOf[bone.parent]);
    }
    std::erase_if(all.springs, [&](const Spring& spring) { return settingsOf[spring.bone] != nullptr; });

    const std::vector<glm::mat4> restPose = model.restPose();
    const std::vector<Bounds> flesh = fleshOfBones(rig);
    std::vector<Collider> body;
    for (int bone = 0; bone < int(rig.bones.size()); ++bone)
        if (rig.bones[bone].isInSkeleton && !flesh[bone].isEmpty() && !settingsOf[bone] &&
            !findBy(all.springs, &Spring::bone, bone))
            body.push_back(capsuleIn(flesh[bone], bone, glm::length(glm::vec3(restPose[bone][0]))));
    std::ranges::stable_sort(body, std::greater(), &Collider::radius);
    body.resize(std::min(body.size(), mostFittedColliders));
    const auto firstFitted = int(all.colliders.size());
    all.colliders.insert(all.colliders.end(), body.begin(), body.end());

    const std::vector<std::vector<int>> children = rig.children();
    for (int bone = 0; bone < int(rig.bones.size()); ++bone) {
        if (!settingsOf[bone] || !rig.bones[bone].isInSkeleton)
            continue;
        Spring spring{bone, tailOf(rig, children[bone], flesh[bone]), *settingsOf[bone]};
        for (int collider = firstFitted; collider < int(all.colliders.size()); ++collider)
            all.addEasedContact(spring, collider, restPose);
        if (spring.tail != glm::vec3(0.0f))
            all.springs.push_back(std::move(spring));
    }
    return all;
}

} // namespace toon
