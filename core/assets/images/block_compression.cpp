#include "core/assets/images/block_compression.h"

#include "core/assets/images/bc7_block.h"

#include <QtEndian>
#include <glm/glm.hpp>

namespace toon {
namespace {

glm::ivec4 expand565(int color) {
    const glm::ivec3 bits(color >> 11, color >> 5 & 63, color & 31);
    return {bits.r << 3 | bits.r >> 2, bits.g << 2 | bits.g >> 4, bits.b << 3 | bits.b >> 2, 255};
}

PixelBlock decodeColors(const char* bytes, bool mayHaveHoles) {
    const int first = qFromLittleEndian<quint16>(bytes);
    const int second = qFromLittleEndian<quint16>(bytes + 2);
    const glm::ivec4 a = expand565(first);
    const glm::ivec4 b = expand565(second);
    const std::array palette = mayHaveHoles && first <= second ? std::array{a, b, (a + b) / 2, glm::ivec4(0)}
                                                               : std::array{a, b, (2 * a + b) / 3, (a + 2 * b) / 3};
    const auto indices = qFromLittleEndian<quint32>(bytes + 4);
    PixelBlock block;
    for (int i = 0; i < 16; ++i)
        block[i] = palette[indices >> 2 * i & 3];
    return block;
}

void decodeChannel(const char* bytes, int channel, PixelBlock& block) {
    const int a = quint8(bytes[0]);
    const int b = quint8(bytes[1]);
    const int steps = a > b ? 7 : 5;
    std::array palette{a, b, 0, 0, 0, 0, 0, 255};
    for (int i = 1; i < steps; ++i)
        palette[i + 1] = ((steps - i) * a + i * b) / steps;
    const quint64 indices = qFromLittleEndian<quint64>(bytes) >> 16;
    for (int i = 0; i < 16; ++i)
        block[i][channel] = quint8(palette[indices >> 3 * i & 7]);
}

} // namespace

PixelBlock decodeBlock(BlockFormat format, const char* bytes) {
    PixelBlock block{};
    switch (format) {
    case BlockFormat::Bc1:
        return decodeColors(bytes, true);
    case BlockFormat::Bc2:
        block = decodeColors(bytes + 8, false);
        for (int i = 0; i < 16; ++i)
            block[i].a = quint8(17 * (qFromLittleEndian<quint64>(bytes) >> 4 * i & 15));
        break;
    case BlockFormat::Bc3:
        block = decodeColors(bytes + 8, false);
        decodeChannel(bytes, 3, block);
        break;
    case BlockFormat::Bc4:
        decodeChannel(bytes, 0, block);
        for (glm::u8vec4& pixel : block)
            pixel = {pixel.r, pixel.r, pixel.r, 255};
        break;
    case BlockFormat::Bc5:
        decodeChannel(bytes, 0, block);
        decodeChannel(bytes + 8, 1, block);
        for (glm::u8vec4& pixel : block) {
            const glm::vec2 tilt = glm::vec2(pixel) / 127.5f - 1.0f;
            pixel = {pixel.r, pixel.g, 128.0f + 127.0f * std::sqrt(std::max(1.0f - glm::dot(tilt, tilt), 0.0f)), 255};
        }
        break;
    case BlockFormat::Bc7:
        return decodeBc7Block(bytes);
    }
    return block;
}

} // namespace toon
