#include "core/assets/motion/springs.h"

#include "core/assets/geometry.h"

namespace toon {

void Springs::addEasedContact(Spring& spring, int collider, const std::vector<glm::mat4>& restPose) const {
    const Collider& shape = colliders[collider];
    const glm::vec3 tail = restPose[spring.bone] * glm::vec4(spring.tail, 1.0f);
    const glm::vec3 core = nearestOnSegment(tail, restPose[shape.bone] * glm::vec4(shape.from, 1.0f),
                                            restPose[shape.bone] * glm::vec4(shape.to, 1.0f));
    spring.contacts.push_back({collider, std::min(shape.radius + spring.settings.radius, glm::distance(tail, core))});
}

} // namespace toon
