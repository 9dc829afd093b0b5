#include "widgets/thumbnails/slot_portrait.h"

#include <algorithm>
#include <numeric>

namespace toon {
namespace {

Model onlySlot(const Model& model, int slot) {
    constexpr uint32_t unused = std::numeric_limits<uint32_t>::max();
    Model only{.slots = {model.slots[slot]}};
    std::vector<uint32_t> renumbered(model.vertices.size(), unused);
    for (const MeshPart& part : model.parts) {
        if (part.slot != slot)
            continue;
        for (const uint32_t index : model.indicesOf(part)) {
            if (renumbered[index] == unused) {
                renumbered[index] = uint32_t(only.vertices.size());
                only.vertices.push_back(model.vertices[index]);
            }
            only.indices.push_back(renumbered[index]);
        }
    }
    only.closePart(0);
    only.measure();
    return only;
}

glm::mat3 cornersOf(const Model& model, size_t triangle) {
    const auto corner = [&](size_t k) { return model.vertices[model.indices[3 * triangle + k]].position; };
    return {corner(0), corner(1), corner(2)};
}

/// Of each triangle as it is seen from +Z or, with a `side` of -1, from behind, added to those before it.
std::vector<float> runningAreas(const Model& model, float side) {
    std::vector<float> areas(model.triangleCount());
    for (size_t i = 0; i < areas.size(); ++i) {
        const glm::mat3 corners = cornersOf(model, i);
        areas[i] = std::max(0.5f * side * glm::cross(corners[1] - corners[0], corners[2] - corners[0]).z, 0.0f);
    }
    std::partial_sum(areas.begin(), areas.end(), areas.begin());
    return areas;
}

/// Around the square that shows the most of the surface, of a size that the surface could nearly fill.
Bounds fullestView(const Model& model, const std::vector<float>& areas) {
    constexpr int sampleCount = 256;
    std::vector<glm::vec3> samples;
    for (int i = 0; i < sampleCount; ++i) {
        const auto triangle = std::ranges::lower_bound(areas, areas.back() * (float(i) + 0.5f) / sampleCount);
        const glm::vec2 weights = spreadOverTriangle(i);
        samples.push_back(cornersOf(model, triangle - areas.begin()) *
                          glm::vec3(1.0f - weights.x - weights.y, weights));
    }
    const auto isNear = [reach = 0.8f * std::sqrt(areas.back())](glm::vec3 a, glm::vec3 b) {
        return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= reach;
    };
    const glm::vec3 middle = std::ranges::max(samples, {}, [&](glm::vec3 sample) {
        return std::ranges::count_if(samples, [&](glm::vec3 other) { return isNear(sample, other); });
    });
    Bounds view;
    for (const glm::vec3 sample : samples)
        if (isNear(sample, middle))
            view.include(sample);
    return view;
}

} // namespace

SlotPortrait portraitOf(const Model& model, int slot) {
    const auto only = std::make_shared<const Model>(onlySlot(model, slot));
    if (only->indices.empty())
        return {only};
    const std::vector<float> front = runningAreas(*only, 1.0f);
    const std::vector<float> back = runningAreas(*only, -1.0f);
    const bool isOnBack = back.back() > 2.0f * front.back();
    const std::vector<float>& areas = isOnBack ? back : front;
    // What stands edge-on to both, such as a floor, is seen from above.
    const bool isEdgeOn = !(areas.back() > 0.0f);
    Camera camera{.eye = {0.0f, isEdgeOn ? 1.0f : 0.0f, isOnBack ? -1.0f : 1.0f}, .fovDegrees = 10.0f};
    camera.frame(isEdgeOn ? only->bounds : fullestView(*only, areas), 1.0f);
    return {only, camera};
}

} // namespace toon
