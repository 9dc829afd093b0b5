#include "core/render/frame_uniforms.h"

#include <glm/gtc/matrix_transform.hpp>

namespace toon {
namespace {

/// The rest pose's, grown in a few large steps as far as the posture needs, so that shadow texels keep their size.
float shadowRadius(const Scene& scene) {
    constexpr float step = 1.25f;
    const float rest = scene.model->bounds.radius();
    return rest * std::pow(step, std::max(std::ceil(std::log(scene.bounds().radius() / rest) / std::log(step)), 0.0f));
}

/// Fitted to the model and not to the view, and following it by whole texels, so that shadows do not swim.
glm::mat4 shadowProjection(glm::vec3 restCenter, glm::vec3 center, float radius, glm::vec3 towardLight) {
    const glm::mat4 view = Camera{restCenter + glm::normalize(towardLight) * radius, restCenter}.view();
    const float texel = 2.0f * radius / shadowMapSize;
    const glm::vec3 shift = glm::round(glm::mat3(view) * (center - restCenter) / texel) * texel;
    return glm::translate(glm::ortho(-radius, radius, -radius, radius, -0.1f * radius, 2.1f * radius), -shift) * view;
}

} // namespace

FrameUniforms frameUniforms(const Scene& scene, float aspect) {
    const Bounds& bounds = scene.bounds();
    const glm::vec3 center = scene.modelToWorld() * glm::vec4(bounds.center(), 1.0f);
    const glm::vec3 turned = center - bounds.center();
    const float radius = shadowRadius(scene);
    const Camera& camera = scene.camera;
    const Lighting& lighting = scene.lighting;
    const glm::mat4 projection = camera.projection(aspect, {bounds.min + turned, bounds.max + turned});

    FrameUniforms frame{};
    frame.modelToWorld = scene.modelToWorld();
    frame.worldToClip = projection * camera.view();
    frame.worldToShadowClip = shadowProjection(scene.model->bounds.center(), center, radius, lighting.sun.place);
    frame.eye = camera.isOrthographic ? glm::vec4(camera.axes()[2], 0.0f) : glm::vec4(camera.eye, 1.0f);
    frame.cameraUp = {camera.axes()[1], 0.0f};
    frame.skyColor = {lighting.sky.linear(), 1.0f};
    frame.groundColor = {lighting.ground.linear(), 1.0f};
    for (size_t i = 0; i <= lighting.extraLights.size(); ++i) {
        const Light& light = i == 0 ? lighting.sun : lighting.extraLights[i - 1];
        frame.lightPlaces.at(i) =
            light.kind == Light::Point ? glm::vec4(light.place, 1.0f) : glm::vec4(glm::normalize(light.place), 0.0f);
        frame.lightColors.at(i) = {light.color.linear() * light.strength, light.range};
    }
    frame.viewHeightPerW = 2.0f / projection[1][1];
    frame.time = scene.time;
    frame.shadowTexelSize = 2.0f * radius / shadowMapSize;
    return frame;
}

} // namespace toon
