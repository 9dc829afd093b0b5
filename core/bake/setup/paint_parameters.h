#pragma once

#include "core/material/resolved_material.h"

namespace toon {

/// What belongs to the model and not to its look: its maps, each with the settings that say how to read it, its tint
/// and how it is cut out.
Parameters paintParameters(const ResolvedMaterial& material);

} // namespace toon
