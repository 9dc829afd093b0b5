#include "core/export/unreal/unreal_draw.h"

#include "core/export/program_traits.h"

namespace toon {

namespace {

constexpr Blend over{BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha};

Blend blendOf(const RenderState& state) {
    return state.blend.value_or(state.isBlended() ? over : Blend());
}

bool readsBackground(BlendFactor factor) {
    return factor == BlendFactor::DestinationColor || factor == BlendFactor::OneMinusDestinationColor;
}

/// Without its part in the background's colour. The background is opaque.
QString termOf(BlendFactor factor) {
    return wordAmong(
        factor, {"1.0", "0.0", "color", "(1.0 - color)", "opacity", "(1.0 - opacity)", "0.0", "1.0", "1.0", "0.0"});
}

UnrealBlend blendModeOf(const UnrealDraw& draw) {
    const RenderState& state = draw.state;
    // An overlay has to come after its surface, and Unreal orders only what is translucent.
    const bool mayBeSolid = state.writesDepth && !draw.testsDepthItself() && draw.pass != Pass::Overlay;
    if (mayBeSolid && blendOf(state) == over)
        return UnrealBlend::Dithered;
    if (!mayBeSolid || state.isBlended())
        return blendTerms(state).onlyMultiplies() ? UnrealBlend::Modulate : UnrealBlend::Composite;
    const bool discards = state.alphaMode == AlphaMode::Mask || state.cull == Cull::Front || !draw.castsShadows();
    return discards ? UnrealBlend::Masked : UnrealBlend::Opaque;
}

UnrealDraw drawOf(Pass pass, const RenderState& state) {
    UnrealDraw draw{pass, state};
    draw.blend = blendModeOf(draw);
    return draw;
}

UnrealDraw::Redraw redrawOf(const EngineMaterial& material, const EngineMaterials& all) {
    const Program& program = material.program;
    const bool isFace = readsHead(program) && program.state.layer != Layer::Fringe;
    // A lone material goes on the user's mesh, which has no slot for a cover.
    if (isFace && all.materials.size() > 1 &&
        std::ranges::any_of(all.materials, showsThroughHair, &EngineMaterial::program))
        return UnrealDraw::Cover;
    return sliceOf(program, {program.color}).lookups.isEmpty() ? UnrealDraw::None : UnrealDraw::DepthEffects;
}

} // namespace

bool UnrealDraw::testsDepthItself() const {
    return (state.depthTest != Comparison::LessEqual && state.depthTest != Comparison::Less) || state.slopeBias != 0.0f;
}

QString UnrealDraw::suffix() const {
    if (pass == Pass::Surface)
        return std::array{"", "_Depth", "_Cover"}.at(redraw);
    return pass == Pass::Outline ? "_Outline" : "_Overlay";
}

std::pair<int, int> UnrealDraw::order(const Program& program) const {
    enum Batch { Solid, SolidExtra, Rims, ThroughHair, Covers, OverSolid, Blended };
    if (!isTranslucent())
        return {pass == Pass::Surface ? Solid : SolidExtra, 0};
    if (redraw != None)
        return {redraw == Cover ? Covers : Rims, 0};
    const bool isOverSolid = !program.state.isBlended() || program.state.layer == Layer::BehindFringe;
    return {showsThroughHair() ? ThroughHair : isOverSolid ? OverSolid : Blended, program.state.queueOffset};
}

std::vector<UnrealDraw> unrealDraws(const EngineMaterial& material, const EngineMaterials& all) {
    const Program& program = material.program;
    std::vector<UnrealDraw> draws{drawOf(Pass::Surface, program.state)};
    if (const UnrealDraw::Redraw redraw = redrawOf(material, all);
        redraw != UnrealDraw::None && !draws.front().isTranslucent())
        draws.push_back({Pass::Surface, program.state, UnrealBlend::Composite, redraw});
    for (const Pass pass : {Pass::Outline, Pass::Overlay})
        if (const ExtraPass* extra = extraPass(program, pass))
            draws.push_back(drawOf(pass, extra->state));
    return draws;
}

BlendTerms blendTerms(const RenderState& state) {
    const auto [source, destination, operation] = blendOf(state);
    const QString factor = termOf(source);
    BlendTerms terms{factor == "0.0" ? factor : factor == "1.0" ? "color" : "color * " + factor, termOf(destination)};
    if (readsBackground(source))
        terms.kept += source == BlendFactor::DestinationColor ? " + color" : " - color";
    terms.keepsByChannel = terms.kept.contains("color");
    terms.isExact = operation == BlendOperation::Add && !readsBackground(destination) &&
                    (!terms.keepsByChannel || terms.onlyMultiplies());
    return terms;
}

} // namespace toon
