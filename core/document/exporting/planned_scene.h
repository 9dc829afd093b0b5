#pragma once

#include "core/export/export_plan.h"
#include "core/render/scene.h"

namespace toon {

/// The model file of a glTF export, read back as any other would be. Nothing is written to the plan's folder, and any
/// thread may call it. Throws InputError.
Scene plannedScene(const ExportPlan& plan);

} // namespace toon
