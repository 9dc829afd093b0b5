#include "core/export/model/engine_basis.h"

#include "core/assets/used_vertices.h"
#include "core/base/lookup.h"

namespace toon {

bool hasCreases(const Model& model, std::span<const uint32_t> corners) {
    if (corners.empty())
        return false;
    const UsedVertices used(corners);
    const auto vertices =
        membersOf<std::vector<Vertex>>(used.vertices(), [&](uint32_t vertex) { return model.vertices[vertex]; });
    return !std::ranges::equal(vertices, meshBasis(vertices, used.renumbered(corners)),
                               [](const Vertex& vertex, const VertexBasis& basis) {
                                   return glm::dot(vertex.normal, basis.smoothNormal) >= 0.9f;
                               });
}

glm::vec3 tangentBefore(const glm::mat3& toRest, const VertexBasis& basis) {
    return directionOf(glm::inverse(toRest) * glm::vec3(basis.tangent));
}

} // namespace toon
