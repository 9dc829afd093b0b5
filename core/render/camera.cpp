#include "core/render/camera.h"

#include <glm/gtc/matrix_transform.hpp>

namespace toon {
namespace {

float halfSpan(float fovDegrees) {
    return std::tan(0.5f * glm::radians(fovDegrees));
}

} // namespace

glm::mat4 Camera::view() const {
    return glm::translate(glm::mat4(glm::transpose(axes())), -eye);
}

glm::mat4 Camera::projection(float aspect, const Bounds& scene) const {
    // With room to spare for outlines and for a model that turns.
    const float reach = 2.0f * scene.radius();
    const float depth = glm::dot(eye - scene.center(), axes()[2]);
    if (isOrthographic) {
        const float half = 0.5f * heightAtTarget();
        return glm::ortho(-half * aspect, half * aspect, -half, half, depth - reach, depth + reach);
    }
    const float closest = 0.02f * std::min(glm::distance(eye, target), reach);
    return glm::perspective(glm::radians(fovDegrees), aspect, std::max(depth - reach, closest),
                            std::abs(depth) + reach);
}

glm::mat3 Camera::axes() const {
    const glm::vec3 back = glm::normalize(eye - target);
    const glm::vec3 level(back.z, 0.0f, -back.x);
    const glm::vec3 right = glm::length(level) > 1e-6f ? glm::normalize(level) : glm::vec3(1.0f, 0.0f, 0.0f);
    return {right, glm::cross(back, right), back};
}

float Camera::heightAtTarget() const {
    return 2.0f * halfSpan(fovDegrees) * glm::distance(eye, target);
}

Camera::Ray Camera::rayThrough(glm::vec2 place, float aspect) const {
    const glm::vec3 offset = axes() * glm::vec3(0.5f * heightAtTarget() * place * glm::vec2(aspect, 1.0f), 0.0f);
    const glm::vec3 origin = isOrthographic ? eye + offset : eye;
    return {origin, glm::normalize(target + offset - origin)};
}

void Camera::orbit(float yaw, float pitch) {
    eye = target + glm::distance(eye, target) * orbited(axes()[2], yaw, pitch);
}

void Camera::pan(glm::vec2 shift) {
    const glm::vec3 offset = axes() * glm::vec3(shift * heightAtTarget(), 0.0f);
    eye += offset;
    target += offset;
}

void Camera::dolly(float factor, const Bounds& scene) {
    eye = target +
          axes()[2] * std::clamp(glm::distance(eye, target) * factor, 0.02f * scene.radius(), 200.0f * scene.radius());
}

void Camera::frame(const Bounds& bounds, float aspect) {
    constexpr float margin = 1.08f;
    const glm::mat3 toView = glm::transpose(axes());
    const glm::vec2 span = halfSpan(fovDegrees) * glm::vec2(aspect, 1.0f) / margin;
    float distance = 0.1f * bounds.radius();
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 corner =
            toView * (glm::mix(bounds.min, bounds.max, glm::bvec3(i & 1, i & 2, i & 4)) - bounds.center());
        const float fit = std::max(std::abs(corner.x) / span.x, std::abs(corner.y) / span.y);
        distance = std::max(distance, fit + (isOrthographic ? 0.0f : corner.z));
    }
    eye = bounds.center() + axes()[2] * distance;
    target = bounds.center();
}

glm::vec3 orbited(glm::vec3 direction, float yaw, float pitch) {
    const float steepest = glm::radians(89.0f);
    yaw += std::atan2(direction.x, direction.z);
    pitch = std::clamp(pitch + std::asin(std::clamp(direction.y, -1.0f, 1.0f)), -steepest, steepest);
    return {std::cos(pitch) * std::sin(yaw), std::sin(pitch), std::cos(pitch) * std::cos(yaw)};
}

} // namespace toon
