#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

inline const QStringList modelSuffixes{"glb", "gltf", "vrm", "fbx", "pmx", "obj", "dae", "ply", "stl"};

/// Reads a model file or makes a "builtin:" mesh. Throws InputError, and Cancelled if `loading` is.
std::shared_ptr<const Model> loadModel(const QString& reference, Loading& loading);
std::shared_ptr<const Model> loadModel(const QString& reference);

} // namespace toon
