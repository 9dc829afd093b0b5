#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

struct aiScene;

namespace toon {

/// Each of the scene's materials, in order, as an instance of builtin:mtoon. These formats do not say which space
/// their colours are in: most programs write sRGB, but Blender writes linear ones.
std::vector<MaterialSlot> readAssimpMaterials(const aiScene& scene, const QString& modelPath, bool hasLinearColors,
                                              Loading& loading);

} // namespace toon
