#include "core/render/draw_list.h"

#include "core/render/gl_state.h"
#include "core/render/mesh_store.h"

namespace toon {
namespace {

enum Batch { Solid, SolidOverlay, BlendedWithDepth, Blended, ThroughHair };

Batch batchOf(const Draw& draw) {
    const RenderState& surface = draw.material->state(Pass::Surface);
    const bool isOverlay = draw.pass == Pass::Overlay;
    if (isOverlay && draw.material->state(draw.pass).layer == Layer::BehindFringe)
        return ThroughHair;
    // Even a blended brow has to be there before the hair is.
    if (!surface.isBlended() || surface.layer == Layer::BehindFringe)
        return isOverlay ? SolidOverlay : Solid;
    return surface.writesDepth ? BlendedWithDepth : Blended;
}

void drawEach(const std::vector<Draw>& draws, const std::function<void(const Draw&)>& switchTo) {
    const Draw* previous = nullptr;
    for (const Draw& draw : draws) {
        if (!previous || previous->material != draw.material || previous->pass != draw.pass ||
            previous->part->slot != draw.part->slot) {
            switchTo(draw);
            draw.material->bind(draw.pass);
        }
        MeshStore::draw(*draw.part);
        previous = &draw;
    }
}

} // namespace

ColorDraws colorDraws(const Model& model, const GpuMaterials& materials, const glm::mat4& modelToView) {
    std::vector<Draw> draws;
    for (const Pass pass : {Pass::Surface, Pass::Outline, Pass::Overlay})
        std::ranges::copy(drawsIn(pass, model, materials), std::back_inserter(draws));
    std::ranges::stable_sort(draws, {}, [&](const Draw& draw) {
        const RenderState& state = draw.material->state(Pass::Surface);
        const Batch batch = batchOf(draw);
        const int layer = batch == Solid ? int(state.layer) : 0;
        if (!state.isBlended())
            return std::tuple(batch, layer, 0, int(draw.pass), 0.0f, uint32_t(state.queueOffset + 9));
        const float nearness = (modelToView * glm::vec4(draw.part->bounds.center(), 1.0f)).z;
        return std::tuple(batch, layer, 1, state.queueOffset, nearness, draw.part->firstIndex);
    });
    // A veil or a sleeve that writes no depth can only cover what shows through hair by coming after it.
    const auto through = std::ranges::find(draws, ThroughHair, batchOf);
    const auto lastBelow = std::find_if(std::reverse_iterator(through), draws.rend(), [](const Draw& draw) {
        return batchOf(draw) != Blended || draw.material->state(Pass::Surface).layer == Layer::Fringe;
    });
    std::rotate(lastBelow.base(), through, draws.end());
    const auto split = std::ranges::find_if(draws, [](const Draw& draw) { return batchOf(draw) != Solid; });
    return {{draws.begin(), split}, {split, draws.end()}};
}

std::vector<Draw> drawsIn(Pass pass, const Model& model, const GpuMaterials& materials,
                          const std::function<bool(int slot)>& isWanted) {
    std::vector<Draw> draws;
    for (const MeshPart& part : model.parts)
        if (const GpuMaterial& material = *materials.at(part.slot);
            material.drawsIn(pass) && (!isWanted || isWanted(part.slot)))
            draws.push_back({&part, &material, pass});
    return draws;
}

void submitColor(const std::vector<Draw>& draws, float pixelsPer1080) {
    const auto drawsFrontLayer = [](const Draw& draw) { return draw.material->state(draw.pass).drawsFrontLayer; };
    const auto firstLayered = std::ranges::find_if(draws, drawsFrontLayer);
    const auto useOwnState = [&](const Draw& draw) { applyState(draw.material->state(draw.pass), pixelsPer1080); };
    drawEach({draws.begin(), firstLayered}, useOwnState);

    std::vector<Draw> layered;
    std::copy_if(firstLayered, draws.end(), std::back_inserter(layered), drawsFrontLayer);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    drawEach(layered, [&](const Draw& draw) {
        useOwnState(draw);
        glDepthMask(GL_TRUE);
    });
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    drawEach({firstLayered, draws.end()}, useOwnState);
    resetState();
}

void submitDepth(const std::vector<Draw>& draws, bool culls, const std::function<void(const Draw&)>& prepare) {
    drawEach(draws, [&](const Draw& draw) {
        applyState({.cull = culls ? draw.material->state(Pass::Surface).cull : Cull::None});
        if (prepare)
            prepare(draw);
    });
    resetState();
}

} // namespace toon
