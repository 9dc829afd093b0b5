#include "core/render/draw_list.h"

#include "core/render/draw_order.h"
#include "core/render/gl_state.h"
#include "core/render/mesh_store.h"

namespace toon {
namespace {

void drawEach(const std::vector<Draw>& draws, const std::function<void(const Draw&)>& switchTo) {
    // A software driver fills no pixel before a flush, so its other threads would idle while this one does vertices.
    constexpr uint32_t indicesPerFlush = 3 * 8000;
    const bool flushes = isSoftwareDriver();
    uint32_t unflushed = 0;
    const Draw* previous = nullptr;
    for (const Draw& draw : draws) {
        if (!previous || previous->material != draw.material || previous->pass != draw.pass ||
            previous->part->slot != draw.part->slot) {
            switchTo(draw);
            draw.material->bind(draw.pass);
        }
        MeshStore::draw(*draw.part);
        previous = &draw;
        if (flushes && (unflushed += draw.part->indexCount) >= indicesPerFlush) {
            glFlush();
            unflushed = 0;
        }
    }
}

} // namespace

ColorDraws colorDraws(const Model& model, const GpuMaterials& materials, const glm::mat4& modelToView) {
    std::vector<ColorDraw> order;
    for (const Pass pass : {Pass::Surface, Pass::Outline, Pass::Overlay})
        for (const Draw& draw : drawsIn(pass, model, materials))
            order.push_back({draw.part, pass, &draw.material->state(Pass::Surface), &draw.material->state(pass)});
    sortForDrawing(order, modelToView);
    ColorDraws draws;
    for (const ColorDraw& draw : order)
        (draw.batch() == Batch::Solid ? draws.solid : draws.blended)
            .push_back({draw.part, materials[draw.part->slot].get(), draw.pass});
    return draws;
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
