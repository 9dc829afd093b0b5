#pragma once

#include "core/assets/model_builder.h"
#include "core/base/json_reader.h"

#include <span>

namespace toon {

class GltfFile;

/// Where a node's mesh goes in the rig.
struct GltfBinding {
    int bone = 0;
    std::span<const uint32_t> joints; ///< For each joint of its skin.
    std::vector<int> morphs;          ///< For each morph target.
};

/// From the accessors' counts alone. Points and lines have none.
size_t countTriangles(const JsonReader& root, const JsonReader& primitive);

/// Takes only the vertices that the triangles use, since many primitives may share one buffer. Throws InputError.
SourceMesh readPrimitive(const GltfFile& file, const JsonReader& primitive, const GltfBinding& binding, int material);
/// Where in the accessors each of those vertices is, for a primitive that has normals.
std::vector<uint32_t> usedVertices(const GltfFile& file, const JsonReader& primitive);

} // namespace toon
