#pragma once

#include "core/assets/motion/rig.h"

namespace toon {

/// Moves the bones that follow others.
void applyConstraints(const Rig& rig, std::vector<Transform>& transforms);

} // namespace toon
