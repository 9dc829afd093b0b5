#include "core/assets/placement.h"

#include <glm/glm.hpp>

namespace toon {

glm::vec3 axisVector(Axis axis) {
    glm::vec3 vector(0.0f);
    vector[int(axis) / 2] = int(axis) % 2 ? -1.0f : 1.0f;
    return vector;
}

Axis nearestAxis(glm::vec3 direction) {
    const glm::vec3 size = glm::abs(direction);
    const int longest = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    return Axis(2 * longest + (direction[longest] < 0.0f ? 1 : 0));
}

Placement Placement::standingOn(Axis newUp) {
    return {newUp, newUp == Axis::PlusZ ? Axis::MinusY : newUp == Axis::MinusZ ? Axis::PlusY : Axis::PlusZ};
}

glm::mat4 Placement::matrix() const {
    const glm::vec3 y = axisVector(up);
    const glm::vec3 z = axisVector(forward);
    return {glm::transpose(glm::mat3(glm::cross(y, z), y, z)) * scale};
}

} // namespace toon
