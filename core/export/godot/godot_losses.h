#pragma once

#include "core/export/godot/godot_passes.h"

namespace toon {

void reportGodotLosses(const ExportSource& source, const EngineMaterials& all, const GodotSharedNeeds& needs,
                       ExportPlan& plan);

} // namespace toon
