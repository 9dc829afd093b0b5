#pragma once

#include "core/render/material_store.h"

namespace toon {

using GpuMaterials = std::vector<std::shared_ptr<const GpuMaterial>>;

struct Draw {
    const MeshPart* part;
    const GpuMaterial* material;
    Pass pass;
};

struct ColorDraws {
    /// Layer by layer: surfaces, then their outlines, which they mostly hide.
    std::vector<Draw> solid;
    /// Overlays on those. Then blended surfaces: those that write depth first, each kind by its queue offset and then
    /// from far to near, which is MToon's order. What shows through hair follows the last hair and the last
    /// surface that writes depth.
    std::vector<Draw> blended;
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
