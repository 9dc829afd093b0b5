#pragma once

#include "core/export/export_plan.h"
#include "core/shadergen/program.h"

namespace toon {

/// A folder of shaders for OpenGL 3.3 and WebGL 2, textures, the mesh, and the manifest that docs/export-glsl.md
/// describes.
void planGlsl(const ExportSource& source, std::vector<Program>&& programs, ExportPlan& plan);

} // namespace toon
