#include "core/export/godot/godot_modes.h"

#include "core/base/lookup.h"

#include <array>

namespace toon {

namespace {

struct BlendMode {
    Blend blend;
    const char* name;
    bool ignoresAlpha = false;
};

using enum BlendFactor;
constexpr std::array blendModes{
    BlendMode{{SourceAlpha, OneMinusSourceAlpha}, "blend_mix"},
    BlendMode{{One, OneMinusSourceAlpha}, "blend_premul_alpha"},
    BlendMode{{SourceAlpha, One}, "blend_add"},
    BlendMode{{One, One}, "blend_add", true},
    BlendMode{{SourceAlpha, One, BlendOperation::ReverseSubtract}, "blend_sub"},
    BlendMode{{One, One, BlendOperation::ReverseSubtract}, "blend_sub", true},
    BlendMode{{DestinationColor, Zero}, "blend_mul", true},
    BlendMode{{Zero, SourceColor}, "blend_mul", true},
};

void addBlend(const Blend& blend, GodotModes& modes) {
    const BlendMode* mode = findBy(blendModes, &BlendMode::blend, blend);
    modes.keepsBlend = mode != nullptr;
    modes.mixes = !mode || mode == &blendModes.front();
    modes.ignoresAlpha = mode && mode->ignoresAlpha;
    modes.render << (mode ? mode->name : "blend_mix");
}

bool isUsual(Comparison depthTest) {
    return depthTest == Comparison::LessEqual || depthTest == Comparison::Less || depthTest == Comparison::Equal;
}

void addDepthTest(Comparison test, GodotModes& modes) {
    if (test == Comparison::Always)
        modes.render << "depth_test_disabled";
    if (test == Comparison::Greater || test == Comparison::GreaterEqual)
        modes.render << "depth_test_inverted";
    modes.keepsDepthTest = test == Comparison::LessEqual || test == Comparison::Always || test == Comparison::Greater;
}

void addStencil(const Stencil& stencil, GodotModes& modes) {
    // In the order of Comparison. There is none for Never.
    static const QStringList comparisons{"always",    "always",           "less",   "less_or_equal", "equal",
                                         "not_equal", "greater_or_equal", "greater"};
    using enum StencilOperation;
    const QString comparison = comparisons.value(int(stencil.comparison), "always");
    if (comparison != "always")
        modes.stencil << "read";
    if (stencil.pass == Replace)
        modes.stencil << "write";
    if (stencil.depthFail == Replace)
        modes.stencil << "write_depth_fail";
    if (!modes.stencil.isEmpty())
        modes.stencil << "compare_" + comparison << QString::number(stencil.reference);
    const auto exists = [](StencilOperation operation) { return operation == Keep || operation == Replace; };
    modes.keepsStencil = exists(stencil.pass) && exists(stencil.depthFail) && stencil.fail == Keep &&
                         stencil.readMask == 255 && stencil.writeMask == 255 && stencil.comparison != Comparison::Never;
}

} // namespace

GodotModes godotModes(const RenderState& state, bool isLate) {
    GodotModes modes;
    modes.render << (state.cull == Cull::Front  ? "cull_front"
                     : state.cull == Cull::None ? "cull_disabled"
                                                : "cull_back");
    if (isLate)
        modes.render << (state.writesDepth ? "depth_draw_always" : "depth_draw_never");
    if (state.blend)
        addBlend(*state.blend, modes);
    addDepthTest(state.depthTest, modes);
    if (state.stencil)
        addStencil(*state.stencil, modes);
    return modes;
}

bool needsTransparentPass(const RenderState& state) {
    return state.isBlended() || !state.writesDepth || !isUsual(state.depthTest) ||
           (state.stencil && state.stencil->comparison != Comparison::Always);
}

} // namespace toon
