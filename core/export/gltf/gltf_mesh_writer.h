#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/model.h"

namespace toon {

/// A glTF file with the model's triangles in their rest pose. Material i, not written yet, is slot i's.
GltfFile gltfFromMesh(const Model& model, const QString& name);

} // namespace toon
