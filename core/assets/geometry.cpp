#include "core/assets/geometry.h"

#include <algorithm>

namespace toon {

void Bounds::include(glm::vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
}

void Bounds::include(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

float Bounds::radius() const {
    return std::max(0.5f * glm::distance(min, max), 1e-6f);
}

Bounds Bounds::transformed(const glm::mat4& transform) const {
    if (isEmpty())
        return {};
    const glm::mat3 reach(glm::abs(transform[0]), glm::abs(transform[1]), glm::abs(transform[2]));
    const glm::vec3 middle = transform * glm::vec4(center(), 1.0f);
    const glm::vec3 half = reach * (0.5f * (max - min));
    return {middle - half, middle + half};
}

void Vertex::transform(const glm::mat4& matrix) {
    // The cofactors are the inverse transpose up to a scale, and are defined for flattened meshes too.
    const glm::mat3 m(matrix);
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    position = matrix * glm::vec4(position, 1.0f);
    normal = directionOf(cofactors * (glm::dot(m[0], cofactors[0]) < 0.0f ? -normal : normal));
}

glm::vec3 directionOf(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 0.0f && std::isfinite(length) ? vector / length : fallback;
}

glm::vec2 spreadOverTriangle(size_t n) {
    // Martin Roberts's R2 sequence, folded along the square's diagonal.
    const glm::vec2 inSquare = glm::fract(glm::dvec2(0.7548776662, 0.5698402910) * double(n + 1));
    return inSquare.x + inSquare.y > 1.0f ? 1.0f - inSquare : inSquare;
}

glm::vec3 nearestOnSegment(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 along = to - from;
    const float squared = glm::dot(along, along);
    return squared > 0.0f ? from + along * std::clamp(glm::dot(point - from, along) / squared, 0.0f, 1.0f) : from;
}

} // namespace toon
