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

/// The part of the shadow map around the camera's target. It changes in large steps, and not at all while orbiting.
glm::vec4 shadowWindow(const Camera& camera, float aspect, const glm::mat4& worldToShadowClip, float radius) {
    constexpr float mostZoom = 8.0f; // OpenGL promises viewports of 16,384.
    constexpr float steps = 16.0f;
    const float seen = 0.5f * camera.heightAtTarget() * std::sqrt(std::max(aspect, 1.0f));
    const float zoom = std::clamp(std::exp2(std::floor(std::log2(radius / seen))), 1.0f, mostZoom);
    const glm::vec2 target = 0.5f * glm::vec2(worldToShadowClip * glm::vec4(camera.target, 1.0f)) + 0.5f;
    const glm::vec2 corner = glm::clamp(glm::round((target * zoom - 0.5f) * steps) / steps, 0.0f, zoom - 1.0f);
    return {-corner, zoom, 0.0f};
}

void setCamera(FrameUniforms& frame, const Camera& camera, const glm::mat4& projection) {
    const glm::mat3 axes = camera.axes();
    frame.worldToClip = projection * camera.view();
    frame.eye = camera.isOrthographic ? glm::vec4(axes[2], 0.0f) : glm::vec4(camera.eye, 1.0f);
    frame.cameraRight = {axes[0], 0.0f};
    frame.cameraUp = {axes[1], 0.0f};
    frame.viewPlane = {-axes[2], glm::dot(axes[2], camera.eye)};
    frame.viewHeightPerW = 2.0f / projection[1][1];
    // A stored depth d stands for 2d - 1 in clip space, and view space looks down -Z.
    const glm::mat4 inverse = glm::inverse(projection);
    const glm::vec2 slope(-inverse[2].z, inverse[2].w);
    frame.depthToView = {2.0f * slope, glm::vec2(-inverse[3].z, inverse[3].w) - slope};
}

glm::vec4 coneOf(const Light& light) {
    if (light.kind != Light::Spot)
        return {0.0f, 0.0f, 0.0f, 1.0f};
    const float outer = std::cos(glm::radians(light.outerAngle));
    return glm::vec4(-directionOf(light.aim), -outer) /
           std::max(std::cos(glm::radians(light.innerAngle)) - outer, 0.001f);
}

void setLights(FrameUniforms& frame, const Lighting& lighting) {
    for (size_t i = 0; i <= lighting.extraLights.size(); ++i) {
        const Light& light = i == 0 ? lighting.sun : lighting.extraLights[i - 1];
        frame.lightPlaces.at(i) = light.kind == Light::Directional ? glm::vec4(glm::normalize(light.place), 0.0f)
                                                                   : glm::vec4(light.place, 1.0f);
        frame.lightColors.at(i) = {light.color.linear() * light.strength, light.range};
        frame.lightCones.at(i) = coneOf(light);
    }
}

} // namespace

FrameUniforms frameUniforms(const Scene& scene, float aspect, const SkyHarmonics& sky) {
    const Bounds& bounds = scene.bounds();
    const glm::vec3 center = scene.modelToWorld() * glm::vec4(bounds.center(), 1.0f);
    const glm::vec3 turned = center - bounds.center();
    const float radius = shadowRadius(scene);
    const Lighting& lighting = scene.lighting;
    const HeadFrame head = scene.head.transformed(scene.modelToWorld());

    FrameUniforms frame{};
    setCamera(frame, scene.camera, scene.camera.projection(aspect, {bounds.min + turned, bounds.max + turned}));
    setLights(frame, lighting);
    frame.modelToWorld = scene.modelToWorld();
    frame.worldToShadowClip = shadowProjection(scene.model->bounds.center(), center, radius, lighting.sun.place);
    frame.shadowWindow = shadowWindow(scene.camera, aspect, frame.worldToShadowClip, radius);
    frame.modelCenter = {center, 1.0f};
    frame.headSphere = {head.center, head.radius};
    frame.headForward = {head.forward, 0.0f};
    frame.headUp = {head.up, 0.0f};
    frame.fogColor = {lighting.effects.fog.color.linear(), 1.0f};
    frame.fogDepths = {lighting.effects.fog.start, lighting.effects.fog.end};
    frame.sky = sky;
    frame.aspect = aspect;
    frame.time = scene.time;
    frame.shadowTexelSize = 2.0f * radius / shadowMapSize;
    frame.shadowBlur = lighting.shadowBlur / frame.shadowTexelSize;
    return frame;
}

} // namespace toon
