#pragma once

#include "core/assets/loading.h"
#include "core/assets/model.h"

namespace toon {

/// For formats that say a texture's alpha counts but not how. Looks at the part of it that a slot's triangles cover,
/// and sets the material to cut out if that is nearly all solid or clear, since cut-outs sort and cast shadows
/// properly, and else to blend. Waits for the images, which decode side by side.
void chooseAlphaModes(Model& model, const std::vector<int>& slots, Loading& loading);

} // namespace toon
