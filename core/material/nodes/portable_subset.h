#pragma once

#include "core/material/nodes/shader_module.h"

namespace toon {

/// Throws InputError at the first thing that GLSL accepts but HLSL or Godot's language would refuse or read otherwise.
void checkPortable(const ShaderDeclaration& declaration, const QString& file);

/// Whether any target language keeps this word for a keyword, type or built-in function.
bool isReservedWord(const QString& word);

} // namespace toon
