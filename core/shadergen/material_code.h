#pragma once

#include "core/shadergen/hosted_writer.h"

namespace toon {

// The viewport's code for a pass, with its own declarations. A pass numbers only what it uses, so it keeps its text,
// and its compiled program, through any change to the rest of the material.

/// Indices into the program's own: toonValues[i] is uniforms[i], and toonTexture<i> is samplers[i].
struct PassResources {
    std::vector<int> uniforms;
    std::vector<int> samplers;
};
PassResources passResources(const Program& program, Pass pass);

/// Defines toonPixel().
ShaderText pixelCode(const Program& program, Pass pass);
/// Defines toonVertex().
ShaderText vertexCode(const Program& program, Pass pass);

} // namespace toon
