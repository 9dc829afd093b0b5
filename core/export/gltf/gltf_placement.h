#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/placement.h"

namespace toon {

/// Hangs the file's default scene from a new node that turns and scales it.
void applyPlacement(GltfFile& file, const Placement& placement);

} // namespace toon
