#pragma once

#include "core/material/nodes/scene_input.h"

namespace toon {

enum class GodotFunction { Vertex, Fragment, Light };

/// How one of a shader's three functions gets a scene input that does not depend on the light. Empty if it cannot,
/// which happens only in light().
QString godotInput(const SceneInput& input, GodotFunction function);

} // namespace toon
