#include "core/bake/map_image.h"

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
    const auto width = uint32_t(map.width());
    for (uint32_t y = 0; y < uint32_t(map.height()); ++y) {
        for (uint32_t x = 0; x < width; ++x) {
            const uint32_t origin = texels.points[y * width + x].firstIndex;
            if (origin != SurfacePoint::nowhere && origin != y * width + x)
                std::copy_n(bits + origin / width * map.bytesPerLine() + origin % width * bytes, bytes,
                            bits + y * map.bytesPerLine() + x * bytes);
        }
    }
}

glm::ivec2 texelAt(glm::vec2 uv, QSize size, const Sampling& sampling) {
    const auto along = [](float place, Wrap wrap, int texels) {
        const float within = wrap == Wrap::Clamp    ? std::clamp(place, 0.0f, 1.0f)
                             : wrap == Wrap::Mirror ? 1.0f - std::abs(2.0f * glm::fract(0.5f * place) - 1.0f)
                                                    : glm::fract(place);
        return std::min(int(within * float(texels)), texels - 1);
    };
    if (!isFinite(uv))
        return {0, 0};
    return {along(uv.x, sampling.wrapU, size.width()), along(uv.y, sampling.wrapV, size.height())};
}

} // namespace toon
