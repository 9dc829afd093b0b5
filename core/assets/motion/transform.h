#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace toon {

inline const glm::quat noRotation(1.0f, 0.0f, 0.0f, 0.0f);

/// A bone's place within its parent, in the parts that clips animate. They apply from last to first.
struct Transform {
    glm::vec3 translation{0.0f};
    glm::quat rotation = noRotation;
    glm::vec3 scale{1.0f};
    glm::mat3 shear{1.0f}; ///< What is left of a matrix that the other three cannot express.

    static Transform fromMatrix(const glm::mat4& matrix);
    glm::mat4 matrix() const;
};

/// From a vector in glTF's order, with w last.
glm::quat toRotation(glm::vec4 xyzw);
/// The least rotation that takes one direction to another.
glm::quat turnBetween(glm::vec3 from, glm::vec3 to);
/// The same turn, `share` times as far. The share may be negative or above 1.
glm::quat partOf(const glm::quat& turn, float share);

} // namespace toon
