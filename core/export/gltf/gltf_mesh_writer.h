#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/model.h"
#include "core/base/lookup.h"

namespace toon {

/// A glTF file with the model's triangles in their rest pose. Material i, not written yet, is slot i's.
GltfFile gltfFromMesh(const Model& model, const QString& name);
/// Adds the model's vertex colours to a file that gltfFromMesh() made of it.
void addVertexColors(GltfFile& file, const Model& model);

/// Adds an accessor of `count` vectors, each of `width` floats, and returns its index.
int addAttribute(GltfFile& file, const float* first, size_t count, int width);

template <typename T>
int addAttribute(GltfFile& file, std::span<const Vertex> vertices, T Vertex::*member) {
    const auto values = membersOf<std::vector<T>>(vertices, member);
    return addAttribute(file, &values.front().x, values.size(), T::length());
}

} // namespace toon
