#pragma once

#include "core/assets/model.h"

struct aiScene;

namespace toon {

/// Each of the scene's materials, in order, as an instance of builtin:mtoon.
std::vector<MaterialSlot> readAssimpMaterials(const aiScene& scene, const QString& modelPath);

} // namespace toon
