#pragma once

#include "core/assets/gltf/gltf_nodes.h"
#include "core/assets/model_builder.h"

namespace toon {

/// Adds what moves bones by itself: the springs and colliders of either version of VRM, and 1.0's node constraints.
void readVrmPhysics(const JsonReader& root, const GltfNodes& nodes, ModelBuilder& builder);

} // namespace toon
