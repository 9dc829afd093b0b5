#include "core/material/ramps/ramp_edits.h"

#include "core/base/lookup.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>

namespace toon {
namespace {

bool isBanded(const Gradient& gradient) {
    return std::ranges::all_of(gradient,
                               [](const RampStop& stop) { return stop.interpolation == Interpolation::Constant; });
}

/// Rounded, so that files read well and an edit followed by its opposite gives back the number that was typed.
float tidyPosition(double position) {
    return float(std::round(std::clamp(position, 0.0, 1.0) * 1e6) / 1e6);
}

float mirrored(float position) {
    return tidyPosition(1.0 - position);
}

/// The nearest hex colour, unless it is beyond white.
Color tidied(const Color& color) {
    return std::max({color.srgb.r, color.srgb.g, color.srgb.b}) > 1.001f ? color : *Color::fromHex(color.hex());
}

/// Sorts, and returns where the stops at `indices` went.
std::set<int> sortFollowing(Gradient& gradient, const std::set<int>& indices) {
    std::vector<int> order(gradient.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return gradient[index].position; });
    const Gradient unsorted = gradient;
    std::set<int> moved;
    for (size_t i = 0; i < order.size(); ++i) {
        gradient[i] = unsorted[order[i]];
        if (indices.contains(order[i]))
            moved.insert(int(i));
    }
    return moved;
}

} // namespace

int insertStop(Gradient& gradient, float position) {
    position = tidyPosition(position);
    const auto next = std::ranges::upper_bound(gradient, position, {}, &RampStop::position);
    RampStop stop = next == gradient.begin() ? *next : *(next - 1);
    const glm::vec4 sampled = sampleGradient(gradient, position);
    stop.position = position;
    stop.color = tidied({sampled});
    stop.alpha = sampled.a;
    stop.midpoint = 0.5f;
    const auto inserted = gradient.insert(next, stop);
    return int(inserted - gradient.begin());
}

void removeStops(Gradient& gradient, const std::set<int>& indices) {
    for (auto index = indices.rbegin(); index != indices.rend() && gradient.size() > 1; ++index)
        gradient.erase(gradient.begin() + *index);
}

std::set<int> moveStops(Gradient& gradient, const std::set<int>& indices, float shift) {
    if (indices.empty())
        return {};
    shift = std::clamp(shift, -gradient[*indices.begin()].position, 1.0f - gradient[*indices.rbegin()].position);
    for (const int index : indices)
        gradient[index].position =
            shift == 0.0f ? gradient[index].position : tidyPosition(gradient[index].position + shift);
    return sortFollowing(gradient, indices);
}

std::set<int> pasteStops(Gradient& gradient, const Gradient& stops) {
    std::erase_if(gradient, [&](const RampStop& stop) { return findBy(stops, &RampStop::position, stop.position); });
    std::set<int> pasted;
    for (size_t i = 0; i < stops.size() && gradient.size() < Ramp::mostStops; ++i) {
        pasted.insert(int(gradient.size()));
        gradient.push_back(stops[i]);
    }
    return sortFollowing(gradient, pasted);
}

void flipGradient(Gradient& gradient) {
    Gradient flipped;
    // Walking right to left, each stop's segment is entered at its far end.
    for (int i = int(gradient.size()) - 1; i >= 0; --i) {
        const bool isLast = i + 1 == int(gradient.size());
        const RampStop& stop = gradient[i];
        RampStop entry = stop;
        entry.position = isLast ? 0.0f : mirrored(gradient[i + 1].position);
        entry.midpoint = mirrored(stop.midpoint);
        const bool followsStep = i == 0 || gradient[i - 1].interpolation == Interpolation::Constant;
        if (isLast ? followsStep : stop.interpolation == Interpolation::Constant) {
            entry.interpolation = Interpolation::Constant;
            flipped.push_back(entry);
        } else if (!isLast) {
            entry.color = gradient[i + 1].color;
            entry.alpha = gradient[i + 1].alpha;
            flipped.push_back(entry);
            // A blend needs its end colour, unless the next segment starts with it anyway.
            if (followsStep) {
                flipped.push_back(stop);
                flipped.back().position = mirrored(stop.position);
            }
        }
    }
    if (flipped.size() <= Ramp::mostStops)
        gradient = std::move(flipped);
}

void distributeStops(Gradient& gradient, const std::set<int>& indices) {
    if (indices.size() >= 3 && indices.size() < gradient.size()) {
        const float first = gradient[*indices.begin()].position;
        const float gap = (gradient[*indices.rbegin()].position - first) / float(indices.size() - 1);
        for (int i = 0; const int index : indices)
            gradient[index].position = tidyPosition(first + gap * float(i++));
        sortFollowing(gradient, {});
        return;
    }
    const size_t gaps = isBanded(gradient) ? gradient.size() : std::max<size_t>(gradient.size() - 1, 1);
    for (size_t i = 0; i < gradient.size(); ++i)
        gradient[i].position = tidyPosition(double(i) / double(gaps));
}

void makeBands(Gradient& gradient, int count) {
    // Blended first, or asking a banded ramp for more bands would only repeat its colours.
    Gradient source = gradient;
    if (isBanded(source)) {
        for (RampStop& stop : source)
            stop = {stop.position, stop.color, stop.alpha, Interpolation::Linear, BlendSpace::Oklab};
        distributeStops(source);
    }
    gradient.clear();
    for (int band = 0; band < count; ++band) {
        const glm::vec4 color = sampleGradient(source, float(band) / float(std::max(count - 1, 1)));
        gradient.push_back({tidyPosition(double(band) / count), tidied({color}), color.a, Interpolation::Constant});
    }
}

int deriveShades(Gradient& gradient, int index) {
    if (index == 0) {
        RampStop shade = gradient.front();
        shade.position = 0.0f;
        if (gradient.front().position == 0.0f)
            gradient.front().position = gradient.size() > 1 ? 0.5f * gradient[1].position : 0.5f;
        gradient.insert(gradient.begin(), shade);
        index = 1;
    }
    const float deepest = index == 1 ? 1.0f : 1.4f;
    for (int i = 0; i < index; ++i)
        gradient[i].color = shadeOf(gradient[index].color, deepest * float(index - i) / float(index));
    return index;
}

Color shadeOf(const Color& lit, float depth) {
    const glm::vec2 violet(0.02f, -0.045f);
    const glm::vec3 lab = linearToOklab(lit.linear());
    const float lightness = lab.x * std::pow(0.76f, depth);
    const glm::vec2 chroma = glm::vec2(lab.y, lab.z) * std::pow(0.92f, depth) + violet * depth * lab.x;
    return tidied(Color::fromLinear(glm::max(oklabToLinear({lightness, chroma}), 0.0f)));
}

} // namespace toon
