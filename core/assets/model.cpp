#include "core/assets/model.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace toon {

void Model::closePart(int slot) {
    const uint32_t first = parts.empty() ? 0 : parts.back().firstIndex + parts.back().indexCount;
    if (indices.size() > first)
        parts.push_back({slot, first, uint32_t(indices.size()) - first});
    measure();
}

Bounds Model::boundsOf(const MeshPart& part, const std::vector<Vertex>& from) const {
    Bounds box;
    for (const uint32_t index : indicesOf(part))
        box.include(from[index].position);
    return box;
}

void Model::measure() {
    bounds = {};
    for (MeshPart& part : parts)
        bounds.include(part.bounds = boundsOf(part, vertices));
}

void Model::transform(const glm::mat4& matrix) {
    for (Vertex& vertex : vertices)
        vertex.transform(matrix);
    rigToWorld = matrix * rigToWorld;
    measure();
}

std::shared_ptr<const Model> placed(const std::shared_ptr<const Model>& model, const Placement& placement) {
    if (placement == model->placement)
        return model;
    auto moved = std::make_shared<Model>(*model);
    moved->transform(placement.matrix() * glm::inverse(model->placement.matrix()));
    moved->placement = placement;
    return moved;
}

std::optional<int> pickSlot(const Model& model, const std::vector<Vertex>& vertices, glm::vec3 origin,
                            glm::vec3 direction, const std::function<bool(int)>& isPickable) {
    std::optional<int> picked;
    float nearest = std::numeric_limits<float>::max();
    for (const MeshPart& part : model.parts) {
        if (!isPickable(part.slot))
            continue;
        // In millimetres, or GLM's fixed tolerance would pass over a character's small triangles.
        const auto corner = [&](uint32_t i) { return 1000.0f * (vertices[model.indices[i]].position - origin); };
        for (uint32_t i = part.firstIndex; i < part.firstIndex + part.indexCount; i += 3) {
            glm::vec2 barycentric;
            float distance = 0.0f;
            if (glm::intersectRayTriangle(glm::vec3(0.0f), direction, corner(i), corner(i + 1), corner(i + 2),
                                          barycentric, distance) &&
                distance > 0.0f && distance < nearest) {
                nearest = distance;
                picked = part.slot;
            }
        }
    }
    return picked;
}

} // namespace toon
