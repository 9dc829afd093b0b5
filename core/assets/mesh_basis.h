#pragma once

#include "core/assets/geometry.h"

#include <vector>

namespace toon {

/// What some materials need of a vertex besides what its file holds.
struct VertexBasis {
    /// Along U. As in glTF, cross(normal, tangent) times w points up the image.
    glm::vec4 tangent{0.0f};
    /// The same for all vertices in one place, so that a hull pushed along it does not split at a crease.
    glm::vec3 smoothNormal{0.0f};
};

/// Both are averaged by corner angle. Where a mesh is smooth, its smooth normal is its normal.
std::vector<VertexBasis> meshBasis(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices);

} // namespace toon
