#pragma once

#include "core/assets/gltf/gltf_nodes.h"
#include "core/assets/model_builder.h"

namespace toon {

/// Adds the expressions of VRM 1.0, or the blend shape groups of 0.x, ahead of the rig's plain morphs. Switches on
/// what they need in `materials`.
void readVrmExpressions(const JsonReader& root, const GltfNodes& nodes, ModelBuilder& builder,
                        std::vector<MaterialSlot>& materials);

} // namespace toon
