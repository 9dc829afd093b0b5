#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace toon {

struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    void include(glm::vec3 point);
    void include(const Bounds& other);
    bool isEmpty() const { return min.x > max.x; }
    glm::vec3 center() const { return 0.5f * (min + max); }
    /// Of the sphere around the box; never 0.
    float radius() const;
    /// The box around this one's moved corners.
    Bounds transformed(const glm::mat4& transform) const;
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec2 uv2;
    glm::vec4 color{1.0f};

    void transform(const glm::mat4& matrix);
};

template <glm::length_t Width>
bool isFinite(const glm::vec<Width, float>& vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

/// `vector` at length 1, or `fallback` where it has no direction.
glm::vec3 directionOf(glm::vec3 vector, glm::vec3 fallback = {0.0f, 1.0f, 0.0f});
/// The weights of a triangle's second and third corners at the nth of samples that cover it evenly, however many.
glm::vec2 spreadOverTriangle(size_t n);
glm::vec3 nearestOnSegment(glm::vec3 point, glm::vec3 from, glm::vec3 to);

} // namespace toon
