#include "core/assets/image.h"

#include "core/assets/images/dds_image.h"
#include "core/assets/images/exr_image.h"
#include "core/assets/images/png_image.h"
#include "core/assets/images/psd_image.h"
#include "core/base/diagnostic.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <glm/glm.hpp>
#include <glm/gtc/packing.hpp>
#include <stb_image.h>

namespace toon {
namespace {

/// Qt has libtiff premultiply a TIFF's alpha unless the file calls that channel "unspecified", so it is made to.
QByteArray withUnspecifiedAlpha(QByteArray tiff) {
    constexpr quint16 extraSamplesTag = 338;
    constexpr quint16 straightAlpha = 2;
    constexpr qsizetype entrySize = 12;
    const auto at = [&]<typename T>(qsizetype offset, T fallback) {
        if (offset + qsizetype(sizeof(T)) > tiff.size())
            return fallback;
        return tiff.startsWith('M') ? qFromBigEndian<T>(tiff.constData() + offset)
                                    : qFromLittleEndian<T>(tiff.constData() + offset);
    };
    const qsizetype directory = at(4, quint32(0));
    for (qsizetype i = 0, entry = directory + 2; i < at(directory, quint16(0)); ++i, entry += entrySize)
        if (at(entry, quint16(0)) == extraSamplesTag && at(entry + 8, quint16(0)) == straightAlpha)
            tiff[entry + 8] = tiff[entry + 9] = 0;
    return tiff;
}

/// For the formats whose missing rows Qt would make up.
bool isCutOff(const QByteArray& bytes, const QImageReader& reader) {
    // A JPEG's early end marker is its thumbnail's, and other data may follow the real one.
    if (reader.format() == "jpeg")
        return bytes.lastIndexOf("\xff\xd9") < std::min(bytes.lastIndexOf("\xff\xda"), bytes.size() / 2);
    if (reader.format() != "bmp" || bytes.size() < 34)
        return false;
    const auto wordAt = [&](int offset) { return qsizetype(qFromLittleEndian<quint32>(bytes.constData() + offset)); };
    const qsizetype bitsPerPixel = wordAt(28) & 0xffff;
    const bool isUncompressed = wordAt(14) >= 40 && (wordAt(30) == 0 || wordAt(30) == 3);
    return isUncompressed &&
           bytes.size() < wordAt(10) + bitsPerPixel * reader.size().width() * reader.size().height() / 8;
}

/// The library reads zeros past a file's end, so this notes whether it tried to.
struct StbSource {
    QByteArrayView rest;
    bool hasRunOut = false;

    static int read(void* self, char* to, int count) {
        auto& source = *static_cast<StbSource*>(self);
        source.hasRunOut |= source.rest.isEmpty();
        const QByteArrayView taken = source.rest.first(std::min<qsizetype>(count, source.rest.size()));
        std::ranges::copy(taken, to);
        skip(self, count);
        return int(taken.size());
    }
    static void skip(void* self, int count) {
        QByteArrayView& rest = static_cast<StbSource*>(self)->rest;
        rest = rest.sliced(std::clamp<qsizetype>(count, 0, rest.size()));
    }
    static int isAtEnd(void* self) { return static_cast<StbSource*>(self)->rest.isEmpty(); }
};

/// Qt reads it badly.
QImage decodeTga(const QByteArray& bytes, const QString& file) {
    int width = 0;
    int height = 0;
    // TGA has no signature. The library knows further formats, which it reads less carefully.
    const bool mayBeTga = bytes.size() > 2 && quint8(bytes[1]) <= 1;
    if (!mayBeTga || !stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()), int(bytes.size()),
                                            &width, &height, nullptr))
        throw InputError(file, "is not an image of a known format");
    checkImageSize({width, height}, file);
    constexpr qsizetype mostPixelsPerByte = 64;
    if (qsizetype(width) * height > mostPixelsPerByte * bytes.size())
        throw InputError(file, "the image is cut off before its end");
    StbSource source{bytes};
    const stbi_io_callbacks callbacks{StbSource::read, StbSource::skip, StbSource::isAtEnd};
    stbi_uc* pixels = stbi_load_from_callbacks(&callbacks, &source, &width, &height, nullptr, 4);
    if (!pixels)
        throw InputError(file, QString("the image is damaged: ") + stbi_failure_reason());
    QImage image(pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels);
    if (source.hasRunOut)
        throw InputError(file, "the image is cut off before its end");
    return image;
}

} // namespace

