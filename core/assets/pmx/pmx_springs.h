#pragma once

#include "core/assets/pmx/pmx_file.h"

namespace toon {

/// Stands in for the file's rigid body simulation: a simulated body makes its bone a spring, limited to the swing that
/// its joint allows, and a body that follows its bone becomes a collider. `boneOf` maps the file's bones to the rig's.
Springs approximateSprings(const PmxFile& file, const Rig& rig, const std::vector<int>& boneOf);

} // namespace toon
