#include "core/base/color.h"

#include <QRegularExpression>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace toon {
namespace {

// Björn Ottosson, "A perceptual color space for image processing" (2020). Columns.
const glm::mat3 linearToCones(0.4122214708f, 0.2119034982f, 0.0883024619f, 0.5363325363f, 0.6806995451f, 0.2817188376f,
                              0.0514459929f, 0.1073969566f, 0.6299787005f);
const glm::mat3 conesToLab(0.2104542553f, 1.9779984951f, 0.0259040371f, 0.7936177850f, -2.4285922050f, 0.7827717662f,
                           -0.0040720468f, 0.4505937099f, -0.8086757660f);

} // namespace

float srgbToLinear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : float(std::pow((encoded + 0.055) / 1.055, 2.4));
}

float linearToSrgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : float(1.055 * std::pow(double(linear), 1.0 / 2.4) - 0.055);
}

Color Color::fromBytes(int red, int green, int blue) {
    return {glm::vec3(red, green, blue) / 255.0f};
}

Color Color::fromLinear(glm::vec3 linear) {
    return {{linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)}};
}

std::optional<Color> Color::fromHex(const QString& text) {
    static const QRegularExpression pattern(R"(\A#([0-9a-fA-F]{3}){1,2}\z)");
    if (!pattern.match(text).hasMatch())
        return std::nullopt;
    const int bits = text.mid(1).toInt(nullptr, 16);
    if (text.size() == 4)
        return fromBytes(17 * (bits >> 8), 17 * (bits >> 4 & 15), 17 * (bits & 15));
    return fromBytes(bits >> 16, bits >> 8 & 255, bits & 255);
}

glm::vec3 Color::linear() const {
    return {srgbToLinear(srgb.r), srgbToLinear(srgb.g), srgbToLinear(srgb.b)};
}

QString Color::hex() const {
    const glm::vec3 numbers = glm::mix(srgb, glm::vec3(0.0f), glm::isnan(srgb));
    const glm::ivec3 bytes(glm::round(glm::clamp(numbers, 0.0f, 1.0f) * 255.0f));
    return QString::asprintf("#%02x%02x%02x", bytes.r, bytes.g, bytes.b);
}

glm::vec3 rgbToHsv(glm::vec3 rgb) {
    const float value = std::max({rgb.r, rgb.g, rgb.b});
    const float chroma = value - std::min({rgb.r, rgb.g, rgb.b});
    if (chroma <= 0.0f || value <= 0.0f)
        return {0.0f, 0.0f, value};
    const float sector = value == rgb.r   ? (rgb.g - rgb.b) / chroma
                         : value == rgb.g ? (rgb.b - rgb.r) / chroma + 2.0f
                                          : (rgb.r - rgb.g) / chroma + 4.0f;
    return {glm::fract(sector / 6.0f), chroma / value, value};
}

glm::vec3 hsvToRgb(glm::vec3 hsv) {
    const glm::vec3 sectors = glm::fract(hsv.x + glm::vec3(0.0f, 2.0f / 3.0f, 1.0f / 3.0f)) * 6.0f;
    const glm::vec3 pure = glm::clamp(glm::abs(sectors - 3.0f) - 1.0f, 0.0f, 1.0f);
    return hsv.z * glm::mix(glm::vec3(1.0f), pure, hsv.y);
}

glm::vec3 linearToOklab(glm::vec3 linear) {
    const glm::vec3 cones = linearToCones * linear;
    return conesToLab * glm::vec3(std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z));
}

glm::vec3 oklabToLinear(glm::vec3 lab) {
    static const glm::mat3 labToCones = glm::inverse(conesToLab);
    static const glm::mat3 conesToLinear = glm::inverse(linearToCones);
    const glm::vec3 roots = labToCones * lab;
    return conesToLinear * (roots * roots * roots);
}

} // namespace toon
