#pragma once

#include "core/assets/model_builder.h"

namespace toon {

/// A model in a Unity project is drawn with the .mat files that its .meta file assigns, and what the model itself says
/// is then often stale. Puts those in place of `materials`: MToon 1.0 whole, and any other by its common properties.
void adoptUnityMaterials(std::vector<MaterialSlot>& materials, ModelBuilder& builder);

} // namespace toon
