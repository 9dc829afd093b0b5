#pragma once

#include "core/render/scene.h"

#include <span>

namespace toon {

struct MaterialVersion {
    const ResolvedMaterial* material;
    const SceneMaterial* previous; ///< The version that it replaces, if any.
};

/// prepareMaterial() for each, on all idle cores.
std::vector<std::shared_ptr<const SceneMaterial>> prepareMaterials(std::span<const MaterialVersion> versions,
                                                                   ImageCache& images);

} // namespace toon
