#pragma once

#include "core/bake/setup/character.h"
#include "core/base/progress.h"

#include <set>

namespace toon {

/// A finished look for a character: an instance of its role's template for each slot.
struct CharacterSetUp {
    /// None where it was not asked for, or the texture is animated, which no role's template could carry on.
    std::vector<std::optional<Material>> materials;
    std::map<QString, Ramp> ramps; ///< That they share, by the bare file names that they refer to.
    std::optional<HeadFrame> head; ///< If there is a face.
};

/// Plans the materials of these slots, or of all if none is named. Throws Cancelled.
CharacterSetUp planSetUp(const Character& character, Progress& progress, const std::set<int>& slots = {});

} // namespace toon
