#include "core/assets/assimp/bind_space.h"

#include "core/assets/assimp/assimp_values.h"

#include <assimp/mesh.h>

#include <span>

namespace toon {
namespace {

float distanceFromBones(const aiMesh& mesh, const glm::mat4& correction) {
    float sum = 0.0f;
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const glm::mat4 toBone = toGlm(bone->mOffsetMatrix) * correction;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            sum += weight.mWeight *
                   glm::length(glm::vec3(toBone * (toGlm(mesh.mVertices[weight.mVertexId]) + glm::vec4(0, 0, 0, 1))));
    }
    return sum;
}

} // namespace

glm::mat4 bindCorrection(const aiMesh& mesh, const glm::mat4& meshNode, const glm::mat4& firstBone) {
    const glm::mat4 none(1.0f);
    // Assimp has multiplied the bind shape matrix in; at rest it is what the bone does not cancel.
    const glm::mat4 bindShape = firstBone * toGlm(mesh.mBones[0]->mOffsetMatrix);
    const glm::mat4 correction = glm::inverse(bindShape) * meshNode * bindShape;
    return distanceFromBones(mesh, correction) < 0.6f * distanceFromBones(mesh, none) ? correction : none;
}

} // namespace toon
