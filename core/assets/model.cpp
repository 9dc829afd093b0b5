#include "core/assets/model.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace toon {

void Bounds::include(glm::vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
}

float Bounds::radius() const {
    return std::max(0.5f * glm::distance(min, max), 1e-6f);
}

void Model::closePart(int slot) {
    const uint32_t first = parts.empty() ? 0 : parts.back().firstIndex + parts.back().indexCount;
    MeshPart part{slot, first, uint32_t(indices.size()) - first};
    if (part.indexCount == 0)
        return;
    for (size_t i = first; i < indices.size(); ++i)
        part.bounds.include(vertices[indices[i]].position);
    bounds.include(part.bounds.min);
    bounds.include(part.bounds.max);
    parts.push_back(part);
}

std::optional<int> pickSlot(const Model& model, glm::vec3 origin, glm::vec3 direction,
                            const std::function<bool(int)>& isPickable) {
    std::optional<int> picked;
    float nearest = std::numeric_limits<float>::max();
    for (const MeshPart& part : model.parts) {
        if (!isPickable(part.slot))
            continue;
        // In millimetres, or GLM's fixed tolerance would pass over a character's small triangles.
        const auto corner = [&](uint32_t i) { return 1000.0f * (model.vertices[model.indices[i]].position - origin); };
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
