#pragma once

#include "core/assets/motion/motion.h"
#include "core/assets/placement.h"
#include "core/base/json_reader.h"

namespace toon {

// The members of a .toonlook that say how its model stands and moves. Each is written only as far as it differs from
// its default, and so may be null. Reading throws InputError.

Placement readPlacement(const JsonReader& reader);
Pose readPose(const JsonReader& reader);
Physics readPhysics(const JsonReader& reader);

Json placementToJson(const Placement& placement);
Json poseToJson(const Pose& pose);
Json physicsToJson(const Physics& physics);

} // namespace toon
