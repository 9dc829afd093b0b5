#pragma once

#include "core/export/engine_materials.h"

namespace toon {

/// Plans STEM.tscn, which is the model with its materials and the script that feeds the head axes, and STEM-demo.tscn,
/// which shows that under the look's lights. For a single material there is only the demo, on a sphere.
void planGodotScenes(const ExportSource& source, const std::vector<EngineMaterial>& materials, ExportPlan& plan);

} // namespace toon
