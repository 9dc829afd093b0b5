#pragma once

#include "core/assets/model.h"

namespace toon {

/// A copy of `ball` that wears a typical patch of a slot's textures. A character's slots
/// share atlases, which wrapped whole around a ball would all look alike.
std::shared_ptr<const Model> ballForSlot(const Model& ball, const Model& model, int slot);

} // namespace toon
