#pragma once

#include "core/bake/openness.h"

namespace toon {

struct OcclusionSettings {
    QSize size{1024, 1024};
    std::optional<float> reach; ///< Metres; by default a twentieth of the model's diagonal.
    int rays = OpennessSettings().rays;
    TextureRef layout; ///< Whose UV set and tiling the map is for.
};

struct OcclusionMap {
    QImage image; ///< 8-bit grey, linear and padded; white is open.
    /// How many surfaces share a texel, on average. The most open one is baked, so that none is wrongly dark.
    float layers = 0.0f;

    /// Mirrored halves make two layers, and are mostly alike.
    bool overlaps() const { return layers > 2.5f; }
};

/// Ambient occlusion of these slots in the rest pose, laid on their UVs. `coverages` has one for each of the model's
/// slots. Throws InputError if the UVs cover nothing, and Cancelled.
OcclusionMap bakeOcclusion(const Model& model, const std::set<int>& slots, std::vector<Coverage> coverages,
                           const OcclusionSettings& settings, Progress& progress);

} // namespace toon
