#include "core/export/checked_image.h"

#include "core/assets/image.h"
#include "core/export/memo.h"

namespace toon {

CheckedImage checkedImage(const QByteArray& bytes, const QString& path, ColorSpace readAs) {
    static Memo<CheckedImage> known(256 * mebibyte, [](const CheckedImage& each) { return each.image.bytes.size(); });
    const QString suffix = portableImageSuffix(bytes);
    const bool isConverted = suffix.isEmpty();
    CheckedImage checked = known.get(bytes, isConverted ? int(readAs) : 0, [&]() -> CheckedImage {
        const QImage pixels = decodeImage(bytes, path);
        return {{isConverted ? encodePng(encodedAs(pixels, readAs)) : QByteArray(), isConverted ? "png" : suffix,
                 pixels.size(), pixels.depth() > 32, isOpaque(pixels)},
                pixels.format() == QImage::Format_RGBA16FPx4};
    });
    if (!isConverted)
        checked.image.bytes = bytes;
    return checked;
}

} // namespace toon
