#include "core/assets/motion/posture.h"

namespace toon {

Posture::Posture(const Rig& rig, std::vector<glm::mat4> boneMatrices, std::vector<float> weights)
    : bones(std::move(boneMatrices)), morphWeights(std::move(weights)) {
    for (const Joint& joint : rig.joints) {
        joints.push_back(bones[joint.bone] * joint.inverseBind);
        bounds.include(joint.bounds.transformed(bones[joint.bone]));
    }
}

glm::mat4 Posture::skinMatrix(const Influence& influence) const {
    glm::mat4 sum = joints[influence.joints[0]] * influence.weights[0];
    for (int i = 1; i < 4 && influence.weights[i] > 0.0f; ++i)
        sum += joints[influence.joints[i]] * influence.weights[i];
    return sum;
}

void applyMorphs(const Rig& rig, const std::vector<float>& weights, std::span<Vertex> vertices, uint32_t first) {
    for (size_t i = 0; i < rig.morphs.size(); ++i) {
        if (weights[i] == 0.0f)
            continue;
        for (const MorphDelta& delta : rig.morphs[i].deltas) {
            Vertex& vertex = vertices[delta.vertex - first];
            vertex.position += weights[i] * delta.position;
            vertex.normal += weights[i] * delta.normal;
            vertex.uv += weights[i] * delta.uv;
        }
    }
}

std::vector<Vertex> deformed(std::vector<Vertex> vertices, const Rig& rig, const Posture& posture) {
    applyMorphs(rig, posture.morphWeights, vertices);
    for (size_t i = 0; i < vertices.size(); ++i)
        vertices[i].transform(posture.skinMatrix(rig.influences[i]));
    return vertices;
}

} // namespace toon
