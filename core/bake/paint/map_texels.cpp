#include "core/bake/paint/map_texels.h"

#include "core/assets/image.h"
#include "core/bake/channels.h"

namespace toon {

namespace {

/// By repeating texels, since filtering would premultiply them.
QImage enlarged(const QImage& map, QSize size) {
    if (map.size() == size)
        return map;
    QImage large = makeImage(size, map.format());
    const int bytes = map.depth() / 8;
    for (int y = 0; y < size.height(); ++y) {
        const uchar* const from = map.constScanLine(y * map.height() / size.height());
        uchar* const to = large.scanLine(y);
        for (int x = 0, width = map.width(); x < size.width(); ++x)
            std::copy_n(from + x * width / size.width() * bytes, bytes, to + x * bytes);
    }
    return large;
}

/// As opaque grey, which scaling cannot premultiply.
QImage scaledRed(const QImage& source, QSize size, bool mayBlend) {
    if (source.size() == size)
        return source;
    return unpackChannel(source, Channel::Red, 16)
        .convertToFormat(QImage::Format_RGBX64)
        .scaled(size, Qt::IgnoreAspectRatio, mayBlend ? Qt::SmoothTransformation : Qt::FastTransformation);
}

} // namespace

QImage withChannel(const QImage& map, Channel channel, const QImage& source, bool mayBlend) {
    const QSize size = map.size().expandedTo(source.size());
    const QImage kept = enlarged(map, size);
    std::array<ChannelSource, 4> sources;
    for (const Channel each : {Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha})
        sources[channelOffset(0, each)] = {.image = kept, .channel = each};
    sources[channelOffset(0, channel)] = {.image = scaledRed(source, size, mayBlend)};
    Progress unwatched;
    return packChannels(sources, size, std::max(bitsPerChannel(map), bitsPerChannel(source)), unwatched);
}

} // namespace toon
