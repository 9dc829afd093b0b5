#include "core/bake/setup/shade_colors.h"

#include "core/bake/setup/skin_tones.h"

namespace toon {
namespace {

Color rounded(glm::vec3 linear) {
    return *Color::fromHex(Color::fromLinear(glm::clamp(linear, 0.0f, 1.0f)).hex());
}

/// The tone at full brightness, raised to a power: multiplying by it saturates without darkening the strongest channel.
glm::vec3 deepening(glm::vec3 tone, float power) {
    const glm::vec3 linear = Color{tone}.linear() + 0.02f;
    return glm::pow(linear / std::max({linear.r, linear.g, linear.b}), glm::vec3(power));
}

/// Shade, a thin band of stronger colour where light scatters past the edge, and light.
Gradient bands(const char* shade, const char* edge, glm::vec3 deepened) {
    const auto tinted = [&](const char* hex) { return rounded(Color::fromHex(hex)->linear() * deepened); };
    return {{0.83f, tinted(shade), 1.0f, Interpolation::Smooth},
            {0.865f, tinted(edge), 1.0f, Interpolation::Smooth},
            {0.89f, Color{glm::vec3(1.0f)}}};
}

} // namespace

RampRow skinShade(glm::vec3 tone) {
    if (!isSkinColor(tone))
        return paintShade("Skin", tone);
    // Pale skin needs its shade to bring the colour; skin that has some would turn sunburnt.
    const float isPale = 1.0f - glm::smoothstep(0.1f, 0.4f, rgbToHsv(tone).y);
    const glm::vec3 deepened = glm::mix(glm::vec3(0.9f, 1.0f, 1.0f), glm::vec3(1.0f, 0.93f, 0.88f), isPale);
    return {"Skin", bands("#ecc8c4", "#ffccb8", deepened), bands("#dcc0d0", "#f8cccc", deepened)};
}

RampRow paintShade(const QString& name, glm::vec3 tone) {
    const glm::vec3 deepened = deepening(tone, 0.12f);
    return {name, bands("#c6bcd6", "#e8d6d8", deepened), bands("#a8aed8", "#cccce8", deepened)};
}

Color ringColorFor(glm::vec3 tone) {
    const glm::vec3 linear = Color{tone}.linear();
    const glm::vec3 lab = linearToOklab(linear);
    // Black hair shines blue.
    const float isBlack = 1.0f - glm::smoothstep(0.2f, 0.45f, lab.x);
    const glm::vec3 lighter(lab.x + std::lerp(0.13f, 0.24f, isBlack), 0.9f * lab.y, 0.9f * lab.z - 0.035f * isBlack);
    return rounded(glm::min(oklabToLinear(lighter) - linear, 0.25f));
}

} // namespace toon
