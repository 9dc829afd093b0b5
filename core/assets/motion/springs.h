#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <vector>

namespace toon {

/// As VRMC_springBone defines them.
struct SpringSettings {
    float stiffness = 1.0f;
    float drag = 0.4f;
    float gravity = 0.0f;
    float radius = 0.02f; ///< Metres that the tail keeps from colliders.

    bool operator==(const SpringSettings&) const = default;
};

/// A capsule between two points in a bone's space; a sphere where they are the same.
struct Collider {
    int bone = 0;
    glm::vec3 from{0.0f};
    glm::vec3 to{0.0f};
    float radius = 0.0f; ///< Metres.
};

/// A bone that swings after its tail.
struct Spring {
    struct Contact {
        int collider;
        float distance; ///< The least from the collider's core, in metres.
    };

    int bone = 0;
    glm::vec3 tail{0.0f}; ///< In the bone's space.
    SpringSettings settings;
    glm::vec3 gravityDirection{0.0f, -1.0f, 0.0f};
    float widestSwing = glm::pi<float>();
    int center = -1; ///< A bone whose own motion does not stir this one.
    std::vector<Contact> contacts;
};

struct Springs {
    std::vector<Spring> springs;
    std::vector<Collider> colliders;

    /// For colliders that were not made with the spring in mind: lets it meet one, but only as far as leaves it at
    /// rest in `restPose`, which holds the bones' matrices.
    void addEasedContact(Spring& spring, int collider, const std::vector<glm::mat4>& restPose) const;
};

} // namespace toon
