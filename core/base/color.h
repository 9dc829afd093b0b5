#pragma once

#include <QString>
#include <glm/glm.hpp>

#include <optional>

namespace toon {

float srgbToLinear(float encoded);
float linearToSrgb(float linear);

/// A colour as artists pick it and files hold it: sRGB, with channels above 1 for HDR.
struct Color {
    glm::vec3 srgb{0.0f};

    static Color fromBytes(int red, int green, int blue);
    static Color fromLinear(glm::vec3 linear);
    /// Reads "#rrggbb" or "#rgb".
    static std::optional<Color> fromHex(const QString& text);

    glm::vec3 linear() const;
    /// The nearest "#rrggbb".
    QString hex() const;
    bool operator==(const Color&) const = default;
};

/// Hue, saturation and value, each from 0 to 1.
glm::vec3 rgbToHsv(glm::vec3 rgb);
glm::vec3 hsvToRgb(glm::vec3 hsv);

glm::vec3 linearToOklab(glm::vec3 linear);
glm::vec3 oklabToLinear(glm::vec3 lab);

} // namespace toon
