#pragma once

#include "core/export/export_plan.h"

namespace toon {

/// For each material NAME.tres and its shaders, with the outline as the next pass, and a shared textures/ folder.
void planGodot(const ExportSource& source, ExportPlan& plan);

} // namespace toon
