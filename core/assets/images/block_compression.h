#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include <array>

namespace toon {

/// Direct3D's names. BC4 is read as grey, and BC5 as a normal map whose blue is worked out from the other two.
enum class BlockFormat { Bc1, Bc2, Bc3, Bc4, Bc5, Bc7 };

/// Four rows of four RGBA pixels.
using PixelBlock = std::array<glm::u8vec4, 16>;

inline int blockBytes(BlockFormat format) {
    return format == BlockFormat::Bc1 || format == BlockFormat::Bc4 ? 8 : 16;
}

/// As the Khronos Data Format Specification defines S3TC, RGTC and BPTC.
PixelBlock decodeBlock(BlockFormat format, const char* bytes);

} // namespace toon
