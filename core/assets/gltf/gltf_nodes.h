#pragma once

#include "core/assets/gltf/gltf_primitive.h"

namespace toon {

/// What has become of each of a glTF file's nodes, by its index there.
struct GltfNodes {
    std::vector<GltfBinding> bindings;
    std::vector<int> meshes;                    ///< -1 for a node that shows none.
    std::map<int, std::vector<uint32_t>> skins; ///< Holds the bindings' joints.

    /// Null if there is no such node. VRM exporters leave such references behind, and players pass over them.
    const GltfBinding* find(int node) const {
        return node >= 0 && size_t(node) < bindings.size() ? &bindings[node] : nullptr;
    }
};

} // namespace toon
