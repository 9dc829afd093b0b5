#include "core/assets/image.h"

#include "core/base/diagnostic.h"

#include <QBuffer>
#include <QImageReader>
#include <glm/glm.hpp>
#include <stb_image.h>

namespace toon {
namespace {

void checkSize(QSize size, const QString& file) {
    if (size.width() > largestImageSide || size.height() > largestImageSide)
        throw InputError(file, QString("is %1 x %2 pixels; the limit is %3 a side")
                                   .arg(size.width())
                                   .arg(size.height())
                                   .arg(largestImageSide));
}

/// For TGA, which Qt reads badly, and PSD, which it does not read.
QImage decodeWithStb(const QByteArray& bytes, const QString& file) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(data, int(bytes.size()), &width, &height, nullptr))
        throw InputError(file, "is not an image of a known format");
    checkSize({width, height}, file);
    stbi_uc* pixels = stbi_load_from_memory(data, int(bytes.size()), &width, &height, nullptr, 4);
    if (!pixels)
        throw InputError(file, QString("the image is damaged: ") + stbi_failure_reason());
    return {pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels};
}

} // namespace

QImage decodeImage(const QByteArray& bytes, const QString& file) {
    static const QList<QByteArray> qtFormats{"png", "jpeg", "bmp", "webp", "tiff", "gif"};
    // Our limit on each side stands in for Qt's on memory, which refuses even 8192 x 8192.
    [[maybe_unused]] static const bool isUnlimited = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (!qtFormats.contains(reader.format()))
        return decodeWithStb(bytes, file);
    checkSize(reader.size(), file);
    QImage image = reader.read();
    if (image.isNull())
        throw InputError(file, "the image is damaged or cut off: " + reader.errorString());
    const bool isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    image.convertTo(isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    return image;
}

bool isOpaque(const QImage& image) {
    const int bytesPerPixel = image.depth() / 8;
    const uchar* bytes = image.constBits();
    uchar alpha = 255;
    for (qsizetype end = bytesPerPixel; end <= image.sizeInBytes(); end += bytesPerPixel)
        alpha &= bytes[end - 1] & bytes[end - bytesPerPixel / 4];
    return alpha == 255;
}

QImage shrunkToFit(const QImage& image, int largestSide) {
    const int stride = (std::max(image.width(), image.height()) - 1) / largestSide + 1;
    if (stride == 1)
        return image;
    QImage small((image.width() - 1) / stride + 1, (image.height() - 1) / stride + 1, image.format());
    const int bytes = image.depth() / 8;
    for (int y = 0; y < small.height(); ++y) {
        const uchar* from = image.constScanLine(y * stride);
        uchar* to = small.scanLine(y);
        for (int x = 0; x < small.width(); ++x)
            std::copy_n(from + x * stride * bytes, bytes, to + x * bytes);
    }
    return small;
}

QString portableImageSuffix(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG") ? "png" : bytes.startsWith("\xff\xd8\xff") ? "jpg" : "";
}

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "png");
    return buffer.data();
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
