#pragma once

#include "core/shadergen/render_state.h"

#include <QStringList>

namespace toon {

/// A pass's state in the few words that Godot has for it.
struct GodotModes {
    QStringList render;
    QStringList stencil;
    bool mixes = true;
    bool ignoresAlpha = false; ///< Its blend mode is right only with an ALPHA of 1.
    // Where Godot has no equal, the nearest is taken.
    bool keepsBlend = true;
    bool keepsDepthTest = true;
    bool keepsStencil = true;
};

GodotModes godotModes(const RenderState& state, bool isLate);
/// Whether Godot can draw this only among its transparent objects.
bool needsTransparentPass(const RenderState& state);

} // namespace toon
