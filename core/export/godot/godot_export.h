#pragma once

#include "core/export/export_plan.h"
#include "core/shadergen/program.h"

namespace toon {

/// For each material NAME.tres and a shader per pass; the textures; and the scenes that show them.
void planGodot(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan);

} // namespace toon
