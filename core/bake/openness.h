#pragma once

#include "core/bake/coverage.h"
#include "core/base/progress.h"

namespace toon {

/// A place to measure at.
struct Receiver {
    glm::vec3 position;
    glm::vec3 normal;     ///< That it is shaded by.
    glm::vec3 faceNormal; ///< Of its triangle.

    Receiver(const Model& model, const SurfacePoint& point);
};

struct OpennessSettings {
    float reach = 0.1f; ///< Metres. A surface at distance d blocks 1 - (d / reach)^2 of a ray.
    int rays = 256;     ///< For each receiver.
};

/// The cosine-weighted share of each receiver's sky that the model leaves open, from 0 to 1. All receivers use the same
/// directions, so there is no noise. `coverages` has one per slot. `report` is told the share done, and may throw.
std::vector<float> measureOpenness(const Model& model, const std::vector<Coverage>& coverages,
                                   const std::vector<Receiver>& receivers, const OpennessSettings& settings,
                                   const std::function<void(float done)>& report);

} // namespace toon
