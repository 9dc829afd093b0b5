#include "core/assets/builtin_meshes.h"

#include "core/base/paths.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace toon {
namespace {

/// A cross-section, from the top down, as (distance from the axis, height).
struct ProfilePoint {
    glm::vec2 position;
    glm::vec2 normal;
};
using Profile = std::vector<ProfilePoint>;

/// Degrees run from straight up toward the outside. A negative radius makes a hollow.
void addArc(Profile& profile, glm::vec2 center, float radius, float fromDegrees, float toDegrees) {
    const float degreesPerStep = std::abs(radius) > 0.1f ? 2.8125f : 9.0f;
    const int steps = int(std::ceil(std::abs(toDegrees - fromDegrees) / degreesPerStep));
    for (int i = 0; i <= steps; ++i) {
        const float angle = glm::radians(glm::mix(fromDegrees, toDegrees, steps ? float(i) / float(steps) : 0.0f));
        const glm::vec2 normal(std::sin(angle), std::cos(angle));
        profile.push_back({center + radius * normal, normal});
    }
}

void addQuad(Model& model, uint32_t topLeft, uint32_t topRight, uint32_t bottomLeft, uint32_t bottomRight) {
    model.indices.insert(model.indices.end(), {topLeft, bottomLeft, bottomRight, topLeft, bottomRight, topRight});
}

/// Turns a profile about the Y axis, with the seam at the back.
void addLathe(Model& model, const Profile& profile, const glm::mat4& placement = glm::mat4(1.0f)) {
    constexpr uint32_t segments = 128;
    std::vector<float> lengths{0.0f};
    for (size_t i = 1; i < profile.size(); ++i)
        lengths.push_back(lengths.back() + glm::distance(profile[i - 1].position, profile[i].position));

    for (size_t ring = 0; ring < profile.size(); ++ring) {
        for (uint32_t segment = 0; segment <= segments; ++segment) {
            const glm::vec2 uv(float(segment) / segments, lengths[ring] / lengths.back());
            const float angle = glm::two_pi<float>() * (float(segment % segments) / segments - 0.5f);
            const auto turned = [&](glm::vec2 flat, float w) {
                return glm::vec3(placement * glm::vec4(flat.x * std::sin(angle), flat.y, flat.x * std::cos(angle), w));
            };
            const auto index = uint32_t(model.vertices.size());
            model.vertices.push_back(
                {turned(profile[ring].position, 1.0f), turned(profile[ring].normal, 0.0f), uv, uv});
            if (ring > 0 && segment > 0 && lengths[ring] > lengths[ring - 1])
                addQuad(model, index - segments - 2, index - segments - 1, index - 1, index);
        }
    }
}

void addSquare(Model& model, glm::vec3 normal, glm::vec3 up, float offset) {
    const glm::vec3 right = glm::cross(up, normal);
    const auto first = uint32_t(model.vertices.size());
    for (const glm::vec2& uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)})
        model.vertices.push_back({normal * offset + right * (uv.x - 0.5f) + up * (0.5f - uv.y), normal, uv, uv});
    addQuad(model, first, first + 1, first + 2, first + 3);
}

Profile ball(float radius) {
    Profile profile;
    addArc(profile, {0.0f, 0.0f}, radius, 0.0f, 180.0f);
    return profile;
}

Profile ring(float radius, float thickness) {
    Profile profile;
    addArc(profile, {radius, 0.0f}, thickness, -90.0f, 270.0f);
    return profile;
}

glm::mat4 placed(glm::vec3 position, float turnDegrees, float tiltDegrees) {
    const glm::mat4 moved = glm::translate(glm::mat4(1.0f), position);
    return glm::rotate(glm::rotate(moved, glm::radians(turnDegrees), {0, 1, 0}), glm::radians(tiltDegrees), {1, 0, 0});
}

/// A ringed planet on a plinth: broad curves for a ramp, a hollow and a flat for contrast, and parts that overlap
/// for outlines and cast shadows.
void addShaderBall(Model& model) {
    const glm::vec3 center(0.0f, 0.12f, 0.0f);
    addLathe(model, ball(0.35f), placed(center, 0.0f, 0.0f));

    Profile band;
    addArc(band, {0.43f, 0.0f}, 0.02f, -90.0f, 0.0f);
    addArc(band, {0.48f, 0.0f}, 0.02f, 0.0f, 180.0f);
    addArc(band, {0.43f, 0.0f}, 0.02f, 180.0f, 270.0f);
    addLathe(model, band, placed(center, -55.0f, 22.0f));
    addLathe(model, ball(0.055f), placed({0.37f, 0.44f, 0.12f}, 0.0f, 0.0f));

    Profile plinth;
    addArc(plinth, {0.0f, -0.2f}, 0.0f, 0.0f, 0.0f);
    addArc(plinth, {0.15f, -0.22f}, 0.02f, 0.0f, 150.0f);
    addArc(plinth, {0.2f, -0.32f}, -0.07f, 150.0f, 0.0f);
    addArc(plinth, {0.28f, -0.43f}, 0.04f, 0.0f, 90.0f);
    addArc(plinth, {0.3f, -0.48f}, 0.02f, 90.0f, 180.0f);
    addArc(plinth, {0.0f, -0.5f}, 0.0f, 180.0f, 180.0f);
    addLathe(model, plinth);
}

} // namespace

std::optional<Model> builtinMesh(const QString& name) {
    Model model{builtinReference(name)};
    if (name == "shaderball") {
        addShaderBall(model);
    } else if (name == "sphere") {
        addLathe(model, ball(0.5f));
    } else if (name == "cube") {
        for (const float sign : {1.0f, -1.0f}) {
            addSquare(model, {sign, 0, 0}, {0, 1, 0}, 0.5f);
            addSquare(model, {0, sign, 0}, {0, 0, -sign}, 0.5f);
            addSquare(model, {0, 0, sign}, {0, 1, 0}, 0.5f);
        }
    } else if (name == "cylinder") {
        addLathe(model, {{{0.0f, 0.5f}, {0, 1}},
                         {{0.5f, 0.5f}, {0, 1}},
                         {{0.5f, 0.5f}, {1, 0}},
                         {{0.5f, -0.5f}, {1, 0}},
                         {{0.5f, -0.5f}, {0, -1}},
                         {{0.0f, -0.5f}, {0, -1}}});
    } else if (name == "plane") {
        addSquare(model, {0, 0, 1}, {0, 1, 0}, 0.0f);
    } else if (name == "torus") {
        addLathe(model, ring(0.35f, 0.15f), placed({}, 0.0f, 55.0f));
    } else {
        return std::nullopt;
    }
    model.slots = {{name, Material{builtinReference("two-tone")}}};
    model.closePart(0);
    return model;
}

} // namespace toon
