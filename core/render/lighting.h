#pragma once

#include "core/base/color.h"

#include <vector>

namespace toon {

struct Light {
    enum Kind { Directional, Point };

    Kind kind = Directional;
    glm::vec3 place{0.5f, 0.6f, 0.7f}; ///< The direction toward the light, or a point light's position.
    Color color{glm::vec3(1.0f)};
    float strength = 1.0f;
    float range = 10.0f; ///< Metres, for a point light.

    bool operator==(const Light&) const = default;
};

struct Lighting {
    /// With the sun, this fills the arrays in shaders/passes/frame.glsl.
    static constexpr int mostExtraLights = 7;

    Light sun; ///< The main light; always directional.
    std::vector<Light> extraLights;
    bool castsShadows = true;
    Color sky = Color::fromBytes(0x4a, 0x50, 0x5e);
    Color ground = Color::fromBytes(0x3a, 0x36, 0x34);
    Color background = Color::fromBytes(0x4b, 0x50, 0x5e);

    /// One white sun of strength 1 from the same direction, and nothing else.
    Lighting plain() const { return {{Light::Directional, sun.place}, {}, false, {}, {}, background}; }
    bool operator==(const Lighting&) const = default;
};

} // namespace toon
