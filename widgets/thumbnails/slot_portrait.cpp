#include "widgets/thumbnails/slot_portrait.h"

#include "core/assets/used_vertices.h"

#include <algorithm>
#include <array>

namespace toon {
namespace {

Model onlySlot(const Model& model, int slot) {
    std::vector<uint32_t> corners;
    for (const MeshPart& part : model.parts)
        if (part.slot == slot)
            std::ranges::copy(model.indicesOf(part), std::back_inserter(corners));
    Model only{.slots = {model.slots[slot]}};
    if (!corners.empty()) {
        const UsedVertices used(corners);
        for (const uint32_t vertex : used.vertices())
            only.vertices.push_back(model.vertices[vertex]);
        only.indices = used.renumbered(corners);
    }
    only.closePart(0);
    only.measure();
    return only;
}

glm::mat3 cornersOf(const Model& model, size_t triangle) {
    const auto corner = [&](size_t k) { return model.vertices[model.indices[3 * triangle + k]].position; };
    return {corner(0), corner(1), corner(2)};
}

/// The triangles that face one way, and their area as seen from there.
struct Side {
    std::vector<size_t> triangles;
    float area = 0.0f;
};

/// The front, then the back.
std::array<Side, 2> sidesOf(const Model& model) {
    std::array<Side, 2> sides;
    for (size_t i = 0; i < model.triangleCount(); ++i) {
        const glm::mat3 corners = cornersOf(model, i);
        const float area = 0.5f * glm::cross(corners[1] - corners[0], corners[2] - corners[0]).z;
        Side& side = sides[area < 0.0f];
        side.triangles.push_back(i);
        side.area += std::abs(area);
    }
    return sides;
}

/// Around the square, of a size that the side could nearly fill, that holds the most triangles. Modellers spend those
/// on what tells: a hand, not a neck.
Bounds fullestView(const Model& model, const Side& side) {
    constexpr size_t sampleCount = 256;
    std::vector<glm::vec3> samples;
    for (size_t i = 0; i < sampleCount; ++i) {
        const glm::vec2 weights = spreadOverTriangle(i);
        samples.push_back(cornersOf(model, side.triangles[i * side.triangles.size() / sampleCount]) *
                          glm::vec3(1.0f - weights.x - weights.y, weights));
    }
    const auto isNear = [reach = 0.8f * std::sqrt(side.area)](glm::vec3 a, glm::vec3 b) {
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
    const auto [front, back] = sidesOf(*only);
    const bool isOnBack = back.area > 2.0f * front.area;
    const Side& side = isOnBack ? back : front;
    // What stands edge-on to both, such as a floor, is seen from above.
    const bool isEdgeOn = !(side.area > 0.0f);
    Camera camera{.eye = {0.0f, isEdgeOn ? 1.0f : 0.0f, isOnBack ? -1.0f : 1.0f}, .fovDegrees = 10.0f};
    camera.frame(isEdgeOn ? only->bounds : fullestView(*only, side), 1.0f);
    return {only, camera};
}

} // namespace toon
