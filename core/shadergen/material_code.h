#pragma once

#include "core/shadergen/program.h"
#include "core/shadergen/shader_text.h"

namespace toon {

enum class Pass {
    Surface,
    Outline,
    Overlay,
    // These need only the cut-outs.
    Shadow,
    Depth,
    DepthNormals,
};
constexpr size_t passCount = 6;

/// Null for any pass but the outline and the overlay, and if the program has none.
const ExtraPass* extraPass(const Program& program, Pass pass);

/// The structs ToonInputs and ToonLight, with a member for each scene input.
QString inputStructs();

// The code of a pass for GLSL and HLSL hosts alike; the language's prelude in shaders/portable comes first. Uniform i
// is toonValues[i] and sampler i is toonTexture<i>, so equal structures give equal text.

/// Defines `void toonPixel(ToonInputs, out vec3 color, out float alpha, out float cutoff, out float opacity)`, where
/// `alpha` is the surface's and `opacity` the pass's own. The host defines TOON_LIGHT_COUNT,
/// `ToonLight toonLight(int, ToonInputs)` and the scene lookups.
ShaderText pixelCode(const Program& program, Pass pass);
/// Defines `void toonVertex(ToonInputs, out vec3 displacement, out vec3 offset)`. The first moves the surface, and the
/// second only this pass's copy of it.
ShaderText vertexCode(const Program& program, Pass pass);

} // namespace toon
