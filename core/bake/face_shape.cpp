#include "core/bake/face_shape.h"

#include "core/assets/image.h"
#include "core/base/parallel.h"

#include <numeric>

namespace toon {
namespace {

/// Head radii from the middle of a projected map to its edge.
constexpr float projectedReach = 1.5f;
constexpr int surveySide = 128;

glm::vec2 placeOfTexel(int x, int y, int side) {
    return ((glm::vec2(x, y) + 0.5f) / float(side) - 0.5f) * glm::vec2(2.0f, -2.0f) * projectedReach;
}

class Triangle {
public:
    /// They go anticlockwise.
    explicit Triangle(const std::array<glm::vec2, 3>& corners) : m_corners(corners) {
        for (size_t i = 0; i < 3; ++i) {
            const glm::vec2 side = glm::normalize(corners[(i + 1) % 3] - corners[i]);
            m_outward[i] = {side.y, -side.x};
        }
    }

    /// Negative inside.
    float distanceTo(glm::vec2 place) const {
        const auto beyond = [&](size_t side) { return glm::dot(place - m_corners[side], m_outward[side]); };
        return std::max({beyond(0), beyond(1), beyond(2)});
    }

private:
    std::array<glm::vec2, 3> m_corners;
    std::array<glm::vec2, 3> m_outward;
};

float smoothMaximum(float a, float b, float rounding) {
    const float overlap = std::max(rounding - std::abs(a - b), 0.0f);
    return std::max(a, b) + overlap * overlap / (4.0f * rounding);
}

/// The few measures of a face, seen from ahead, that its shadow is drawn around. A face's own normals are no guide:
/// sockets, lips and painted-on features shade in blotches.
class FaceShape {
public:
    FaceShape(const Model& model, const std::set<int>& slots, const HeadFrame& head) {
        const SurfaceTexels view = faceTexels(model, slots, head, FaceLayout::Projected, surveySide);
        std::vector<float> depths(view.points.size(), -1.0f);
        for (size_t i = 0; i < depths.size(); ++i)
            if (view.points[i])
                depths[i] = inHeadSpace(head, view.points[i].read(model, &Vertex::position)).z;
        measureWidths(depths);
        findNose(depths);
    }

    /// How many degrees a light must swing from straight ahead toward the character's left to leave a place in shade.
    float shadowAngle(glm::vec2 place) const {
        const float across = place.x / halfWidthAt(place.y);
        // Nearly the arcsine that a round head would give, but finite beyond the cheeks.
        const float sweep = 90.0f + 88.0f * std::tanh(0.55f * across + 0.22f * across * across * across);
        if (!m_noseShadow)
            return sweep;
        const glm::vec2 fromNose = (place - m_nose) / m_cheekHalfWidth;
        // On a big, round head the nose sits between the eyes, and the cheek is lower.
        const glm::vec2 fromCheek = (place - glm::vec2(0.0f, std::min(m_nose.y, -0.6f))) / m_cheekHalfWidth;
        const float cheek = m_cheekLight.distanceTo(fromCheek);
        const float roundCheek = glm::distance(fromCheek, glm::vec2(-0.45f, 0.04f)) - 0.13f;
        const float withCheek = smoothMaximum(sweep, 80.0f - 210.0f * glm::mix(cheek, roundCheek, 0.45f), 20.0f);
        const float nose = m_noseShadow->distanceTo(fromNose);
        return std::min(withCheek, std::max(24.0f, 46.0f + 900.0f * nose) + 2000.0f * std::max(fromNose.x, 0.0f));
    }

private:
    /// What is well behind the front of the face, such as the ears and the neck, does not count.
    void measureWidths(const std::vector<float>& depths) {
        const float behind = 0.2f * *std::ranges::max_element(depths);
        std::vector<float> widths(surveySide, 0.0f);
        for (int y = 0; y < surveySide; ++y)
            for (int x = 0; x < surveySide; ++x)
                if (depths[y * surveySide + x] > std::max(behind, 0.0f))
                    widths[y] = std::max(widths[y], std::abs(placeOfTexel(x, y, surveySide).x));
        // The cheeks are in the head's lower half; above their widest row the edge runs straight up.
        const auto widest = std::max_element(widths.begin() + surveySide / 2, widths.begin() + 3 * surveySide / 4);
        m_cheekHalfWidth = std::clamp(*widest, 0.3f, 1.2f);
        std::fill(widths.begin(), widest + 1, m_cheekHalfWidth);
        std::partial_sum(widths.begin(), widths.end(), widths.begin(),
                         [&](float above, float own) { return std::clamp(own, 0.45f * m_cheekHalfWidth, above); });
        for (int pass = 0; pass < 40; ++pass) {
            const std::vector<float> before = widths;
            for (int y = 1; y + 1 < surveySide; ++y)
                widths[y] = (before[y - 1] + before[y] + before[y + 1]) / 3.0f;
        }
        m_halfWidths = std::move(widths);
    }

