#include "core/export/glsl/glsl_frame.h"

#include "core/base/lookup.h"
#include "core/export/program_traits.h"
#include "core/render/draw_order.h"
#include "core/render/frame_uniforms.h"

namespace toon {
namespace {

constexpr std::array colorPassNames{"surface", "outline", "overlay"};

const char* glName(Comparison value) {
    return wordAmong(value, {"ALWAYS", "NEVER", "LESS", "LEQUAL", "EQUAL", "NOTEQUAL", "GEQUAL", "GREATER"});
}

const char* glName(BlendFactor value) {
    return wordAmong(value, {"ONE", "ZERO", "SRC_COLOR", "ONE_MINUS_SRC_COLOR", "SRC_ALPHA", "ONE_MINUS_SRC_ALPHA",
                             "DST_COLOR", "ONE_MINUS_DST_COLOR", "DST_ALPHA", "ONE_MINUS_DST_ALPHA"});
}

const char* glName(BlendOperation value) {
    return wordAmong(value, {"FUNC_ADD", "FUNC_SUBTRACT", "FUNC_REVERSE_SUBTRACT", "MIN", "MAX"});
}

const char* glName(StencilOperation value) {
    return wordAmong(value, {"KEEP", "ZERO", "REPLACE", "INCR", "DECR", "INVERT", "INCR_WRAP", "DECR_WRAP"});
}

Json stateOf(const RenderState& state, bool writesColor) {
    Json json{{"depthFunc", glName(state.depthTest)}, {"depthMask", state.writesDepth}, {"colorMask", writesColor}};
    if (state.cull != Cull::None)
        json["cullFace"] = state.cull == Cull::Front ? "FRONT" : "BACK";
    if (state.slopeBias != 0.0f)
        json["polygonOffset"] = {{"factor", toJson(-state.slopeBias)}, {"units", 0}, {"atHeight", 1080}};
    if (state.isBlended()) {
        const Blend blend = premultipliedBlend(state);
        json["blend"] = {
            {"color", Json::array({glName(blend.source), glName(blend.destination), glName(blend.operation)})},
            {"alpha", Json::array({"ONE", "ONE_MINUS_SRC_ALPHA", "FUNC_ADD"})}};
    }
    if (const std::optional<Stencil>& stencil = state.stencil)
        json["stencil"] = {{"func", glName(stencil->comparison)}, {"reference", stencil->reference},
                           {"readMask", stencil->readMask},       {"writeMask", stencil->writeMask},
                           {"fail", glName(stencil->fail)},       {"depthFail", glName(stencil->depthFail)},
                           {"pass", glName(stencil->pass)}};
    return json;
}

const RenderState* colorState(const Program& program, Pass pass) {
    const ExtraPass* extra = extraPass(program, pass);
    return extra ? &extra->state : pass == Pass::Surface ? &program.state : nullptr;
}

class StageWriter {
public:
    StageWriter(const ExportSource& source, const std::vector<EngineMaterial>& materials)
        : m_source(source), m_materials(materials) {
        // An engine finds a primitive by its material, so the parts of a slot are drawn as one.
        for (const MeshPart& part : source.model->parts) {
            MeshPart* whole = findBy(m_slots, &MeshPart::slot, part.slot);
            (whole ? *whole : m_slots.emplace_back(part)).bounds.include(part.bounds);
        }
    }

    Json write() const {
        Json stages = Json::array();
        for (const auto& [target, pass, input] :
             {std::tuple("shadowMap", "shadow", "lightShadow"), std::tuple("fringeDepth", "fringe", "fringeCover"),
              std::tuple("sceneDepth", "depth", "sceneDepth")}) {
            const auto reads = [name = input](const EngineMaterial& each) { return each.program.reads(name); };
            // Shadows also fall on the engine's own scenery.
            const bool isRead = std::ranges::any_of(m_materials, reads) || QLatin1String(pass) == "shadow";
            if (const Json draws = depthDraws(pass); isRead && (!draws.empty() || QLatin1String(pass) == "depth"))
                stages.push_back({{"target", target}, {"draws", draws}});
        }
        stages.push_back({{"target", "color"}, {"draws", colorDraws()}});
        return stages;
    }

private:
    const Program& programOf(const MeshPart& slot) const {
        return m_materials.at(m_source.slotMaterials.at(slot.slot)).program;
    }

    Json depthDraws(const QString& pass) const {
        Json draws = Json::array();
        for (const MeshPart& slot : m_slots)
            if (const std::vector<GlslPass> passes = glslPasses(programOf(slot)); findBy(passes, &GlslPass::name, pass))
                draws.push_back({{"slot", slot.slot}, {"pass", pass}});
        return draws;
    }

    Json colorDraws() const {
        std::vector<ColorDraw> order;
        for (const Pass pass : {Pass::Surface, Pass::Outline, Pass::Overlay})
            for (const MeshPart& slot : m_slots)
                if (const RenderState* state = colorState(programOf(slot), pass))
                    order.push_back({&slot, pass, &programOf(slot).state, state});
        sortForDrawing(order, glm::mat4(1.0f));

        const auto drawsFrontLayer = [](const ColorDraw& draw) { return draw.state->drawsFrontLayer; };
        const auto rankOf = [](const ColorDraw& draw) {
            return std::tuple(draw.surface->isBlended(), draw.batch(), draw.surface->queueOffset);
        };
        Json draws = Json::array();
        const auto firstLayered = std::ranges::find_if(order, drawsFrontLayer);
        int group = 0;
        for (auto draw = order.begin(); draw != order.end(); ++draw) {
            if (draw == firstLayered)
                for (auto layered = draw; layered != order.end(); ++layered)
                    if (drawsFrontLayer(*layered))
                        draws.push_back({{"slot", layered->part->slot}, {"pass", "overlayDepth"}});
            draws.push_back({{"slot", draw->part->slot}, {"pass", colorPassNames.at(size_t(draw->pass))}});
            if (draw->surface->isBlended()) {
                group += int(draw == order.begin() || rankOf(*draw) != rankOf(*(draw - 1)));
                draws.back()["sortGroup"] = group;
            }
        }
        return draws;
    }

    const ExportSource& m_source;
    const std::vector<EngineMaterial>& m_materials;
    std::vector<MeshPart> m_slots;
};

} // namespace

std::vector<GlslPass> glslPasses(const Program& program) {
    std::vector<GlslPass> passes;
    for (const Pass pass : {Pass::Surface, Pass::Outline, Pass::Overlay})
        if (const RenderState* state = colorState(program, pass))
            passes.push_back({colorPassNames.at(size_t(pass)), pass, stateOf(*state, true)});
    if (program.overlay && program.overlay->state.drawsFrontLayer) {
        passes.push_back({"overlayDepth", Pass::Overlay, stateOf(program.overlay->state, false)});
        passes.back().state["depthMask"] = true;
    }
    if (program.state.castsShadows) {
        passes.push_back({"shadow", Pass::Shadow, stateOf({.cull = Cull::None}, false)});
        passes.back().state["polygonOffset"] = {{"factor", toJson(shadowBias.x)}, {"units", toJson(shadowBias.y)}};
    }
    if (program.state.writesDepth)
        passes.push_back({"depth", Pass::Depth, stateOf({.cull = program.state.cull}, false)});
    if (program.state.castsFringeShadow)
        passes.push_back({"fringe", Pass::Depth, stateOf({.cull = Cull::None}, false)});
    return passes;
}

Json glslStages(const ExportSource& source, const std::vector<EngineMaterial>& materials) {
    return StageWriter(source, materials).write();
}

} // namespace toon
