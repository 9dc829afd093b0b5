#pragma once

#include "core/bake/paint/ink.h"

/// Masks are painted straight into the threshold map, where they cannot help but nest.
namespace toon {

/// Makes texels lit or dark in one mask, and in those others that nesting requires. With no `isLit`, it erases. What
/// it changes is flat, half a step beyond the mask, until blendBetweenMasks().
Ink faceInk(int mask, int maskCount, std::optional<bool> isLit);

/// After a stroke within `painted`, makes the shadow glide between the new masks, which stay as they are. A texel
/// changes only if it is near the stroke, and the stroke has moved one of the two edges that it lies between.
void blendBetweenMasks(QImage& map, const QImage& before, Channel channel, const QRect& painted, int maskCount);

} // namespace toon
