#include "core/export/unreal/unreal_losses.h"

#include "core/export/program_traits.h"
#include "core/export/unreal/unreal_draw.h"

namespace toon {

namespace {

void reportDraw(const UnrealDraw& draw, const QString& material, ExportPlan& plan) {
    const RenderState& state = draw.state;
    if (state.stencil && !state.hasHairStencil()) // The hair's is reported as its nodes.
        plan.lose(Loss::LeftOut, "Stencil", "Unreal's materials have none, so the test always passes.", material);
    if (!blendTerms(state).isExact)
        plan.lose(Loss::Approximated, "Blending",
                  "Unreal's materials can add a colour and dim the background evenly, or else multiply it.", material);
    if (draw.blend == UnrealBlend::Dithered)
        plan.lose(Loss::Approximated, "Blend with Write depth",
                  "It is dithered, which Unreal's temporal anti-aliasing smooths out.", material);
    if (draw.isTranslucent() && draw.redraw == UnrealDraw::None && state.writesDepth && state.slopeBias == 0.0f)
        plan.lose(Loss::LeftOut, "Write depth",
                  "This blending, depth test or overlay is translucent in Unreal, so it hides nothing and casts no "
                  "shadow.",
                  material);
    if (draw.showsThroughHair())
        plan.lose(Loss::Approximated, "Show Through Hair",
                  "With no stencil, it also shows through a hand or a hat within reach.", material);
}

void reportInputs(const EngineMaterial& material, const ExportSource& source, ExportPlan& plan) {
    const Program& program = material.program;
    if (program.reads("lightShadow"))
        plan.lose(Loss::LeftOut, "Received shadows",
                  "Unreal tells a material nothing of shadows. It still casts them on the level.", material.name);
    if (std::ranges::any_of(program.steps, &Step::isSum))
        plan.lose(Loss::LeftOut, "Lights besides the sun", "Unreal tells a material of no other light.", material.name);
    for (const QString& node : nodesReading(material, "sceneDepth"))
        plan.lose(Loss::Approximated, node,
                  "Outlines count in Unreal's scene depth, so its width may differ a little beside them.",
                  material.name);
    for (const QString& node : nodesReading(material, "fringeCover"))
        plan.lose(Loss::Approximated, node,
                  "It is cast by whatever stands more than ToonHairGap clear of the skin: by a chin, but not by "
                  "close-lying hair.",
                  material.name);
    if (readsHead(program) && !source.isLook)
        plan.lose(Loss::NeedsSetUp, "Head frame", "Set the ToonHead parameters to where your mesh's head is.",
                  material.name);
    if (readsHead(program) && source.isLook && !source.head.bone.isEmpty())
        plan.lose(Loss::NeedsSetUp, "Head frame",
                  "It turns with the actor. To follow the head, a Blueprint copies the bone ToonHead to three "
                  "parameters on each tick, as the manual shows.",
                  material.name);
}

void reportMaterial(const EngineMaterial& material, const std::vector<UnrealDraw>& draws, const ExportSource& source,
                    ExportPlan& plan) {
    constexpr size_t mostTextures = 13; // Of 16 samplers, less those of the sky, the fog and the scene's depth.
    for (const UnrealDraw& draw : draws)
        reportDraw(draw, material.name, plan);
    reportInputs(material, source, plan);
    if (material.names.samplers.size() > mostTextures)
        plan.lose(Loss::NeedsSetUp, "More than 13 textures and ramps",
                  "Unreal may run out of samplers, and then shows its default material.", material.name);
    if (!source.isLook && draws.size() > 1)
        plan.lose(Loss::NeedsSetUp, "Outline, overlay or depth effects",
                  "Each is a further material. Make one your mesh's Overlay Material, or export a look, whose mesh "
                  "has a slot for each.",
                  material.name);
}

} // namespace

void reportUnrealLosses(const ExportSource& source, const EngineMaterials& all, ExportPlan& plan) {
    plan.lose(Loss::NeedsSetUp, "Exact colour",
              "The materials undo exposure, but not Unreal's tone mapping. In a Post Process Volume, set Tone Curve "
              "Amount, Expand Gamut and Blue Correction to 0.");
    for (const EngineMaterial& material : all.materials)
        reportMaterial(material, unrealDraws(material, all), source, plan);
    if (source.isLook && !source.lighting.panorama.isEmpty())
        plan.lose(Loss::NeedsSetUp, "Panorama",
                  "Ambient light comes from the level's Sky Light, so give that the image.");
    const auto isSorted = [&](int index) {
        const Program& program = all.materials[index].program;
        return program.state.isBlended() && !program.state.writesDepth;
    };
    if (std::ranges::count_if(source.slotMaterials, isSorted) > 1)
        plan.lose(Loss::Approximated, "Order of blended surfaces",
                  "Within one mesh, Unreal goes by Draw order and not by distance.");
}

} // namespace toon
