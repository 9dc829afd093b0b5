#pragma once

#include "core/assets/model.h"

namespace toon {

inline const QStringList modelSuffixes{"glb", "gltf", "vrm", "fbx", "pmx", "obj", "dae", "ply", "stl"};

/// Reads a model file or makes a "builtin:" mesh. Throws InputError.
std::shared_ptr<const Model> loadModel(const QString& reference);

} // namespace toon
