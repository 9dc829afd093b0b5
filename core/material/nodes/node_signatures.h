#pragma once

#include "core/material/nodes/node_definition.h"

namespace toon {

/// What a parameter of a node's function is named after. The first match wins: an input pin, a function defined
/// earlier in the file, a scene input.
using ParameterSource = std::variant<std::monostate, const InputPin*, const ShaderDeclaration*, const SceneInput*>;

ParameterSource sourceOf(const QString& parameter, const ShaderDeclaration& function, const NodeDefinition& node);

/// Throws InputError unless every output has a function whose parameters can all be supplied, with matching types.
void checkSignatures(const NodeDefinition& node);

} // namespace toon
