#include "core/render/frame_uniforms.h"

#include <glm/gtc/matrix_transform.hpp>

namespace toon {
namespace {

/// Fitted to the model and not to the view, so that shadows hold still while the camera moves.
glm::mat4 shadowProjection(const Bounds& bounds, glm::vec3 towardLight) {
    const float radius = bounds.radius();
    const Camera light{bounds.center() + glm::normalize(towardLight) * radius, bounds.center()};
    return glm::ortho(-radius, radius, -radius, radius, -0.1f * radius, 2.1f * radius) * light.view();
}

} // namespace

FrameUniforms frameUniforms(const Scene& scene, float aspect) {
    const Bounds& bounds = scene.model->bounds;
    const Camera& camera = scene.camera;
    const Lighting& lighting = scene.lighting;
    const glm::mat4 projection = camera.projection(aspect, bounds);

    FrameUniforms frame{};
    frame.modelToWorld = scene.modelToWorld();
    frame.worldToClip = projection * camera.view();
    frame.worldToShadowClip = shadowProjection(bounds, lighting.sun.place);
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
    frame.shadowTexelSize = 2.0f * bounds.radius() / shadowMapSize;
    return frame;
}

} // namespace toon