QImage decodeImage(const QByteArray& bytes, const QString& file) {
    static const QList<QByteArray> qtFormats{"png", "jpeg", "bmp", "webp", "tiff", "gif"};
    if (bytes.startsWith("DDS "))
        return decodeDds(bytes, file);
    if (bytes.startsWith("\x76\x2f\x31\x01"))
        return decodeExr(bytes, file);
    if (bytes.startsWith("8BPS"))
        return decodePsd(bytes, file);
    QBuffer buffer;
    buffer.setData(bytes.startsWith("II*") || bytes.startsWith("MM") ? withUnspecifiedAlpha(bytes) : bytes);
    QImageReader reader(&buffer);
    if (!qtFormats.contains(reader.format()))
        return decodeTga(bytes, file);
    checkImageSize(reader.size(), file);
    if (isCutOff(bytes, reader))
        throw InputError(file, "the image is cut off before its end");
    QImage image = reader.read();
    if (image.isNull())
        throw InputError(file, "the image is damaged or cut off: " + reader.errorString());
    const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    image.convertTo(isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

QImage encodedAs(const QImage& image, ColorSpace colorSpace) {
    if (image.format() != QImage::Format_RGBA16FPx4)
        return image;
    QImage encoded = makeImage(image.size(), QImage::Format_RGBA64);
    const auto* from = reinterpret_cast<const glm::uint64*>(image.constBits());
    auto* to = reinterpret_cast<glm::u16vec4*>(encoded.bits());
    for (qsizetype i = 0, end = image.sizeInBytes() / 8; i < end; ++i) {
        const glm::vec4 stored = glm::unpackHalf4x16(from[i]);
        const glm::vec4 linear = glm::clamp(glm::mix(stored, glm::vec4(0.0f), glm::isnan(stored)), 0.0f, 1.0f);
        const glm::vec3 color = colorSpace == ColorSpace::Srgb ? Color::fromLinear(linear).srgb : glm::vec3(linear);
        to[i] = glm::round(glm::vec4(color, linear.a) * 65535.0f);
    }
    return encoded;
}

void checkImageSize(QSize size, const QString& file) {
    // This takes the place of Qt's own limit, which refuses even 8192 x 8192.
    constexpr int mostMebibytes = 8 * (largestImageSide / 1024) * (largestImageSide / 1024);
    [[maybe_unused]] static const bool isRaised = (QImageReader::setAllocationLimit(mostMebibytes), true);

    if (size.isEmpty())
        throw InputError(file, "the image is damaged or cut off: it has no size");
    if (size.width() > largestImageSide || size.height() > largestImageSide)
        throw InputError(file, QString("is %1 x %2 pixels; the limit is %3 a side")
                                   .arg(size.width())
                                   .arg(size.height())
                                   .arg(largestImageSide));
}

QImage makeImage(QSize size, QImage::Format format) {
    QImage image(size, format);
    if (image.isNull())
        throw std::bad_alloc();
    return image;
}

bool isOpaque(const QImage& image) {
    const auto allEndIn = [&]<typename Channel>(Channel solid) {
        const auto* channels = reinterpret_cast<const Channel*>(image.constBits());
        bool isSolid = true;
        for (size_t alpha = 3, end = size_t(image.sizeInBytes()) / sizeof(Channel); alpha < end; alpha += 4)
            isSolid &= channels[alpha] == solid;
        return isSolid;
    };
    if (image.depth() == 32)
        return allEndIn(quint8(0xff));
    return allEndIn(image.format() == QImage::Format_RGBA64 ? quint16(0xffff) : glm::packHalf1x16(1.0f));
}

QImage shrunkToFit(const QImage& image, int largestSide) {
    const int stride = (std::max(image.width(), image.height()) - 1) / largestSide + 1;
    if (stride == 1)
        return image;
    QImage small((image.width() - 1) / stride + 1, (image.height() - 1) / stride + 1, image.format());
    const auto pick = [&]<typename Texel>(Texel) {
        for (int y = 0; y < small.height(); ++y) {
            const auto* from = reinterpret_cast<const Texel*>(image.constScanLine(y * stride));
            auto* to = reinterpret_cast<Texel*>(small.scanLine(y));
            for (qsizetype x = 0, width = small.width(); x < width; ++x)
                to[x] = from[x * stride];
        }
    };
    image.depth() == 64 ? pick(quint64()) : pick(quint32());
    return small;
}

QString portableImageSuffix(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG") ? "png" : bytes.startsWith("\xff\xd8\xff") ? "jpg" : "";
}

QByteArray encodePng(const QImage& image) {
    return writePng(image);
}

QImage rampImage(const RampTexels& ramp, int bitsPerChannel) {
    const bool isDeep = bitsPerChannel == 16;
    QImage image(ramp.width, ramp.height, isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    if (ramp.hasCoolRows)
        image.setText(coolRowsKey, "lower half");
    for (int y = 0; y < ramp.height; ++y) {
        for (int x = 0; x < ramp.width; ++x) {
            const glm::vec4 texel = glm::clamp(ramp.texels[y * ramp.width + x], 0.0f, 1.0f);
            if (isDeep)
                reinterpret_cast<glm::u16vec4*>(image.scanLine(y))[x] = glm::round(texel * 65535.0f);
            else
                reinterpret_cast<glm::u8vec4*>(image.scanLine(y))[x] = glm::round(texel * 255.0f);
        }
    }
    return image;
}

} // namespace toon
