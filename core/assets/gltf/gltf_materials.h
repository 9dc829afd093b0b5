#pragma once

#include "core/assets/model.h"

namespace toon {

class GltfFile;

/// Each of the file's materials, in order, as an instance of builtin:mtoon or builtin:pbr; then one for primitives that
/// name none.
std::vector<MaterialSlot> readGltfMaterials(const GltfFile& file);

} // namespace toon
