#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

/// Reads a .gltf, a .glb or a .vrm of either version. Throws InputError and Cancelled.
Model readGltfModel(const QString& path, Loading& loading);

} // namespace toon
