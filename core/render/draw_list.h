#pragma once

#include "core/render/material_store.h"

namespace toon {

struct Draw {
    const MeshPart* part;
    const GpuMaterial* material;
    Pass pass;
};

/// In the order of sortForDrawing().
struct ColorDraws {
    std::vector<Draw> solid;
    std::vector<Draw> blended; ///< And overlays.
};
ColorDraws colorDraws(const Model& model, const GpuMaterials& materials, const glm::mat4& modelToView);

/// Of the parts whose slots `isWanted` picks, and whose materials have that pass.
std::vector<Draw> drawsIn(Pass pass, const Model& model, const GpuMaterials& materials,
                          const std::function<bool(int slot)>& isWanted = {});

/// With each material's own state, into the bound framebuffer, from the bound mesh.
void submitColor(const std::vector<Draw>& draws, float pixelsPer1080);
/// With the state that is set. Open meshes, such as hair cards, cast shadows from either side, so it culls only if
/// asked.
void submitDepth(const std::vector<Draw>& draws, bool culls, const std::function<void(const Draw&)>& prepare = {});

} // namespace toon
