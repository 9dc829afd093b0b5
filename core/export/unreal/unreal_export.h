#pragma once

#include "core/export/export_plan.h"
#include "core/shadergen/program.h"

namespace toon {

/// A manifest with the shader code, textures and mesh that it names, and the editor plugin that makes assets of them.
void planUnreal(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan);

} // namespace toon
