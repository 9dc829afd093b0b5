#pragma once

#include "core/assets/model.h"

namespace toon {

/// How a humanoid stands, going by its head, hands and feet, whatever its file claims. It is the default
/// placement if the bones' names or places leave any doubt.
Placement stanceOfSkeleton(const Model& model);

} // namespace toon
