#include "core/bake/paint/map_texels.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"

namespace toon {

QImage withChannel(const QImage& map, Channel channel, const QImage& source, bool mayBlend) {
    const QSize size = map.size().expandedTo(source.size());
    // As opaque grey, which scaling cannot premultiply.
    const QImage values =
        unpackChannel(source, Channel::Red, 16)
            .convertToFormat(QImage::Format_RGBX64)
            .scaled(size, Qt::IgnoreAspectRatio, mayBlend ? Qt::SmoothTransformation : Qt::FastTransformation)
            .convertToFormat(QImage::Format_RGBX64);
    QImage result = makeImage(size, bitsPerChannel(source) == 16 ? QImage::Format_RGBA64 : map.format());
    for (const Channel each : {Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha}) {
        const QImage& from = each == channel ? values : map;
        const glm::ivec2 extent(from.width(), from.height());
        setTexels(result, result.rect(), each, [&](int x, int y) {
            return texelValue(from, x * extent.x / size.width(), y * extent.y / size.height(),
                              each == channel ? Channel::Red : each);
        });
    }
    return result;
}

} // namespace toon
