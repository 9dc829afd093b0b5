#pragma once

#include "core/material/resolved_material.h"

namespace toon {

// Materials that show something about another. Each is an ordinary graph, made of the part of the original that it
// needs and a node from shaders/nodes/inspection, so the renderer knows nothing of them.

enum class ViewMode { Shaded, BaseColor, Normals, ShadowMask, RampPosition, Uvs, Wireframe };

/// Not for Shaded.
Material viewModeMaterial(const ResolvedMaterial& material, ViewMode mode);
/// What an output carries, unlit. For an output node, the finished material.
Material pinPreviewMaterial(const ResolvedMaterial& material, const Link& output);

/// Encodes in each pixel where it reads the ramp of `rampNode`. With no such node, the material only hides others.
Material rampFieldMaterial(const ResolvedMaterial& material, const QString& rampNode);

struct RampReading {
    int row;
    float position;
};
/// From the bytes of such a pixel.
std::optional<RampReading> decodeRampField(int red, int green, int blue);

} // namespace toon
