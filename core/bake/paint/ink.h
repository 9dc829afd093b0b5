#pragma once

#include "core/bake/paint/map_texels.h"
#include "core/bake/paint/stroke.h"

#include <functional>
#include <optional>

namespace toon {

/// A texel's new value, from the one that it had before the stroke, the one that an eraser brings back, and how much
/// of it the stroke covers.
using Ink = std::function<int(int before, int original, float cover)>;

// Values run from 0 to 1. With none, these erase.
Ink blendingInk(std::optional<float> value, float opacity);
/// For ids, where a value between two others means something else again.
Ink solidInk(std::optional<float> value);

/// The material id that shaders/nodes/shading/row-shade.glsl reads as this row.
float packedRowId(int row);
float plainRowId(int row, int rowCount);

/// Brings `map` up to date with what `stroke` has freshly covered. The three images are of one size.
void layInk(QImage& map, Channel channel, const QImage& before, const QImage& original, Stroke& stroke, const Ink& ink);

} // namespace toon
