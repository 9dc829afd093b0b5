#pragma once

#include "core/assets/gltf/gltf_nodes.h"

namespace toon {

void readGltfAnimations(const GltfFile& file, const GltfNodes& nodes, ModelBuilder& builder);

} // namespace toon
