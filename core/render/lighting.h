#pragma once

#include "core/render/post_effects.h"

#include <optional>
#include <vector>

namespace toon {

struct Light {
    enum Kind { Directional, Point, Spot };

    Kind kind = Directional;
    glm::vec3 place{0.5f, 0.6f, 0.7f}; ///< The direction toward a directional light, or any other's position.
    Color color{glm::vec3(1.0f)};
    float strength = 1.0f;
    float range = 10.0f; ///< Metres, for a light with a position.
    // Of a spot light. It fades out between two angles from its aim, in degrees.
    glm::vec3 aim{0.0f, -1.0f, 0.0f};
    float innerAngle = 20.0f;
    float outerAngle = 30.0f;

    bool operator==(const Light&) const = default;
};

struct Lighting {
    /// With the sun, this fills the arrays in shaders/passes/frame.glsl.
    static constexpr int mostExtraLights = 7;

    Light sun; ///< The main light; always directional.
    std::vector<Light> extraLights;
    bool castsShadows = true;
    // The ambient light on a surface that faces up, and down.
    Color sky = Color::fromBytes(0x4a, 0x50, 0x5e);
    Color ground = Color::fromBytes(0x3a, 0x36, 0x34);
    Color background = Color::fromBytes(0x4b, 0x50, 0x5e);
    std::optional<Color> horizon; ///< On an upright surface; half way between those two unless it is set.
    QString panorama;             ///< An equirectangular image that gives the ambient light in place of all three.
    float panoramaStrength = 0.25f;
    float shadowBlur = 0.0f; ///< Metres.
    PostEffects effects;

    /// One white sun of strength 1 from the same direction, and nothing else.
    Lighting plain() const { return {{Light::Directional, sun.place}, {}, false, {}, {}, background}; }
    bool operator==(const Lighting&) const = default;
};

} // namespace toon
