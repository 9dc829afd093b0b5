#include "core/export/godot/godot_passes.h"

#include "core/assets/model.h"
#include "core/export/godot/godot_modes.h"
#include "core/export/program_traits.h"
#include "core/material/node_view.h"
#include "core/shadergen/code_writer.h"

namespace toon {

namespace {

// Godot's stencil has no masks, so these are values and not bits.
constexpr int fringeShadowMark = 96;
constexpr int fringeMark = 128;

/// The order of late passes, as in core/render/draw_order.cpp. Each leaves room for a material's own draw order.
enum Priority {
    LateSolid = -118,
    LateOutline = -105,
    FringeCaster = -100,
    DepthRedraw = -99,
    FringeRedraw = -98,
    SolidOverlay = -80,
    BlendedWithDepth = -40,
    ThroughSolidHair = -20,
    Blended = 0,
    ThroughBlendedHair = 20,
};

Stencil where(Comparison comparison, int mark) {
    return {.reference = mark, .comparison = comparison};
}

bool colorReads(const Program& program, const char* lookup) {
    return sliceOf(program, {program.color}).lookups.contains(lookup);
}

bool overlap(const Bounds& a, const Bounds& b, float margin) {
    return glm::all(glm::lessThanEqual(a.min - margin, b.max)) && glm::all(glm::lessThanEqual(b.min - margin, a.max));
}

void findEyeOccluders(const ExportSource& source, const std::vector<EngineMaterial>& materials,
                      GodotSharedNeeds& needs) {
    const Model& model = *source.model;
    const auto materialOf = [&](const MeshPart& part) { return &materials[source.slotMaterials[part.slot]]; };
    Bounds eyes;
    std::optional<float> least;
    for (const MeshPart& part : model.parts) {
        if (!showsThroughHair(materialOf(part)->program))
            continue;
        eyes.include(part.bounds);
        const auto reach = findActive(materialOf(part)->resolved->expanded(), "show-through-hair").get<float>("reach");
        least = std::min(reach, least.value_or(reach));
    }
    needs.eyeReach = 0.001f * least.value_or(0.0f);
    for (const MeshPart& part : model.parts)
        if (const RenderState& state = materialOf(part)->program.state;
            least && state.layer == Layer::Body && state.writesDepth && overlap(part.bounds, eyes, needs.eyeReach))
            needs.eyeOccluders.insert(materialOf(part));
}

/// Hair marks where it is seen. Eyes need no mark: see addOccluder().
RenderState withOwnMarks(RenderState state) {
    if (state.hasHairStencil())
        state.stencil = state.layer == Layer::Fringe
                            ? std::optional(Stencil{.reference = fringeMark, .pass = StencilOperation::Replace})
                            : std::nullopt;
    return state;
}

class PassPlanner {
public:
    PassPlanner(const EngineMaterial& material, const GodotSharedNeeds& needs)
        : m_material(material), m_program(material.program), m_needs(needs) {}

    std::vector<GodotPass> plan() && {
        const GodotPass surface = godotSurfacePass(m_program);
        m_passes = {surface};
        if (m_program.outline)
            addOutline(surface, *m_program.outline);
        if (m_needs.readsDepth && surface.state.isBlended() && surface.state.writesDepth && !surface.state.blend)
            addSolidCore(surface);
        if (!surface.isLate && colorReads(m_program, "sceneDepth"))
            addRedraw(surface, "depth", "Draws again where the scene's depth matters, as on a depth rim.", DepthRedraw)
                .depth = GodotPass::WhereRead;
        if (m_needs.fringeShift && colorReads(m_program, "fringeCover"))
            addFringeReceiver(surface);
        if (m_needs.fringeShift && m_program.state.castsFringeShadow)
            addFringeCaster();
        if (m_needs.eyeOccluders.contains(&m_material))
            addOccluder({.literal = "TOON_VIEW_DIRECTION(VERTEX) * " + floatLiteral(m_needs.eyeReach)});
        if (m_program.overlay)
            addOverlay(surface, *m_program.overlay);
        return std::move(m_passes);
    }

private:
    void addOutline(const GodotPass& surface, const ExtraPass& outline) {
        GodotPass& pass = m_passes.emplace_back(surface);
        pass.role = "outline";
        pass.purpose = "The outline.";
        pass.state = withOwnMarks(outline.state);
        pass.state.castsShadows = false;
        pass.color = outline.color;
        pass.offset = outline.offset;
        pass.isHull = true;
        // A rim is measured from the surface's edge, so the hull must stay out of the depth texture.
        pass.isLate |= m_needs.readsDepth;
        pass.depth = pass.isLate ? GodotPass::Read : GodotPass::Unread;
        if (pass.isLate && !pass.state.isBlended())
            pass.priority = LateOutline + int(pass.state.layer);
    }

    void addSolidCore(const GodotPass& surface) {
        m_passes.push_back({.role = "core",
                            .purpose = "Puts the solid parts of this blended surface into the depth texture.",
                            .state = {.cull = surface.state.cull, .castsShadows = false},
                            .color = Operand{.literal = "splat3(0.0)"},
                            .leastAlpha = 0.998f,
                            .depth = GodotPass::Unread});
    }

