#pragma once

#include "core/shadergen/program.h"
#include "core/shadergen/shader_text.h"

namespace toon {

/// The piece of a material that one shader stage of one pass needs.
enum class MaterialPart {
    SurfacePixel,
    OutlinePixel,
    ShadowPixel, ///< Only alpha and cutoff.
    OutlineVertex,
};

/// The structs ToonInputs and ToonLight, with a member for each scene input.
QString inputStructs();

/// The code of a part for GLSL and HLSL hosts alike; the language's prelude in shaders/portable comes first.
///
/// It defines `void toonPixel(ToonInputs, out vec3 color, out float alpha, out float cutoff)`, or
/// `vec3 toonOffset(ToonInputs)` for the vertex part. The host defines TOON_LIGHT_COUNT and
/// `ToonLight toonLight(int, ToonInputs)`. Uniform i is toonValues[i] and sampler i is toonTexture<i>, so equal
/// structures give equal text.
ShaderText materialCode(const Program& program, MaterialPart part);

} // namespace toon
