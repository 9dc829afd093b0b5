#include "core/bake/paint/face_ink.h"

#include "core/bake/channels.h"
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

/// One channel of a part of a map, in 16-bit grey.
QImage cutOut(const QImage& map, Channel channel, const QRect& area) {
    const QImage view(map.constScanLine(area.top()) + area.left() * map.depth() / 8, area.width(), area.height(),
                      map.bytesPerLine(), map.format());
    return unpackChannel(view, channel, 16);
}

const quint16* rowOf(const QImage& grey, int y) {
    return reinterpret_cast<const quint16*>(grey.constScanLine(y));
}

QImage rebaked(const QImage& grey, const QRect& area, int maskCount) {
    Progress unwatched;
    return bakeFaceMap(masksOfFaceMap(grey, Channel::Red, maskCount), area, unwatched);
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

/// Lit where `compare` holds for the values of two grey images.
template <typename Compare>
Mask compared(const QImage& one, const QImage& other, Compare compare) {
    Mask mask(one.size());
    parallelFor(one.height(), [&](int y) {
        mask.setRow(y, [&, a = rowOf(one, y), b = rowOf(other, y)](int x) { return compare(a[x], b[x]); });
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
    const Mask untouched =
        compared(cutOut(map, channel, around(1)), cutOut(before, channel, around(1)), std::equal_to());
    const float thickness = 2.0f * std::ranges::max(distancesFromLit(untouched));
    const int reach = 1 + int(std::clamp(reachInThicknesses * thickness, leastReach * width, mostReach * width));

    const QRect reached = around(reach);
    const QRect seen = around(reach + int(lookAhead * width));
    const QImage flat = cutOut(map, channel, seen);
    const QImage old = cutOut(before, channel, seen);
    const QRect area = reached.translated(-seen.topLeft());
    const QImage oldValues = old.copy(area);
    const Mask changed = compared(flat.copy(area), oldValues, std::not_equal_to());
    if (changed.litArea() == 0)
        return;
    const std::vector<float> distances = distancesFromLit(changed);
    const QImage oldBlend = rebaked(old, area, maskCount);
    QImage blend = rebaked(flat, area, maskCount);

    const float decisive = decisiveShare * fullValue / float(maskCount - 1);
    uchar* const bits = blend.bits();
    parallelFor(area.height(), [&](int y) {
        auto* const values = reinterpret_cast<quint16*>(bits + y * blend.bytesPerLine());
        const quint16* const formerBlend = rowOf(oldBlend, y);
        const quint16* const former = rowOf(oldValues, y);
        for (int x = 0; x < area.width(); ++x) {
            if (changed.isLit(x, y))
                continue;
            // Both values lie between the same two masks, so any mix of them does too.
            const float moved = std::min(1.0f, float(std::abs(values[x] - formerBlend[x])) / decisive);
            const float nearness = 1.0f - glm::smoothstep(0.0f, float(reach), distances[size_t(y) * area.width() + x]);
            values[x] = quint16(std::lround(glm::mix(float(former[x]), float(values[x]), moved * nearness)));
        }
    });
    for (int y = reached.top(); y <= reached.bottom(); ++y)
        setTexels(map, {reached.left(), y, reached.width(), 1}, channel,
                  [&, row = rowOf(blend, y - reached.top())](int x, int) { return row[x - reached.left()]; });
}

} // namespace toon