    GodotPass& addRedraw(const GodotPass& surface, const QString& role, const QString& purpose, Priority priority) {
        GodotPass& pass = m_passes.emplace_back(surface);
        pass.role = role;
        pass.purpose = purpose;
        pass.state.stencil.reset();
        pass.depth = GodotPass::Read;
        if (!surface.state.isBlended()) {
            pass.state.writesDepth = false;
            pass.priority = priority;
        }
        pass.isLate = true;
        return pass;
    }

    void addFringeReceiver(const GodotPass& surface) {
        GodotPass& pass = addRedraw(surface, "under-fringe", "Draws again in the fringe's shadow.", FringeRedraw);
        pass.state.stencil = where(Comparison::Equal, fringeShadowMark);
        pass.isUnderFringe = true;
        if (surface.state.isBlended())
            m_passes.front().state.stencil = where(Comparison::NotEqual, fringeShadowMark);
    }

    /// No pass can read the hair's depth apart from the rest. Moving the hair instead of the lookup is the same.
    void addFringeCaster() {
        Stencil stencil = where(Comparison::Greater, fringeShadowMark);
        stencil.pass = StencilOperation::Replace;
        m_passes.push_back(
            {.role = "fringe-shadow",
             .purpose = "Marks where this hair's shadow falls.",
             .state =
                 {.alphaMode = m_program.state.alphaMode, .cull = Cull::None, .writesDepth = false, .stencil = stencil},
             .offset = Operand{.literal = "TOON_FRINGE_SHIFT(VERTEX, " + floatLiteral(m_needs.fringeShift->x) + ", " +
                                          floatLiteral(m_needs.fringeShift->y) + ')'},
             .leastAlpha = faintestDepth(),
             .priority = FringeCaster,
             .isLate = true});
    }

    /// As in the viewport's own depth passes.
    float faintestDepth() const { return m_program.state.alphaMode == AlphaMode::Blend ? 0.5f : 0.0f; }
    int throughHair() const { return m_needs.hasBlendedFringe ? ThroughBlendedHair : ThroughSolidHair; }

    /// Solid passes cannot read the stencil, so nothing can mark an eye as seen before the hair covers it. Instead, the
    /// face comes forward through the hair as far as the eye does, and hides of it what it hid before.
    void addOccluder(const Operand& offset) {
        m_passes.push_back({.role = "occluder",
                            .purpose = "Hides, of what shows through hair, the parts that lie behind this surface.",
                            .state = {.alphaMode = m_program.state.alphaMode,
                                      .cull = m_program.state.cull,
                                      .stencil = where(Comparison::Equal, fringeMark)},
                            .offset = offset,
                            .leastAlpha = faintestDepth(),
                            .priority = throughHair() - 1,
                            .isLate = true});
    }

    void addOverlay(const GodotPass& surface, const ExtraPass& overlay) {
        GodotPass pass{.role = "overlay",
                       .purpose = "The overlay pass.",
                       .state = overlay.state,
                       .color = overlay.color,
                       .opacity = overlay.opacity,
                       .offset = overlay.offset,
                       .priority =
                           surface.state.isBlended() ? surface.priority + 1 : SolidOverlay + surface.state.queueOffset,
                       .isLate = true};
        if (showsThroughHair(m_program)) {
            if (overlay.state.drawsFrontLayer)
                addOccluder(overlay.offset);
            pass.role = "through-hair";
            pass.purpose = "Shows through hair.";
            pass.state.stencil = where(Comparison::Equal, fringeMark);
            pass.priority = throughHair();
        }
        m_passes.push_back(std::move(pass));
    }

    const EngineMaterial& m_material;
    const Program& m_program;
    const GodotSharedNeeds& m_needs;
    std::vector<GodotPass> m_passes;
};

} // namespace

GodotPass godotSurfacePass(const Program& program) {
    GodotPass pass{.state = withOwnMarks(program.state), .color = program.color};
    const RenderState& state = pass.state;
    pass.isLate = needsTransparentPass(state);
    pass.depth = pass.isLate ? GodotPass::Read : GodotPass::Unread;
    // Without a depth prepass, hair has to come last for its mark to mean that it is seen.
    const int solid = state.layer == Layer::Fringe ? 20 : 0;
    const int blended = state.writesDepth ? BlendedWithDepth : Blended;
    pass.priority = state.queueOffset + (state.isBlended() ? blended : pass.isLate ? LateSolid : solid);
    return pass;
}

GodotSharedNeeds godotSharedNeeds(const ExportSource& source, const std::vector<EngineMaterial>& materials) {
    GodotSharedNeeds needs;
    const bool hasCaster =
        std::ranges::any_of(materials, [](const EngineMaterial& each) { return each.program.state.castsFringeShadow; });
    for (const EngineMaterial& material : materials) {
        const Program& program = material.program;
        needs.hasFringe |= program.state.layer == Layer::Fringe;
        needs.hasBlendedFringe |= isBlendedHair(program);
        needs.readsDepth |= program.reads("sceneDepth");
        if (hasCaster && !needs.fringeShift && program.reads("fringeCover")) {
            const ResolvedMaterial expanded = material.resolved->expanded();
            const NodeView node = findActive(expanded, "fringe-shadow");
            needs.fringeShift = {node.get<float>("drop"), node.get<float>("swing")};
        }
    }
    if (needs.hasFringe)
        findEyeOccluders(source, materials, needs);
    return needs;
}

std::vector<GodotPass> godotPasses(const EngineMaterial& material, const GodotSharedNeeds& needs) {
    return PassPlanner(material, needs).plan();
}

} // namespace toon
