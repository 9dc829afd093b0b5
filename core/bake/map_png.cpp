#include "core/assets/image.h"
#include "core/bake/map_image.h"
#include "core/base/files.h"

#include <QBuffer>
#include <QImageReader>

namespace toon {

QImage readMap(const QString& path) {
    QBuffer buffer;
    buffer.setData(readFile(path));
    if (QImageReader reader(&buffer); reader.format() == "png") {
        checkImageSize(reader.size(), path);
        if (QImage image = reader.read(); !image.isNull())
            return image;
    }
    return encodedAs(decodeImage(buffer.data(), path), ColorSpace::Linear);
}

QByteArray encodeMap(const QImage& map) {
    constexpr int qualityOfZlibLevelOne = 85;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    // An image takes the screen's resolution, which would make the window's files differ from the command line's.
    // Changing that on a writable view of the pixels does not copy them.
    constexpr int dotsPerMetre = 3937;
    QImage view(const_cast<uchar*>(map.constBits()), map.width(), map.height(), map.bytesPerLine(), map.format());
    view.setDotsPerMeterX(dotsPerMetre);
    view.setDotsPerMeterY(dotsPerMetre);
    view.save(&buffer, "png", qualityOfZlibLevelOne);
    return buffer.data();
}

} // namespace toon
