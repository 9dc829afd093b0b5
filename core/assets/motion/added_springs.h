#pragma once

#include "core/assets/model.h"
#include "core/assets/motion/motion.h"

namespace toon {

/// The file's springs at the model's present scale, and those of the chains that the artist has added, which replace
/// the file's on the same bones. Added ones meet capsules that are fitted to the rest of the body.
Springs springsOf(const Model& model, const Physics& physics);

} // namespace toon
