#include "core/assets/motion/transform.h"

#include "core/assets/geometry.h"

namespace toon {

Transform Transform::fromMatrix(const glm::mat4& matrix) {
    const glm::mat3 linear(matrix);
    const glm::vec3 x = glm::normalize(linear[0]);
    const glm::vec3 y = glm::normalize(linear[1] - x * glm::dot(x, linear[1]));
    const glm::mat3 axes(x, y, glm::cross(x, y));
    const glm::mat3 stretch = glm::transpose(axes) * linear;
    const glm::vec3 scale(stretch[0].x, stretch[1].y, stretch[2].z);
    if (!isFinite(1.0f / scale))
        return {matrix[3], noRotation, glm::vec3(1.0f), linear};
    return {matrix[3], glm::quat_cast(axes), scale, {stretch[0] / scale, stretch[1] / scale, stretch[2] / scale}};
}

glm::mat4 Transform::matrix() const {
    const glm::mat3 axes = glm::mat3_cast(rotation);
    glm::mat4 result(glm::mat3(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z) * shear);
    result[3] = {translation, 1.0f};
    return result;
}

glm::quat toRotation(glm::vec4 xyzw) {
    return glm::normalize(glm::quat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

glm::quat turnBetween(glm::vec3 from, glm::vec3 to) {
    from = directionOf(from);
    return {from, directionOf(to, from)};
}

glm::quat partOf(const glm::quat& turn, float share) {
    const glm::quat shortWay = turn.w < 0.0f ? -turn : turn;
    const glm::vec3 axis(shortWay.x, shortWay.y, shortWay.z);
    return glm::angleAxis(2.0f * share * std::atan2(glm::length(axis), shortWay.w), directionOf(axis));
}

} // namespace toon
