#pragma once

#include "core/assets/images/block_compression.h"

namespace toon {

PixelBlock decodeBc7Block(const char* bytes);

} // namespace toon
