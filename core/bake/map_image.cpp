#include "core/bake/map_image.h"

#include <QBuffer>

namespace toon {

void checkSameSize(QSize size, const QString& file, QSize otherSize, const QString& otherFile) {
    const auto textOf = [](QSize each) { return QString("%1 x %2").arg(each.width()).arg(each.height()); };
    if (size != otherSize)
        throw InputError(file, "is " + textOf(size) + " pixels, but " + otherFile + " is " + textOf(otherSize) +
                                   "; they must be of one size");
}

void padMap(QImage& map, SurfaceTexels texels) {
    // Padding copies points, so one that holds its own texel's number tells each copy where it came from.
    for (uint32_t texel = 0; texel < texels.points.size(); ++texel)
        if (texels.points[texel])
            texels.points[texel].firstIndex = texel;
    texels.pad(map.width() + map.height());
    const int bytes = map.depth() / 8;
    uchar* const bits = map.bits();
    const auto address = [&](uint32_t texel) {
        return bits + texel / map.width() * map.bytesPerLine() + texel % map.width() * bytes;
    };
    for (uint32_t texel = 0; texel < texels.points.size(); ++texel)
        if (const SurfacePoint& origin = texels.points[texel]; origin && origin.firstIndex != texel)
            std::copy_n(address(origin.firstIndex), bytes, address(texel));
}

QByteArray encodeMap(const QImage& map) {
    constexpr int qualityOfZlibLevelOne = 85;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    map.save(&buffer, "png", qualityOfZlibLevelOne);
    return buffer.data();
}

glm::ivec2 texelAt(glm::vec2 uv, QSize size) {
    const glm::ivec2 extent(size.width(), size.height());
    return isFinite(uv) ? glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(extent)), extent - 1) : glm::ivec2(0);
}

} // namespace toon
