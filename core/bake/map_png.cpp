#include "core/assets/image.h"
#include "core/assets/images/png_image.h"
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
    return writePng(map, qualityOfZlibLevelOne);
}

} // namespace toon
