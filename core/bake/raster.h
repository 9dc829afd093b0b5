#pragma once

#include <QRect>

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace toon {

/// Calls `visit(block)` for the squares that an area is cut into, which are smaller along its far edges.
template <typename Visit>
void forEachBlock(const QRect& area, int side, const Visit& visit) {
    for (int top = area.top(); top <= area.bottom(); top += side)
        for (int left = area.left(); left <= area.right(); left += side)
            visit(QRect(left, top, side, side) & area);
}

/// The pixels whose centres a triangle covers, whichever way it winds.
class RasterTriangle {
public:
    /// `corners` are in pixels.
    RasterTriangle(const std::array<glm::vec2, 3>& corners, const QRect& clip)
        : m_origin(corners[0]), m_toSecond(corners[1] - corners[0]), m_toThird(corners[2] - corners[0]),
          m_area(cross(m_toSecond, m_toThird)) {
        if (!std::isnormal(m_area))
            return;
        const glm::vec2 first(clip.left(), clip.top());
        const glm::vec2 last(clip.right(), clip.bottom());
        m_from =
            glm::clamp(glm::ceil(glm::min(corners[0], glm::min(corners[1], corners[2])) - 0.5f), first, last + 1.0f);
        m_to =
            glm::clamp(glm::floor(glm::max(corners[0], glm::max(corners[1], corners[2])) - 0.5f), first - 1.0f, last);
    }

    /// Calls `visit(x, y, weights)`, where `weights` are the corners' at the pixel's centre.
    template <typename Visit>
    void forEachPixel(const Visit& visit) const {
        for (int y = m_from.y; y <= m_to.y; ++y)
            for (auto [x, last] = candidatesIn(y); x <= last; ++x)
                if (const glm::vec3 weights = weightsAt(x, y); isInside(weights))
                    visit(x, y, weights);
    }

    /// Calls `visit(x, end, y)` for each row's pixels, from `x` up to `end`.
    template <typename Visit>
    void forEachRun(const Visit& visit) const {
        for (int y = m_from.y; y <= m_to.y; ++y) {
            auto [x, last] = candidatesIn(y);
            while (x <= last && !isInside(weightsAt(x, y)))
                ++x;
            while (x < last && !isInside(weightsAt(last, y)))
                --last;
            if (x <= last)
                visit(x, last + 1, y);
        }
    }

private:
    /// Slightly generous, so that rounding leaves no pixel between two triangles to neither.
    static constexpr float slack = -1e-5f;

    static float cross(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }
    static bool isInside(glm::vec3 weights) { return weights.y >= slack && weights.z >= slack && weights.x >= slack; }

    glm::vec3 weightsAt(int x, int y) const {
        const glm::vec2 centre = glm::vec2(x, y) + 0.5f - m_origin;
        const float second = cross(centre, m_toThird) / m_area;
        const float third = cross(m_toSecond, centre) / m_area;
        return {1.0f - second - third, second, third};
    }

    /// The first and last pixel of a row that may be covered. Weights change evenly along it, so its ends tell.
    std::pair<int, int> candidatesIn(int y) const {
        constexpr int narrow = 16;
        const int width = m_to.x - m_from.x;
        if (width < narrow)
            return {m_from.x, m_to.x};
        const glm::vec3 left = weightsAt(m_from.x, y) - 4.0f * slack;
        const glm::vec3 right = weightsAt(m_to.x, y) - 4.0f * slack;
        float start = 0.0f;
        float stop = 1.0f;
        for (int k = 0; k < 3; ++k) {
            if (left[k] < 0.0f && right[k] < 0.0f)
                return {0, -1};
            if (left[k] < 0.0f)
                start = std::max(start, left[k] / (left[k] - right[k]));
            else if (right[k] < 0.0f)
                stop = std::min(stop, left[k] / (left[k] - right[k]));
        }
        return {m_from.x + std::max(0, int(start * float(width)) - 1),
                m_from.x + std::min(width, int(stop * float(width)) + 1)};
    }

    glm::vec2 m_origin;
    glm::vec2 m_toSecond;
    glm::vec2 m_toThird;
    float m_area;
    glm::ivec2 m_from{0};
    glm::ivec2 m_to{-1};
};

} // namespace toon
