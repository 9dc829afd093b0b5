#pragma once

#include "core/shadergen/render_state.h"

namespace toon {

/// `pixelsPer1080` scales the slope bias to the picture. Colour is encoded by the framebuffer only while blending.
void applyState(const RenderState& state, float pixelsPer1080 = 1.0f);

/// No test, culling or blending, and every write on.
void resetState();

} // namespace toon
