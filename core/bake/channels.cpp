#include "core/bake/channels.h"

#include "core/assets/image.h"
#include "core/bake/map_image.h"
#include "core/base/diagnostic.h"

namespace toon {
namespace {

template <typename T>
T withDepthOf(quint16 value) {
    return T(sizeof(T) == 2 ? value : (value + 128) / 257);
}

/// Fills one channel of `target`, whose channels are Ts.
template <typename T>
void fillChannel(QImage& target, int channel, const ChannelSource& source) {
    const int stride = target.depth() / int(8 * sizeof(T));
    const int offset = std::max(0, int(source.channel) - int(Channel::Red));
    const auto constant = T(std::lround(source.constant * float(std::numeric_limits<T>::max())));
    const QImage deep = encodedAs(source.image, ColorSpace::Linear).convertToFormat(QImage::Format_RGBA64);
    for (int y = 0; y < target.height(); ++y) {
        const auto* from = deep.isNull() ? nullptr : reinterpret_cast<const quint16*>(deep.constScanLine(y)) + offset;
        T* const to = reinterpret_cast<T*>(target.scanLine(y)) + channel;
        for (int x = 0; x < target.width(); ++x)
            to[stride * x] = from ? withDepthOf<T>(from[4 * x]) : constant;
    }
}

void fillChannel(QImage& target, int channel, const ChannelSource& source) {
    (bitsPerChannel(target) == 16 ? fillChannel<quint16> : fillChannel<quint8>)(target, channel, source);
}

} // namespace

int bitsPerChannel(const QImage& image) {
    return image.depth() > 32 || image.format() == QImage::Format_Grayscale16 ? 16 : 8;
}

QImage unpackChannel(const QImage& image, Channel channel, int bits) {
    QImage grey = makeImage(image.size(), bits == 16 ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    fillChannel(grey, 0, {.image = image, .channel = channel});
    return grey;
}

QImage packChannels(const std::array<ChannelSource, 4>& sources, QSize size, int bits, Progress& progress) {
    QString sizedBy = "the size asked for";
    for (const ChannelSource& source : sources) {
        if (source.image.isNull())
            continue;
        if (size.isEmpty())
            std::tie(size, sizedBy) = std::pair(source.image.size(), source.file);
        checkSameSize(source.image.size(), source.file, size, sizedBy);
    }
    if (size.isEmpty())
        throw InputError({}, "every channel is a constant, so the image needs a size");
    QImage packed = makeImage(size, bits == 16 ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    for (int channel = 0; channel < 4; ++channel) {
        progress.report(float(channel) / 4.0f);
        fillChannel(packed, channel, sources[channel]);
    }
    return packed;
}

} // namespace toon
