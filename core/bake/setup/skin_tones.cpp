#include "core/bake/setup/skin_tones.h"

#include "core/base/color.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace toon {

bool isSkinColor(glm::vec3 color) {
    const glm::vec3 hsv = rgbToHsv(color);
    const float degrees = 360.0f * glm::fract(hsv.x + 0.5f) - 180.0f;
    // Darker skin is more saturated.
    const float leastSaturation = std::lerp(0.45f, 0.04f, std::min(hsv.z / 0.9f, 1.0f));
    return degrees > -28.0f && degrees < 42.0f && hsv.y > leastSaturation && hsv.y < 0.68f && hsv.z > 0.3f;
}

bool matchesTone(glm::vec3 color, glm::vec3 tone) {
    const bool isHuman = isSkinColor(tone);
    if (isHuman && !isSkinColor(color))
        return false;
    const glm::vec3 apart = linearToOklab(Color{color}.linear()) - linearToOklab(Color{tone}.linear());
    return std::abs(apart.x) < (isHuman ? 0.17f : 0.12f) && std::hypot(apart.y, apart.z) < (isHuman ? 0.075f : 0.04f);
}

} // namespace toon
