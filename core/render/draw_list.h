#pragma once

#include "core/render/material_store.h"

namespace toon {

using GpuMaterials = std::vector<std::shared_ptr<const GpuMaterial>>;

struct Draw {
    const MeshPart* part;
    const GpuMaterial* material;
    Pass pass;
};

/// Solid surfaces, then their outlines, which they mostly hide. Then blended ones: those that write depth first, each
/// kind by its queue offset and then from far to near, which is MToon's order.
std::vector<Draw> colorDraws(const Model& model, const GpuMaterials& materials, const glm::mat4& modelToView);
std::vector<Draw> shadowDraws(const Model& model, const GpuMaterials& materials);

/// Into the bound framebuffer, from the bound mesh.
void submit(const std::vector<Draw>& draws);

} // namespace toon
