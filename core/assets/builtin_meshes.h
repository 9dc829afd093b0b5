#pragma once

#include "core/assets/model.h"

namespace toon {

inline const QStringList builtinMeshNames{"shaderball", "sphere", "cube", "cylinder", "plane", "torus"};

/// A mesh of one slot that fits a one-metre cube around the origin; nothing if there is none of that name.
std::optional<Model> builtinMesh(const QString& name);

} // namespace toon
