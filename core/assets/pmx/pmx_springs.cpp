#include "core/assets/pmx/pmx_springs.h"

namespace toon {
namespace {

glm::vec3 tailOf(const PmxFile& file, const PmxFile::Body& body) {
    const PmxFile::Bone& bone = file.bones[body.bone];
    const glm::vec3 own = bone.tailBone >= 0 ? file.bones[bone.tailBone].position - bone.position : bone.tailOffset;
    return own != glm::vec3(0.0f) ? own : body.from + body.to - 2.0f * bone.position;
}

/// For each body, by the first joint that hangs it from another.
std::vector<std::optional<float>> widestSwings(const PmxFile& file) {
    std::vector<std::optional<float>> swings(file.bodies.size());
    for (const PmxFile::Hinge& hinge : file.hinges)
        if (hinge.childBody >= 0 && !swings[hinge.childBody])
            swings[hinge.childBody] = hinge.widestSwing;
    return swings;
}

} // namespace

Springs approximateSprings(const PmxFile& file, const Rig& rig, const std::vector<int>& boneOf) {
    // A physics engine's joints give way, so even a locked one swings a little. Bodies that other joints tie to their
    // neighbours are often left free, and with no such ties here they need a limit.
    constexpr float leastSwing = glm::radians(8.0f);
    constexpr float mostSwing = glm::radians(60.0f);
    constexpr size_t mostColliders = 256;
    Springs all;
    std::vector<const PmxFile::Body*> obstacles;
    for (const PmxFile::Body& body : file.bodies) {
        if (body.isSimulated || body.bone < 0 || obstacles.size() == mostColliders)
            continue;
        const glm::vec3 origin = file.bones[body.bone].position;
        all.colliders.push_back({boneOf[body.bone], body.from - origin, body.to - origin, body.radius});
        obstacles.push_back(&body);
    }

    const std::vector<glm::mat4> restPose = rig.boneMatrices(rig.restTransforms(), glm::mat4(1.0f));
    const std::vector<std::optional<float>> swings = widestSwings(file);
    std::vector<bool> isSpring(file.bones.size());
    for (size_t i = 0; i < file.bodies.size(); ++i) {
        const PmxFile::Body& body = file.bodies[i];
        if (!body.isSimulated || body.bone < 0 || isSpring[body.bone] || tailOf(file, body) == glm::vec3(0.0f))
            continue;
        isSpring[body.bone] = true;
        // Models are built in the shape that they hang in, so gravity is already in the rest pose.
        Spring spring{boneOf[body.bone],
                      tailOf(file, body),
                      {.drag = std::lerp(0.2f, 0.5f, std::clamp(body.damping, 0.0f, 1.0f)), .radius = body.radius}};
        spring.widestSwing = std::clamp(swings[i].value_or(mostSwing), leastSwing, mostSwing);
        for (int collider = 0; collider < int(obstacles.size()); ++collider)
            if ((body.metGroups >> obstacles[collider]->group & 1) &&
                (obstacles[collider]->metGroups >> body.group & 1))
                all.addEasedContact(spring, collider, restPose);
        all.springs.push_back(std::move(spring));
    }
    return all;
}

} // namespace toon
