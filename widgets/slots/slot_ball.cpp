#include "widgets/slots/slot_ball.h"

#include <array>
#include <map>

namespace toon {
namespace {

struct Triangle {
    std::array<const Vertex*, 3> corners;
    float prominence; ///< Mostly its area as seen from the front, so that soles and linings count for little.
};

std::vector<Triangle> trianglesOf(const Model& model, int slot) {
    std::vector<Triangle> triangles;
    for (const MeshPart& part : model.parts) {
        const std::span<const uint32_t> indices = model.indicesOf(part);
        for (size_t i = 0; part.slot == slot && i < indices.size(); i += 3) {
            const auto corner = [&](size_t k) { return &model.vertices[indices[i + k]]; };
            const glm::vec3 area =
                glm::cross(corner(1)->position - corner(0)->position, corner(2)->position - corner(0)->position);
            triangles.push_back({{corner(0), corner(1), corner(2)}, std::max(area.z, 0.0f) + 0.1f * glm::length(area)});
        }
    }
    return triangles;
}

/// Narrows the texture down, each time to the quarter that shows the most. There must be a triangle.
Triangle typicalOf(std::vector<Triangle> triangles) {
    for (const float cellsAcross : {1.0f, 2.0f, 4.0f, 8.0f}) {
        const auto quarterOf = [cellsAcross](const Triangle& triangle) {
            const glm::vec2 inCell = glm::fract(triangle.corners[0]->uv * cellsAcross);
            return int(inCell.x >= 0.5f) + 2 * int(inCell.y >= 0.5f);
        };
        std::map<int, float> totals;
        for (const Triangle& triangle : triangles)
            totals[quarterOf(triangle)] += triangle.prominence;
        const int fullest = std::ranges::max_element(totals, {}, [](const auto& each) { return each.second; })->first;
        std::erase_if(triangles, [&](const Triangle& triangle) { return quarterOf(triangle) != fullest; });
    }
    return std::ranges::max(triangles, {}, &Triangle::prominence);
}

/// Takes the unit disc to the circle inside a triangle, as the weights of its corners.
glm::vec3 cornerWeights(glm::vec2 onDisc) {
    constexpr float cos30 = 0.866f;
    return (1.0f + glm::vec3(onDisc.y, -cos30 * onDisc.x - 0.5f * onDisc.y, cos30 * onDisc.x - 0.5f * onDisc.y)) / 3.0f;
}

} // namespace

std::shared_ptr<const Model> ballForSlot(const Model& ball, const Model& model, int slot) {
    auto dressed = std::make_shared<Model>(ball);
    if (std::vector<Triangle> triangles = trianglesOf(model, slot); !triangles.empty()) {
        const auto [a, b, c] = typicalOf(std::move(triangles)).corners;
        for (Vertex& vertex : dressed->vertices) {
            const glm::vec3 weights = cornerWeights(vertex.normal);
            vertex.uv = glm::mat3x2(a->uv, b->uv, c->uv) * weights;
            vertex.uv2 = glm::mat3x2(a->uv2, b->uv2, c->uv2) * weights;
            vertex.color = glm::mat3x4(a->color, b->color, c->color) * weights;
        }
    }
    return dressed;
}

} // namespace toon
