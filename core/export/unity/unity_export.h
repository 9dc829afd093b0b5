#pragma once

#include "core/export/export_plan.h"
#include "core/shadergen/program.h"

namespace toon {

void planUnity(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan);

} // namespace toon
