#pragma once

#include "core/bake/setup/slot_paint.h"

namespace toon {

struct FoundFace {
    int slot = 0;
    glm::vec3 tone; ///< In sRGB.
    HeadFrame head; ///< Fitted to the face alone, whatever hair or hat is around it.
    float chin;     ///< In head radii below its centre.
};

/// Looks at the front of the head for the slot that the cheeks belong to. `roles` are, by slot, what names or the
/// artist say. A prop and an animal on all fours have no face.
std::optional<FoundFace> findFace(const Character& character, const std::vector<SlotPaint>& paints,
                                  const std::vector<std::optional<Role>>& roles);

} // namespace toon