    /// The place on the midline that stands out most from the face above it, below it and to either side.
    void findNose(const std::vector<float>& depths) {
        const int step = std::max(2, int(0.22f * m_cheekHalfWidth * surveySide / (2.0f * projectedReach)));
        const int middle = surveySide / 2;
        float noseHeight = 0.03f; // Less is no nose.
        for (int y = middle; y < 5 * surveySide / 6; ++y) {
            const auto depth = [&](int across, int down) { return depths[(y + down) * surveySide + middle + across]; };
            const std::array around{depth(-step, 0), depth(step, 0), depth(0, -step), depth(0, step)};
            const float height = depth(0, 0) - 0.25f * std::accumulate(around.begin(), around.end(), 0.0f);
            const bool isOnFace = std::ranges::min(around) > depth(0, 0) - 0.35f * m_cheekHalfWidth;
            if (isOnFace && depth(0, 0) > std::ranges::max(around) && height > noseHeight) {
                noseHeight = height;
                m_nose = {0.0f, placeOfTexel(middle, y, surveySide).y};
                const float reach = std::clamp(0.6f * height / m_cheekHalfWidth, 0.04f, 0.09f);
                m_noseShadow = Triangle({{{0.0f, -0.06f}, {0.0f, 0.16f}, {-reach, 0.0f}}});
            }
        }
    }

    float halfWidthAt(float height) const {
        const float row =
            std::clamp(projectedFaceUv({0.0f, height, 0.0f}).y * surveySide - 0.5f, 0.0f, surveySide - 1.001f);
        return std::lerp(m_halfWidths[size_t(row)], m_halfWidths[size_t(row) + 1], glm::fract(row));
    }

    std::vector<float> m_halfWidths; ///< By row of the survey.
    float m_cheekHalfWidth = 1.0f;
    glm::vec2 m_nose{0.0f};
    // These two are in half widths of the cheeks.
    std::optional<Triangle> m_noseShadow; ///< Nothing for a face without a nose.
    Triangle m_cheekLight{{{{-0.68f, 0.16f}, {-0.44f, -0.17f}, {-0.24f, 0.14f}}}};
};

} // namespace

Parameters faceMapPins(TextureRef map, FaceLayout layout) {
    // A neck or long hair reaches past a projected map's edge.
    if (layout == FaceLayout::Projected)
        map.sampling.wrapU = map.sampling.wrapV = Wrap::Clamp;
    return {{"map", map}, {"channels", QString("grey")}, {"laidOut", faceLayoutNames[int(layout)]}};
}

glm::vec3 inHeadSpace(const HeadFrame& head, glm::vec3 position) {
    return (position - head.center) * glm::mat3(-head.right(), head.up, head.forward) / head.radius;
}

glm::vec2 projectedFaceUv(glm::vec3 inHead) {
    return 0.5f + glm::vec2(inHead.x, -inHead.y) / (2.0f * projectedReach);
}

MapPlacing projectedFacePlacing(const HeadFrame& head) {
    return [head](const Vertex& vertex) {
        const glm::vec3 inHead = inHeadSpace(head, vertex.position);
        return glm::vec3(projectedFaceUv(inHead), inHead.z);
    };
}

SurfaceTexels faceTexels(const Model& model, const std::set<int>& slots, const HeadFrame& head, FaceLayout layout,
                         int side) {
    if (layout == FaceLayout::Uvs)
        return uvTexels(model, slots, {side, side});
    return projectedTexels(model, slots, {side, side}, projectedFacePlacing(head));
}

FaceLayout bestFaceLayout(const Model& model, const std::set<int>& slots, const HeadFrame& head) {
    const SurfaceTexels view = faceTexels(model, slots, head, FaceLayout::Projected, surveySide);
    const SurfaceTexels byUv = faceTexels(model, slots, head, FaceLayout::Uvs, 2 * surveySide);
    const auto placeOf = [&](const SurfacePoint& point) {
        return inHeadSpace(head, point.read(model, &Vertex::position));
    };
    int seen = 0;
    int sound = 0;
    for (const SurfacePoint& point : view.points) {
        const glm::vec3 place = point ? placeOf(point) : glm::vec3(0.0f);
        if (place.z < 0.3f || place.y > 0.3f)
            continue;
        ++seen;
        // The mirrored texel must belong to the mirrored place, and to nothing else.
        const glm::vec2 uv = point.read(model, &Vertex::uv);
        const glm::ivec2 texel(
            glm::min(glm::fract(glm::vec2(1.0f - uv.x, uv.y)) * float(2 * surveySide), 2.0f * surveySide - 1.0f));
        const SurfacePoint& twin = byUv.at(texel.x, texel.y);
        const bool isLeftToRight = (uv.x > 0.5f) == (place.x > 0.0f);
        sound += twin && isLeftToRight && glm::distance(placeOf(twin), place * glm::vec3(-1.0f, 1.0f, 1.0f)) < 0.03f;
    }
    return seen > 0 && sound > 0.97 * seen ? FaceLayout::Uvs : FaceLayout::Projected;
}

QImage seedFaceMap(const Model& model, const std::set<int>& slots, const HeadFrame& head, FaceLayout layout, int side) {
    const FaceShape shape(model, slots, head);
    SurfaceTexels texels;
    if (layout == FaceLayout::Uvs) {
        texels = faceTexels(model, slots, head, layout, side);
        texels.pad(side);
    }
    QImage map = makeImage({side, side}, QImage::Format_Grayscale16);
    uchar* const bits = map.bits();
    parallelFor(side, [&](int y) {
        auto* row = reinterpret_cast<quint16*>(bits + y * map.bytesPerLine());
        for (int x = 0; x < side; ++x) {
            glm::vec2 place = placeOfTexel(x, y, side);
            if (layout == FaceLayout::Uvs && texels.at(x, y))
                place = inHeadSpace(head, texels.at(x, y).read(model, &Vertex::position));
            const float angle = glm::radians(std::clamp(shape.shadowAngle(place), 12.0f, 168.0f));
            row[x] = quint16(std::lround(65535.0f * 0.5f * (1.0f - std::cos(angle))));
        }
    });
    return map;
}

} // namespace toon
