#pragma once

#include "core/material/resolved_material.h"
#include "core/shadergen/program.h"

namespace toon {

enum class Purpose {
    Viewport, ///< No change of a number may change the code.
    Export,   ///< The code should read well, and keep each parameter apart.
};

/// Whatever validation has already reported is skipped: a faulty link reads as its pin's default.
/// Returns nothing where no program can be made, and adds the cause to `problems` unless the material's own hold it.
std::optional<Program> compileMaterial(const ResolvedMaterial& material, Purpose purpose, Diagnostics& problems);

} // namespace toon
