#include "core/assets/images/bc7_block.h"

#include <QtEndian>
#include <glm/glm.hpp>

#include <bit>
#include <string_view>

namespace toon {
namespace {

// The tables are those of the format: Khronos Data Format Specification 1.3, "BPTC Compressed Texture Image Formats".

struct Mode {
    int subsets;
    int partitionBits;
    int rotationBits;
    int selectorBits;
    int colorBits;
    int alphaBits;
    int lowBits; ///< For each subset: 2 gives each end a lowest bit of its own, and 1 gives them one to share.
    int indexBits;
    int secondIndexBits;
};
constexpr std::array<Mode, 8> modes{{{3, 4, 0, 0, 4, 0, 2, 3, 0},
                                     {2, 6, 0, 0, 6, 0, 1, 3, 0},
                                     {3, 6, 0, 0, 5, 0, 0, 2, 0},
                                     {2, 6, 0, 0, 7, 0, 2, 2, 0},
                                     {1, 0, 2, 1, 5, 6, 0, 2, 3},
                                     {1, 0, 2, 0, 7, 8, 0, 2, 2},
                                     {1, 0, 0, 0, 7, 7, 2, 4, 0},
                                     {2, 6, 0, 0, 5, 5, 2, 2, 0}}};

/// Each pixel's subset, in one bit or in two, from the lowest.
constexpr std::array<quint16, 64> halves{
    0xcccc, 0x8888, 0xeeee, 0xecc8, 0xc880, 0xfeec, 0xfec8, 0xec80, 0xc800, 0xffec, 0xfe80, 0xe800, 0xffe8,
    0xff00, 0xfff0, 0xf000, 0xf710, 0x008e, 0x7100, 0x08ce, 0x008c, 0x7310, 0x3100, 0x8cce, 0x088c, 0x3110,
    0x6666, 0x366c, 0x17e8, 0x0ff0, 0x718e, 0x399c, 0xaaaa, 0xf0f0, 0x5a5a, 0x33cc, 0x3c3c, 0x55aa, 0x9696,
    0xa55a, 0x73ce, 0x13c8, 0x324c, 0x3bdc, 0x6996, 0xc33c, 0x9966, 0x0660, 0x0272, 0x04e4, 0x4e40, 0x2720,
    0xc936, 0x936c, 0x39c6, 0x639c, 0x9336, 0x9cc6, 0x817e, 0xe718, 0xccf0, 0x0fcc, 0x7744, 0xee22};
constexpr std::array<quint32, 64> thirds{
    0xaa685050, 0x6a5a5040, 0x5a5a4200, 0x5450a0a8, 0xa5a50000, 0xa0a05050, 0x5555a0a0, 0x5a5a5050,
    0xaa550000, 0xaa555500, 0xaaaa5500, 0x90909090, 0x94949494, 0xa4a4a4a4, 0xa9a59450, 0x2a0a4250,
    0xa5945040, 0x0a425054, 0xa5a5a500, 0x55a0a0a0, 0xa8a85454, 0x6a6a4040, 0xa4a45000, 0x1a1a0500,
    0x0050a4a4, 0xaaa59090, 0x14696914, 0x69691400, 0xa08585a0, 0xaa821414, 0x50a4a450, 0x6a5a0200,
    0xa9a58000, 0x5090a0a8, 0xa8a09050, 0x24242424, 0x00aa5500, 0x24924924, 0x24499224, 0x50a50a50,
    0x500aa550, 0xaaaa4444, 0x66660000, 0xa5a0a5a0, 0x50a050a0, 0x69286928, 0x44aaaa44, 0x66666600,
    0xaa444444, 0x54a854a8, 0x95809580, 0x96969600, 0xa85454a8, 0x80959580, 0xaa141414, 0x96960000,
    0xaaaa1414, 0xa05050a0, 0xa0a5a5a0, 0x96000000, 0x40804080, 0xa9a8a9a8, 0xaaaaaa44, 0x2a4a5254};

/// The pixel of each later subset whose index is a bit shorter, as a hex digit per partition.
constexpr std::string_view secondHalfAnchors = "fffffffffffffffff282288f28228822ff6828ff28222ff66268ff22fffff22f";
constexpr std::string_view secondThirdAnchors = "33ff83ff88666533338f336a588685ff8f356a8ff3f5ffff3f55585a5a8dfc33";
constexpr std::string_view lastThirdAnchors = "f883ff38fffffff8f8f3f8f83f6affa8f3faa89a6f8f3668f3ffffffffff3ff8";

class BitReader {
public:
    explicit BitReader(const char* bytes)
        : m_low(qFromLittleEndian<quint64>(bytes)), m_high(qFromLittleEndian<quint64>(bytes + 8)) {}

