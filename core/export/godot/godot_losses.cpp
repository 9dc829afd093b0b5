#include "core/export/godot/godot_losses.h"

#include "core/assets/model.h"
#include "core/export/godot/godot_modes.h"
#include "core/export/model/engine_basis.h"
#include "core/export/program_traits.h"
#include "core/material/node_view.h"

namespace toon {

namespace {

bool readsTangents(const EngineMaterial& material) {
    return material.program.reads("meshSmoothNormal") || material.program.reads("meshTangent");
}

class LossReporter {
public:
    LossReporter(const EngineMaterial& material, const GodotSharedNeeds& needs, ExportPlan& plan)
        : m_material(material), m_expanded(material.resolved->expanded()), m_program(material.program), m_needs(needs),
          m_plan(plan) {}

    void reportLighting() const {
        for (const QString& node : m_program.nonLinearLightNodes)
            approximate(nodeTitle(m_material, node), "Godot can only add lights, so it acts on each light alone.");
        if (findActive(m_expanded, "sky-light").get<float>("flatten") > 0.0f)
            approximate("Sky Light's Flatten", "Godot gives the ambient light only along the surface's normal.");
    }

    void reportState() const {
        for (const GodotPass& pass : godotPasses(m_material, m_needs)) {
            const GodotModes modes = godotModes(pass.state, pass.isLate);
            if (!modes.keepsBlend)
                approximate("Blend mode", "Godot can only mix, add, subtract or multiply; this one mixes.");
            if (!modes.keepsDepthTest)
                approximate("Depth test", "Godot's can only be the usual one, inverted or off.");
            if (!modes.keepsStencil)
                approximate("Stencil", "Godot's has no masks, and can only write its reference.");
            if (pass.color && pass.state.isBlended())
                approximate("Blending",
                            "The Compatibility renderer blends in sRGB, which shifts mixed colours a little.");
            if (pass.role.isEmpty() && pass.isLate && pass.state.castsShadows)
                lose(Loss::LeftOut, "Cast shadows",
                     "Godot counts a surface with this stencil or render state as transparent, and those cast none.");
        }
    }

    void reportTextures(const std::vector<EngineTexture>& textures) const {
        for (const auto& [sampler, index] : m_material.textures) {
            const EngineTexture& texture = textures[index];
            if (texture.image.isDeep && texture.colorSpace == ColorSpace::Linear)
                approximate("Depth of 16-bit maps",
                            "Godot imports them at 8 bits, so a shadow's edge moves in fine steps.");
            if (texture.colorSpace == ColorSpace::Srgb && texture.sampling.mipmaps != Filter::None)
                approximate("Texture filtering",
                            "Godot makes mipmaps in sRGB, so from afar fine detail is a little darker.");
        }
    }

    /// The hair and the face work with one set of values for all materials.
    void reportSharedValues() const {
        const NodeView shadow = findActive(m_expanded, "fringe-shadow");
        if (m_needs.fringeShift && m_program.reads("fringeCover") &&
            (!shadow || glm::vec2(shadow.get<float>("drop"), shadow.get<float>("swing")) != *m_needs.fringeShift))
            approximate("Fringe Shadow", "It falls where the first material with that node puts it.");
        if (m_needs.hasFringe && showsThroughHair(m_program) &&
            0.001f * findActive(m_expanded, "show-through-hair").get<float>("reach") != m_needs.eyeReach)
            approximate("Show Through Hair", "Its reach is not the shortest, so parts just behind the face may show.");
    }

    void reportWhatNeedsALook(const Model& shownOn) const {
        if (m_program.reads("fringeCover") || m_program.state.castsFringeShadow)
            lose(Loss::NeedsSetUp, "Fringe Shadow", "It takes passes on the hair and the face; export their look.");
        if (showsThroughHair(m_program))
            lose(Loss::NeedsSetUp, "Show Through Hair", "It takes a pass on the face too; export their look.");
        if (readsHead(m_program))
            lose(Loss::NeedsSetUp, "Head frame", "To follow a bone, put the mesh under a node with toon_character.gd.");
        if (m_program.reads("meshSmoothNormal") && hasCreases(shownOn, shownOn.indices))
            approximate("Outline", "On a mesh of your own it follows the normals, and opens at creases. Export a look, "
                                   "or bake outline normals.");
    }

private:
    void lose(Loss::Kind kind, const QString& feature, const QString& consequence) const {
        m_plan.lose(kind, feature, consequence, m_material.name);
    }
    void approximate(const QString& feature, const QString& consequence) const {
        lose(Loss::Approximated, feature, consequence);
    }

    const EngineMaterial& m_material;
    ResolvedMaterial m_expanded;
    const Program& m_program;
    const GodotSharedNeeds& m_needs;
    ExportPlan& m_plan;
};

} // namespace

void reportGodotLosses(const ExportSource& source, const EngineMaterials& all, const GodotSharedNeeds& needs,
                       ExportPlan& plan) {
    for (const EngineMaterial& material : all.materials) {
        const LossReporter reporter(material, needs, plan);
        reporter.reportLighting();
        reporter.reportState();
        reporter.reportTextures(all.textures);
        reporter.reportSharedValues();
        if (!source.isLook)
            reporter.reportWhatNeedsALook(*source.model);
    }
    if (source.isLook && source.lighting.castsShadows)
        plan.lose(Loss::Approximated, "Cast shadows",
                  "They are Godot's own. In the Compatibility renderer they brighten the picture unless the ambient "
                  "light is a plain colour.");
    if (source.isLook && !source.model->rig->bindVertices.empty() && std::ranges::any_of(all.materials, readsTangents))
        plan.lose(
            Loss::Approximated, "Outline normals",
            "The Compatibility renderer does not bend tangents, so a line may thin at a crease of a twisted limb.");
    if (source.isLook && std::ranges::count(source.lighting.extraLights, Light::Directional, &Light::kind) > 0)
        plan.lose(Loss::Approximated, "A second directional light", "Godot shades with each as if it were the sun.");
}

} // namespace toon
