#pragma once

#include "core/assets/gltf/gltf_accessor.h"

#include <map>

namespace toon {

inline constexpr const char* dracoExtension = "KHR_draco_mesh_compression";
inline constexpr const char* meshoptExtension = "EXT_meshopt_compression";

struct DecodedPrimitive {
    std::map<QString, GltfAccessor> attributes;
    std::vector<uint32_t> triangles;
};

// Both throw InputError.

DecodedPrimitive decodeDraco(const GltfFile& file, const JsonReader& primitive);
/// The bytes of a buffer view, from those that its `extension` points to.
QByteArray decodeMeshopt(const JsonReader& extension, QByteArrayView compressed);

} // namespace toon
