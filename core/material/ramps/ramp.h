#pragma once

#include "core/base/color.h"

#include <glm/vec4.hpp>

#include <optional>
#include <vector>

namespace toon {

enum class Interpolation { Constant, Linear, Smooth, Spline };
enum class BlendSpace { Srgb, Linear, Oklab, Hsv };

/// A colour at a position. The other members shape the segment that runs from here to the next stop.
struct RampStop {
    float position = 0.0f;
    Color color;
    float alpha = 1.0f;
    Interpolation interpolation = Interpolation::Linear;
    BlendSpace space = BlendSpace::Srgb;
    float midpoint = 0.5f; ///< Where along the segment the blend is half done.

    bool operator==(const RampStop&) const = default;
};

/// Never empty, and sorted by position.
using Gradient = std::vector<RampStop>;

struct RampRow {
    QString name;
    Gradient warm{{0.0f, Color{glm::vec3(0.0f)}}, {1.0f, Color{glm::vec3(1.0f)}}};
    std::optional<Gradient> cool;

    bool operator==(const RampRow&) const = default;
};

struct Ramp {
    static constexpr int mostRows = 64;
    static constexpr int mostStops = 1024;

    std::vector<RampRow> rows{RampRow{}};
    QString unreadMembers;

    bool hasCoolRows() const;
    bool operator==(const Ramp&) const = default;
};

/// sRGB and alpha at `position`.
glm::vec4 sampleGradient(const Gradient& gradient, float position);

/// A ramp sampled at texel centres, as sRGB and alpha. Rows run in order; if any has a cool variant, a second block
/// of the same height holds those.
struct RampTexels {
    int width = 0;
    int height = 0;
    std::vector<glm::vec4> texels;
    bool hasCoolRows = false;

    bool exceedsWhite() const;
    /// The same as shaders read it: linear half floats.
    QByteArray linearHalves() const;
};

/// Shaders rely on this width; see shaders/include/ramp.glsl.
constexpr int rampAtlasWidth = 1024;

RampTexels bakeRamp(const Ramp& ramp, int width = rampAtlasWidth);

} // namespace toon
