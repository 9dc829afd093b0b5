#include "core/material/ramps/ramp.h"

#include <QFloat16>
#include <glm/glm.hpp>

#include <algorithm>

namespace toon {
namespace {

glm::vec4 toSpace(const RampStop& stop, BlendSpace space) {
    switch (space) {
    case BlendSpace::Linear:
        return {stop.color.linear(), stop.alpha};
    case BlendSpace::Oklab:
        return {linearToOklab(stop.color.linear()), stop.alpha};
    case BlendSpace::Hsv:
        return {rgbToHsv(stop.color.srgb), stop.alpha};
    case BlendSpace::Srgb:
        break;
    }
    return {stop.color.srgb, stop.alpha};
}

glm::vec3 toSrgb(glm::vec3 value, BlendSpace space) {
    switch (space) {
    case BlendSpace::Linear:
        return Color::fromLinear(value).srgb;
    case BlendSpace::Oklab:
        return Color::fromLinear(oklabToLinear(value)).srgb;
    case BlendSpace::Hsv:
        return hsvToRgb(value);
    case BlendSpace::Srgb:
        break;
    }
    return value;
}

/// Moves a hue to within half a turn of its neighbour's. Grey has no hue, and borrows it.
void alignHue(glm::vec4& hsv, const glm::vec4& neighbour) {
    hsv.x = hsv.y == 0.0f ? neighbour.x : hsv.x + std::round(neighbour.x - hsv.x);
}

/// The slope at a stop that keeps a cubic from overshooting (Fritsch and Butland, 1984).
glm::vec4 monotoneSlope(glm::vec4 before, glm::vec4 after) {
    glm::vec4 slope(0.0f);
    for (int i = 0; i < 4; ++i)
        if (before[i] * after[i] > 0.0f)
            slope[i] = 2.0f * before[i] * after[i] / (before[i] + after[i]);
    return slope;
}

/// The rise from `end` to the stop beyond it, scaled to a segment of `length`. Zero where the ramp ends or jumps.
glm::vec4 riseBeyond(const Gradient& gradient, int end, int direction, glm::vec4 endValue, BlendSpace space,
                     float length) {
    const int beyond = end + direction;
    if (beyond < 0 || beyond >= int(gradient.size()))
        return glm::vec4(0.0f);
    const float run = gradient[beyond].position - gradient[end].position;
    if (run == 0.0f || gradient[std::min(end, beyond)].interpolation == Interpolation::Constant)
        return glm::vec4(0.0f);
    glm::vec4 value = toSpace(gradient[beyond], space);
    if (space == BlendSpace::Hsv)
        alignHue(value, endValue);
    return (value - endValue) * length / run;
}

glm::vec4 blendSegment(const Gradient& gradient, int index, float position) {
    const RampStop& stop = gradient[index];
    const float length = gradient[index + 1].position - stop.position;
    const float along = (position - stop.position) / length;
    const float t = along < stop.midpoint ? 0.5f * along / stop.midpoint
                                          : 0.5f + 0.5f * (along - stop.midpoint) / (1.0f - stop.midpoint);
    glm::vec4 from = toSpace(stop, stop.space);
    glm::vec4 to = toSpace(gradient[index + 1], stop.space);
    if (stop.space == BlendSpace::Hsv) {
        alignHue(to, from);
        alignHue(from, to);
    }
    glm::vec4 value = glm::mix(from, to, stop.interpolation == Interpolation::Linear ? t : t * t * (3.0f - 2.0f * t));
    if (stop.interpolation == Interpolation::Spline) {
        const glm::vec4 startSlope =
            monotoneSlope(riseBeyond(gradient, index, -1, from, stop.space, length), to - from);
        const glm::vec4 endSlope = monotoneSlope(to - from, riseBeyond(gradient, index + 1, 1, to, stop.space, length));
        value += t * (1.0f - t) * ((1.0f - t) * startSlope - t * endSlope);
    }
    return {glm::max(toSrgb(value, stop.space), 0.0f), value.a};
}

} // namespace

bool Ramp::hasCoolRows() const {
    return std::ranges::any_of(rows, [](const RampRow& row) { return row.cool.has_value(); });
}

glm::vec4 sampleGradient(const Gradient& gradient, float position) {
    const auto next = std::ranges::upper_bound(gradient, position, {}, &RampStop::position);
    const auto stop = next == gradient.begin() ? next : next - 1;
    if (stop == next || next == gradient.end() || stop->interpolation == Interpolation::Constant)
        return {stop->color.srgb, stop->alpha};
    return blendSegment(gradient, int(stop - gradient.begin()), position);
}

bool RampTexels::exceedsWhite() const {
    return std::ranges::any_of(texels, [](glm::vec4 texel) { return std::max({texel.r, texel.g, texel.b}) > 1.001f; });
}

QByteArray RampTexels::linearHalves() const {
    constexpr float largestHalf = 65504.0f;
    std::vector<glm::vec4> linear(texels.size());
    std::ranges::transform(texels, linear.begin(), [](const glm::vec4& texel) {
        return glm::min(glm::vec4(Color{texel}.linear(), texel.a), float(largestHalf));
    });
    const auto channels = 4 * qsizetype(linear.size());
    QByteArray halves(channels * qsizetype(sizeof(qfloat16)), Qt::Uninitialized);
    qFloatToFloat16(reinterpret_cast<qfloat16*>(halves.data()), &linear.front().x, channels);
    return halves;
}

RampTexels bakeRamp(const Ramp& ramp, int width) {
    RampTexels baked{width, 0, {}, ramp.hasCoolRows()};
    const auto bake = [&](const Gradient& gradient) {
        for (int x = 0; x < width; ++x)
            baked.texels.push_back(sampleGradient(gradient, (float(x) + 0.5f) / float(width)));
        ++baked.height;
    };
    for (const RampRow& row : ramp.rows)
        bake(row.warm);
    if (ramp.hasCoolRows())
        for (const RampRow& row : ramp.rows)
            bake(row.cool ? *row.cool : row.warm);
    return baked;
}

} // namespace toon
