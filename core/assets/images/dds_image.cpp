#include "core/assets/images/dds_image.h"

#include "core/assets/byte_reader.h"
#include "core/assets/image.h"
#include "core/assets/images/block_compression.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"

#include <map>
#include <variant>

namespace toon {
namespace {

struct PackedFormat {
    quint32 bits;
    std::array<quint32, 4> masks;
};
using Format = std::variant<BlockFormat, PackedFormat>;

/// By DXGI_FORMAT, in which each has typeless, plain and sRGB codes in a row.
std::optional<Format> dxgiFormat(quint32 code) {
    const PackedFormat rgba{32, {0xff, 0xff00, 0xff0000, 0xff000000}};
    const PackedFormat bgra{32, {0xff0000, 0xff00, 0xff, 0xff000000}};
    const PackedFormat bgrx{32, {0xff0000, 0xff00, 0xff, 0}};
    const std::initializer_list<std::tuple<quint32, quint32, Format>> ranges{
        {27, 29, rgba},
        {60, 61, PackedFormat{8, {0xff, 0xff, 0xff, 0}}},
        {70, 72, BlockFormat::Bc1},
        {73, 75, BlockFormat::Bc2},
        {76, 78, BlockFormat::Bc3},
        {79, 80, BlockFormat::Bc4},
        {82, 83, BlockFormat::Bc5},
        {87, 87, bgra},
        {88, 88, bgrx},
        {90, 91, bgra},
        {92, 93, bgrx},
        {97, 99, BlockFormat::Bc7}};
    for (const auto& [first, last, format] : ranges)
        if (code >= first && code <= last)
            return format;
    return std::nullopt;
}

/// Leaves `in` at the pixels.
Format readFormat(ByteReader& in) {
    enum Flag { HasAlpha = 0x3, HasCode = 0x4, IsGrey = 0x20000 };
    static const std::map<QByteArray, BlockFormat> codes{
        {"DXT1", BlockFormat::Bc1}, {"DXT2", BlockFormat::Bc2}, {"DXT3", BlockFormat::Bc2},
        {"DXT4", BlockFormat::Bc3}, {"DXT5", BlockFormat::Bc3}, {"ATI1", BlockFormat::Bc4},
        {"BC4U", BlockFormat::Bc4}, {"ATI2", BlockFormat::Bc5}, {"BC5U", BlockFormat::Bc5}};
    const auto flags = in.read<quint32>();
    const QByteArray code = in.take(4).toByteArray();
    PackedFormat packed{in.read<quint32>(),
                        {in.read<quint32>(), in.read<quint32>(), in.read<quint32>(), in.read<quint32>()}};
    in.take(20);
    std::optional<Format> format;
    if (!(flags & HasCode)) {
        if (flags & IsGrey)
            packed.masks[1] = packed.masks[2] = packed.masks[0];
        packed.masks[3] = flags & HasAlpha ? packed.masks[3] : 0;
        if (packed.bits > 0 && packed.bits <= 32 && packed.bits % 8 == 0)
            format = packed;
    } else if (code == "DX10") {
        format = dxgiFormat(in.read<quint32>());
        in.take(16);
    } else if (const BlockFormat* known = findIn(codes, code)) {
        format = *known;
    }
    if (!format)
        in.fail("is a kind of DDS that is not read; save it as BC1 to BC5, BC7, or uncompressed with 8 bits a channel");
    return *format;
}

/// Fills a new image a strip of rows at a time, side by side. `decode` gets a strip's bytes, pixels and height.
template <typename Decode>
QImage readStrips(ByteReader& in, QSize size, int stripHeight, qsizetype stripBytes, const Decode& decode) {
    const int strips = (size.height() + stripHeight - 1) / stripHeight;
    const char* bytes = in.take(stripBytes * strips).data();
    QImage image = makeImage(size, QImage::Format_RGBA8888);
    auto* pixels = reinterpret_cast<glm::u8vec4*>(image.bits());
    parallelFor(strips, [&](int strip) {
        const int top = strip * stripHeight;
        decode(bytes + strip * stripBytes, pixels + qsizetype(top) * size.width(),
               std::min(stripHeight, size.height() - top));
    });
    return image;
}

QImage readPixels(ByteReader& in, QSize size, BlockFormat format) {
    const qsizetype width = size.width();
    return readStrips(
        in, size, 4, blockBytes(format) * ((width + 3) / 4), [&](const char* bytes, glm::u8vec4* pixels, int height) {
            for (qsizetype left = 0; left < width; left += 4, bytes += blockBytes(format)) {
                const PixelBlock block = decodeBlock(format, bytes);
                for (int y = 0; y < height; ++y)
                    std::copy_n(&block[4 * size_t(y)], std::min<qsizetype>(4, width - left), pixels + y * width + left);
            }
        });
}

QImage readPixels(ByteReader& in, QSize size, const PackedFormat& format) {
    const qsizetype step = format.bits / 8;
    return readStrips(in, size, 1, step * size.width(), [&](const char* bytes, glm::u8vec4* row, int) {
        for (int x = 0; x < size.width(); ++x, bytes += step) {
            std::array<char, 4> word{};
            std::copy_n(bytes, step, word.begin());
            const quint64 pixel = qFromLittleEndian<quint32>(word.data());
            for (int channel = 0; channel < 4; ++channel) {
                const quint32 mask = format.masks[channel];
                row[x][channel] = mask ? quint8(((pixel & mask) * 255 + mask / 2) / mask) : channel == 3 ? 255 : 0;
            }
        }
    });
}

} // namespace

QImage decodeDds(const QByteArray& bytes, const QString& file) {
    ByteReader in(bytes, file);
    in.take(12);
    const auto height = in.read<qint32>();
    const QSize size(in.read<qint32>(), height);
    checkImageSize(size, file);
    in.take(60);
    return std::visit([&](const auto& format) { return readPixels(in, size, format); }, readFormat(in));
}

} // namespace toon