    int take(int count) {
        if (count == 0)
            return 0;
        const auto value = int(m_low & ((1u << count) - 1));
        m_low = m_low >> count | m_high << (64 - count);
        m_high >>= count;
        return value;
    }

private:
    quint64 m_low;
    quint64 m_high;
};

bool isAnchor(int pixel, int subsets, int partition) {
    const char digit = "0123456789abcdef"[pixel];
    return pixel == 0 || (subsets == 2 && secondHalfAnchors[partition] == digit) ||
           (subsets == 3 && (secondThirdAnchors[partition] == digit || lastThirdAnchors[partition] == digit));
}

std::array<glm::ivec4, 6> readEnds(BitReader& bits, const Mode& mode) {
    std::array<glm::ivec4, 6> ends{};
    glm::ivec4 depth(glm::ivec3(mode.colorBits), mode.alphaBits);
    for (int channel = 0; channel < 4; ++channel)
        for (int end = 0; end < 2 * mode.subsets; ++end)
            ends[end][channel] = bits.take(depth[channel]);
    depth += int(mode.lowBits > 0);
    for (int end = 0, lowest = 0; end < 2 * mode.subsets; ++end) {
        if (mode.lowBits > 0) {
            lowest = mode.lowBits == 2 || end % 2 == 0 ? bits.take(1) : lowest;
            ends[end] = ends[end] << 1 | lowest;
        }
        ends[end] <<= 8 - depth;
        ends[end] |= ends[end] >> depth;
        ends[end].a = mode.alphaBits > 0 ? ends[end].a : 255;
    }
    return ends;
}

/// Out of 64.
std::array<int, 16> readWeights(BitReader& bits, int indexBits, int subsets, int partition) {
    const int last = (1 << indexBits) - 1;
    std::array<int, 16> weights{};
    for (int pixel = 0; pixel < 16; ++pixel)
        weights[pixel] = (64 * bits.take(indexBits - int(isAnchor(pixel, subsets, partition))) + last / 2) / last;
    return weights;
}

} // namespace

PixelBlock decodeBc7Block(const char* bytes) {
    PixelBlock block{};
    const int number = std::countr_zero(quint8(bytes[0]));
    if (number >= int(modes.size()))
        return block;
    const Mode& mode = modes[number];
    BitReader bits(bytes);
    bits.take(number + 1);
    const int partition = bits.take(mode.partitionBits);
    const int rotation = bits.take(mode.rotationBits);
    const bool swapsIndices = bits.take(mode.selectorBits);
    const std::array<glm::ivec4, 6> ends = readEnds(bits, mode);
    std::array<int, 16> colorWeights = readWeights(bits, mode.indexBits, mode.subsets, partition);
    std::array<int, 16> alphaWeights =
        mode.secondIndexBits ? readWeights(bits, mode.secondIndexBits, 1, 0) : colorWeights;
    if (swapsIndices)
        std::swap(colorWeights, alphaWeights);

    for (int pixel = 0; pixel < 16; ++pixel) {
        const size_t subset = mode.subsets == 1   ? 0
                              : mode.subsets == 2 ? halves[partition] >> pixel & 1
                                                  : thirds[partition] >> 2 * pixel & 3;
        const glm::ivec4 weight(glm::ivec3(colorWeights[pixel]), alphaWeights[pixel]);
        block[pixel] = (ends[2 * subset] * (64 - weight) + ends[2 * subset + 1] * weight + 32) >> 6;
        if (rotation > 0)
            std::swap(block[pixel][rotation - 1], block[pixel].a);
    }
    return block;
}

} // namespace toon
