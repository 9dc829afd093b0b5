#include "core/render/draw_list.h"

#include "core/render/mesh_store.h"

namespace toon {
namespace {

void addDraws(const Model& model, const GpuMaterials& materials, Pass pass, std::vector<Draw>& draws) {
    for (const MeshPart& part : model.parts)
        if (const GpuMaterial& material = *materials.at(part.slot); material.drawsIn(pass))
            draws.push_back({&part, &material, pass});
}

void applyState(const RenderState& state, Pass pass) {
    // Open meshes, such as hair cards, must cast shadows from either side.
    glSetEnabled(GL_CULL_FACE, pass == Pass::Outline || (pass == Pass::Surface && !state.doubleSided));
    glCullFace(pass == Pass::Outline ? GL_FRONT : GL_BACK);
    glSetEnabled(GL_BLEND, state.alphaMode == AlphaMode::Blend);
    glSetEnabled(GL_FRAMEBUFFER_SRGB, state.alphaMode == AlphaMode::Blend);
    glDepthMask(state.writesDepth);
}

} // namespace

std::vector<Draw> colorDraws(const Model& model, const GpuMaterials& materials, const glm::mat4& modelToView) {
    std::vector<Draw> draws;
    addDraws(model, materials, Pass::Surface, draws);
    addDraws(model, materials, Pass::Outline, draws);
    std::ranges::stable_sort(draws, {}, [&](const Draw& draw) {
        const RenderState& state = draw.material->state;
        if (state.alphaMode != AlphaMode::Blend)
            return std::tuple(0, int(draw.pass), 0.0f, uint32_t(state.queueOffset + 9));
        const float nearness = (modelToView * glm::vec4(draw.part->bounds.center(), 1.0f)).z;
        return std::tuple(state.writesDepth ? 1 : 2, state.queueOffset, nearness, draw.part->firstIndex);
    });
    return draws;
}

std::vector<Draw> shadowDraws(const Model& model, const GpuMaterials& materials) {
    std::vector<Draw> draws;
    addDraws(model, materials, Pass::Shadow, draws);
    return draws;
}

void submit(const std::vector<Draw>& draws) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const Draw* previous = nullptr;
    for (const Draw& draw : draws) {
        if (!previous || previous->material != draw.material || previous->pass != draw.pass) {
            applyState(draw.material->state, draw.pass);
            draw.material->bind(draw.pass);
        }
        MeshStore::draw(*draw.part);
        previous = &draw;
    }
    applyState({.doubleSided = true}, Pass::Surface);
    glDisable(GL_DEPTH_TEST);
}

} // namespace toon
