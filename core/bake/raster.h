#pragma once

#include <QRect>

#include <glm/glm.hpp>

#include <array>

namespace toon {

/// Calls `visit(x, y, weights)` for each pixel of `clip` whose centre the triangle covers, whichever way it winds.
/// `corners` are in pixels, and `weights` are theirs at that centre.
template <typename Visit>
void rasterize(const std::array<glm::vec2, 3>& corners, const QRect& clip, const Visit& visit) {
    const auto cross = [](glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; };
    const glm::vec2 toSecond = corners[1] - corners[0];
    const glm::vec2 toThird = corners[2] - corners[0];
    const float area = cross(toSecond, toThird);
    if (!std::isnormal(area))
        return;
    const glm::vec2 first(clip.left(), clip.top());
    const glm::vec2 last(clip.right(), clip.bottom());
    const glm::ivec2 from(
        glm::clamp(glm::ceil(glm::min(corners[0], glm::min(corners[1], corners[2])) - 0.5f), first, last + 1.0f));
    const glm::ivec2 to(
        glm::clamp(glm::floor(glm::max(corners[0], glm::max(corners[1], corners[2])) - 0.5f), first - 1.0f, last));
    // Slightly generous, so that rounding leaves no pixel between two triangles to neither.
    constexpr float slack = -1e-5f;
    for (int y = from.y; y <= to.y; ++y) {
        for (int x = from.x; x <= to.x; ++x) {
            const glm::vec2 centre = glm::vec2(x, y) + 0.5f - corners[0];
            const float second = cross(centre, toThird) / area;
            const float third = cross(toSecond, centre) / area;
            if (second >= slack && third >= slack && 1.0f - second - third >= slack)
                visit(x, y, glm::vec3(1.0f - second - third, second, third));
        }
    }
}

} // namespace toon
