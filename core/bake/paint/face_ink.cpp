#include "core/bake/paint/face_ink.h"

#include "core/bake/distance_field.h"
#include "core/bake/face_masks.h"
#include "core/base/parallel.h"

namespace toon {
namespace {

/// How far the blend may change around a stroke, in its own thicknesses. With much less, the old blend would not
/// catch up in time, and a crease would show as the light passes.
constexpr float reachInThicknesses = 2.0f;
// As shares of the map's width.
constexpr float leastReach = 0.03f;
constexpr float mostReach = 0.25f;
constexpr float lookAhead = 0.1f; ///< For the edges that a texel at the end of the reach lies between.
/// A texel whose blend has moved by this share of a step gives up all of its own finer detail.
constexpr float decisiveShare = 0.2f;

QImage rebaked(const QImage& map, Channel channel, int maskCount) {
    Progress unwatched;
    return bakeFaceMap(masksOfFaceMap(map, channel, maskCount), unwatched);
}

/// Each texel's distance from the nearest that `mask` lights, row by row; 0 if it lights none.
std::vector<float> distancesFromLit(const Mask& mask) {
    const QSize size = mask.size();
    const DistanceField field(mask);
    std::vector<float> distances(size_t(size.width()) * size.height());
    parallelFor(field.hasEdge() ? size.height() : 0, [&](int y) {
        for (int x = 0, end = 0; x < size.width(); x = end) {
            end = mask.runEnd(x, y);
            if (!mask.isLit(x, y))
                field.measureRun(x, y, std::span(distances).subspan(size_t(y) * size.width() + x, end - x));
        }
    });
    return distances;
}

/// Lit where the two maps differ within `area`, or where they agree.
Mask compared(const QImage& map, const QImage& other, Channel channel, const QRect& area, bool litIfSame) {
    Mask mask(area.size());
    for (int y = area.top(); y <= area.bottom(); ++y)
        mask.setRow(y - area.top(), [&](int x) {
            return (texelValue(map, area.left() + x, y, channel) == texelValue(other, area.left() + x, y, channel)) ==
                   litIfSame;
        });
    return mask;
}

} // namespace

Ink faceInk(int mask, int maskCount, std::optional<bool> isLit) {
    const int edge = leastLitAt(float(mask), maskCount);
    const int light = mask + 1 < maskCount ? leastLitAt(float(mask) + 0.5f, maskCount) : fullValue;
    const int shade = mask > 0 ? leastLitAt(float(mask) - 0.5f, maskCount) : 0;
    return [=](int before, int original, float cover) {
        if (cover < 0.5f || (before >= edge) == isLit.value_or(original >= edge))
            return before;
        return !isLit ? original : *isLit ? light : shade;
    };
}

void blendBetweenMasks(QImage& map, const QImage& before, Channel channel, const QRect& painted, int maskCount) {
    const auto around = [&](int margin) { return painted.adjusted(-margin, -margin, margin, margin) & map.rect(); };
    const auto width = float(map.width());
    const float thickness = 2.0f * std::ranges::max(distancesFromLit(compared(map, before, channel, around(1), true)));
    const int reach = 1 + int(std::clamp(reachInThicknesses * thickness, leastReach * width, mostReach * width));
    const QRect seen = around(reach + int(lookAhead * width));
    const QImage flat = map.copy(seen);
    const QImage old = before.copy(seen);
    const Mask changed = compared(map, before, channel, seen, false);
    if (changed.litArea() == 0)
        return;

    const std::vector<float> distances = distancesFromLit(changed);
    const QImage oldBlend = rebaked(old, channel, maskCount);
    const QImage newBlend = rebaked(flat, channel, maskCount);
    const float decisive = decisiveShare * fullValue / float(maskCount - 1);
    setTexels(map, around(reach), channel, [&](int mapX, int mapY) {
        const int x = mapX - seen.left();
        const int y = mapY - seen.top();
        const auto read = [&](const QImage& grey) {
            return reinterpret_cast<const quint16*>(grey.constScanLine(y))[x];
        };
        const int blended = read(newBlend);
        if (changed.isLit(x, y))
            return blended;
        // Both values lie between the same two masks, so any mix of them does too.
        const float moved = std::min(1.0f, float(std::abs(blended - read(oldBlend))) / decisive);
        const float nearness = 1.0f - glm::smoothstep(0.0f, float(reach), distances[size_t(y) * seen.width() + x]);
        return int(std::lround(glm::mix(float(texelValue(old, x, y, channel)), float(blended), moved * nearness)));
    });
}

} // namespace toon
