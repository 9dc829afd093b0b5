#pragma once

#include "core/shadergen/program.h"

#include <algorithm>

namespace toon {

// What every engine's planner asks of a compiled material.

inline bool readsHead(const Program& program) {
    return std::ranges::any_of(program.sceneReads, [](const QString& input) { return input.startsWith("head"); });
}

inline bool readsInput(const Slice& slice, const char* input) {
    return std::ranges::count(slice.sceneInputs, findSceneInput(input) - sceneInputs.data()) > 0;
}

inline bool sumsLights(const Program& program, const Slice& slice) {
    return std::ranges::any_of(slice.steps, [&](int step) { return program.steps[step].isSum(); });
}

inline bool showsThroughHair(const Program& program) {
    return program.overlay && program.overlay->state.layer == Layer::BehindFringe;
}

/// Hair that eyes can show through only once blended surfaces are drawn.
inline bool isBlendedHair(const Program& program) {
    return program.state.layer == Layer::Fringe && program.state.isBlended();
}

/// Of a blended pass, for a shader that premultiplies its colour unless the material has a blend of its own.
inline Blend premultipliedBlend(const RenderState& state) {
    return state.blend.value_or(Blend{BlendFactor::One, BlendFactor::OneMinusSourceAlpha});
}

/// `words` are in the order of one of RenderState's enums. A custom node may offer more options than there are.
template <typename Enum>
const char* wordAmong(Enum value, std::initializer_list<const char*> words) {
    return std::data(words)[std::min(size_t(value), words.size() - 1)];
}

} // namespace toon
