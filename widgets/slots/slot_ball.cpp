#include "widgets/slots/slot_ball.h"

#include <array>

namespace toon {
namespace {

using Triangle = std::array<Vertex, 3>;

std::optional<Triangle> largestTriangle(const Model& model, int slot) {
    std::optional<Triangle> largest;
    float most = 0.0f;
    for (const MeshPart& part : model.parts) {
        if (part.slot != slot)
            continue;
        const std::span<const uint32_t> indices = model.indicesOf(part);
        for (size_t i = 0; i < indices.size(); i += 3) {
            const auto corner = [&](size_t k) -> const Vertex& { return model.vertices[indices[i + k]]; };
            const float area = glm::length(
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position));
            if (area > most) {
                most = area;
                largest = {corner(0), corner(1), corner(2)};
            }
        }
    }
    return largest;
}

/// Takes the unit disc to the circle inside a triangle, as the weights of its corners.
glm::vec3 cornerWeights(glm::vec2 onDisc) {
    constexpr float cos30 = 0.866f;
    return (1.0f + glm::vec3(onDisc.y, -cos30 * onDisc.x - 0.5f * onDisc.y, cos30 * onDisc.x - 0.5f * onDisc.y)) / 3.0f;
}

} // namespace

std::shared_ptr<const Model> ballForSlot(const Model& ball, const Model& model, int slot) {
    auto dressed = std::make_shared<Model>(ball);
    if (const std::optional<Triangle> patch = largestTriangle(model, slot)) {
        const auto& [a, b, c] = *patch;
        for (Vertex& vertex : dressed->vertices) {
            const glm::vec3 weights = cornerWeights(vertex.normal);
            vertex.uv = glm::mat3x2(a.uv, b.uv, c.uv) * weights;
            vertex.uv2 = glm::mat3x2(a.uv2, b.uv2, c.uv2) * weights;
            vertex.color = glm::mat3x4(a.color, b.color, c.color) * weights;
        }
    }
    return dressed;
}

} // namespace toon
