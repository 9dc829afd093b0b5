#include "core/assets/mesh_basis.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>

namespace toon {
namespace {

struct Sums {
    glm::vec3 alongU{0.0f};
    glm::vec3 againstV{0.0f};
    float angle = 0.0f;
};

std::vector<Sums> sumCorners(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices) {
    std::vector<Sums> sums(vertices.size());
    for (size_t first = 0; first < indices.size(); first += 3) {
        const auto corner = [&](size_t k) -> const Vertex& { return vertices[indices[first + k % 3]]; };
        const glm::vec3 edge1 = corner(1).position - corner(0).position;
        const glm::vec3 edge2 = corner(2).position - corner(0).position;
        const glm::vec2 uv1 = corner(1).uv - corner(0).uv;
        const glm::vec2 uv2 = corner(2).uv - corner(0).uv;
        const float turn = glm::sign(uv1.x * uv2.y - uv2.x * uv1.y);
        const glm::vec3 alongU = directionOf((edge1 * uv2.y - edge2 * uv1.y) * turn, {});
        const glm::vec3 againstV = directionOf((edge1 * uv2.x - edge2 * uv1.x) * turn, {});
        const std::array sides{directionOf(edge1, {}), directionOf(edge2 - edge1, {}), directionOf(-edge2, {})};
        for (size_t k = 0; k < 3; ++k) {
            const float angle = std::acos(std::clamp(-glm::dot(sides[k], sides[(k + 2) % 3]), -1.0f, 1.0f));
            Sums& sum = sums[indices[first + k]];
            sum.alongU += angle * alongU;
            sum.againstV += angle * againstV;
            sum.angle += angle;
        }
    }
    return sums;
}

/// For each vertex, a number that all in the same place share.
std::vector<unsigned> weld(const std::vector<Vertex>& vertices) {
    std::vector<glm::vec3> places;
    places.reserve(vertices.size());
    for (const Vertex& vertex : vertices)
        places.push_back(vertex.position + 0.0f); // Bytes are compared, and this turns -0 into 0.
    std::vector<unsigned> groups(vertices.size());
    meshopt_generateVertexRemap(groups.data(), nullptr, places.size(), places.data(), places.size(), sizeof(glm::vec3));
    return groups;
}

} // namespace

std::vector<VertexBasis> meshBasis(const std::vector<Vertex>& vertices, const std::vector<uint32_t>& indices) {
    const std::vector<Sums> sums = sumCorners(vertices, indices);
    const std::vector<unsigned> groups = weld(vertices);
    std::vector<glm::vec4> normalSums(vertices.size(), glm::vec4(0.0f));
    for (size_t i = 0; i < vertices.size(); ++i)
        normalSums[groups[i]] += sums[i].angle * glm::vec4(vertices[i].normal, 1.0f);

    std::vector<VertexBasis> basis(vertices.size());
    for (size_t i = 0; i < vertices.size(); ++i) {
        const glm::vec3 normal = vertices[i].normal;
        const glm::vec3 anyTangent =
            glm::cross(std::abs(normal.y) < 0.99f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0), normal);
        const glm::vec3 tangent =
            directionOf(sums[i].alongU - normal * glm::dot(normal, sums[i].alongU), directionOf(anyTangent));
        basis[i].tangent = {tangent, glm::dot(glm::cross(normal, tangent), sums[i].againstV) < 0.0f ? -1.0f : 1.0f};
        // The two sides of a doubled sheet cancel out, and then each keeps its own.
        const glm::vec3 shared(normalSums[groups[i]]);
        const bool isSound = glm::length(shared) > 0.1f * normalSums[groups[i]].w && glm::dot(shared, normal) > 0.0f;
        basis[i].smoothNormal = isSound ? glm::normalize(shared) : normal;
    }
    return basis;
}

} // namespace toon
