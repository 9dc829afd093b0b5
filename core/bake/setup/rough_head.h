#pragma once

#include "core/bake/setup/slot_paint.h"

namespace toon {

/// Where to look for a face: around the head bone or, where no bone is called that, around the topmost patch of skin.
/// Nothing if there is neither.
std::optional<HeadFrame> roughHead(const Model& model, const std::vector<SlotPaint>& paints);

} // namespace toon
