#pragma once

#include "core/render/scene.h"

namespace toon {

constexpr int shadowMapSize = 2048;

/// The Frame block of shaders/passes/frame.glsl, in std140 layout.
struct FrameUniforms {
    glm::mat4 modelToWorld;
    glm::mat4 worldToClip;
    glm::mat4 worldToShadowClip;
    glm::vec4 eye;
    glm::vec4 cameraUp;
    glm::vec4 skyColor;
    glm::vec4 groundColor;
    std::array<glm::vec4, 1 + Lighting::mostExtraLights> lightPlaces;
    std::array<glm::vec4, 1 + Lighting::mostExtraLights> lightColors;
    float viewHeightPerW = 0.0f;
    float time = 0.0f;
    float shadowTexelSize = 0.0f;
    float padding = 0.0f;
};

FrameUniforms frameUniforms(const Scene& scene, float aspect);

} // namespace toon
