#pragma once

#include "core/assets/model.h"

namespace toon {

struct Camera {
    glm::vec3 eye{0.0f, 0.0f, 2.5f};
    glm::vec3 target{0.0f};
    float fovDegrees = 30.0f; ///< Vertical. An orthographic camera shows what this spans at the target.
    bool isOrthographic = false;

    glm::mat4 view() const;
    /// With the depth range fitted around `scene`.
    glm::mat4 projection(float aspect, const Bounds& scene) const;
    /// Right, up, and from the target toward the eye.
    glm::mat3 axes() const;
    /// Metres that the picture's height spans at the target.
    float heightAtTarget() const;

    struct Ray {
        glm::vec3 origin;
        glm::vec3 direction;
    };
    /// `place` runs from -1 to 1 across the picture, with y up.
    Ray rayThrough(glm::vec2 place, float aspect) const;

    /// Radians; stops short of the poles.
    void orbit(float yaw, float pitch);
    /// In heights of the picture.
    void pan(glm::vec2 shift);
    /// Multiplies the distance to the target, within sensible limits for the scene's size.
    void dolly(float factor, const Bounds& scene);
    /// Keeps the direction of view, and moves so that `bounds` fills the picture.
    void frame(const Bounds& bounds, float aspect);

    bool operator==(const Camera&) const = default;
};

/// Turns a unit vector about Y and toward it, stopping short of the poles.
glm::vec3 orbited(glm::vec3 direction, float yaw, float pitch);

} // namespace toon
