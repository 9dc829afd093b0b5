#include "core/bake/channels.h"

#include "core/assets/image.h"
#include "core/bake/map_image.h"
#include "core/base/diagnostic.h"
#include "core/base/parallel.h"

#include <algorithm>
#include <optional>

namespace toon {
namespace {

QImage inReadableFormat(const QImage& image) {
    switch (image.format()) {
    case QImage::Format_Grayscale8:
    case QImage::Format_Grayscale16:
    case QImage::Format_RGB32:
    case QImage::Format_ARGB32:
    case QImage::Format_RGBA8888:
    case QImage::Format_RGBX64:
        return image;
    default:
        return encodedAs(image, ColorSpace::Linear)
            .convertToFormat(bitsPerChannel(image) == 16 ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    }
}

/// Fills `target`, whose channels are Ts, from one source for each.
template <typename T>
void fillChannels(QImage& target, std::span<const ChannelSource> sources, Progress& progress) {
    std::vector<std::optional<ChannelRows>> readers(sources.size());
    for (size_t i = 0; i < sources.size(); ++i)
        if (!sources[i].image.isNull())
            readers[i].emplace(sources[i].image, sources[i].channel);
    uchar* const bits = target.bits();
    parallelFor(target.height(), [&](int y) {
        progress.report(float(y) / float(target.height()));
        std::vector<quint16> values(target.width());
        const size_t stride = sources.size();
        for (size_t channel = 0; channel < stride; ++channel) {
            constexpr int step = 0xffff / std::numeric_limits<T>::max();
            if (const std::optional<ChannelRows>& reader = readers[channel])
                reader->read(y, values);
            else
                std::ranges::fill(values,
                                  step * std::lround(sources[channel].constant * std::numeric_limits<T>::max()));
            T* const to = reinterpret_cast<T*>(bits + y * target.bytesPerLine()) + channel;
            for (size_t x = 0; x < values.size(); ++x)
                to[x * stride] = T((values[x] + step / 2) / step);
        }
    });
}

QImage filled(QImage target, std::span<const ChannelSource> sources, Progress& progress) {
    (bitsPerChannel(target) == 16 ? fillChannels<quint16> : fillChannels<quint8>)(target, sources, progress);
    return target;
}

} // namespace

ChannelRows::ChannelRows(const QImage& image, Channel channel)
    : m_image(inReadableFormat(image)), m_channel(std::max(0, int(channel) - int(Channel::Red))) {}

void ChannelRows::read(int y, std::span<quint16> values) const {
    const auto readAs = [&]<typename Texel>(Texel, const auto& valueOf) {
        const auto* texels = reinterpret_cast<const Texel*>(m_image.constScanLine(y));
        std::transform(texels, texels + values.size(), values.begin(), valueOf);
    };
    const int channel = m_channel;
    if (channel == 3 && !m_image.hasAlphaChannel()) {
        std::ranges::fill(values, 0xffff);
        return;
    }
    switch (m_image.format()) {
    case QImage::Format_Grayscale8:
        return readAs(quint8(), [](quint8 grey) { return 257 * grey; });
    case QImage::Format_Grayscale16:
        return readAs(quint16(), std::identity());
    case QImage::Format_RGB32:
    case QImage::Format_ARGB32:
        return readAs(QRgb(),
                      [shift = std::array{16, 8, 0, 24}[channel]](QRgb argb) { return 257 * (argb >> shift & 0xff); });
    case QImage::Format_RGBA8888:
        return readAs(std::array<quint8, 4>(), [channel](const auto& rgba) { return 257 * rgba[channel]; });
    default:
        return readAs(std::array<quint16, 4>(), [channel](const auto& rgba) { return rgba[channel]; });
    }
}

int bitsPerChannel(const QImage& image) {
    return image.depth() > 32 || image.format() == QImage::Format_Grayscale16 ? 16 : 8;
}

QImage unpackChannel(const QImage& image, Channel channel, int bits) {
    Progress unwatched;
    return filled(makeImage(image.size(), bits == 16 ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8),
                  std::array{ChannelSource{.image = image, .channel = channel}}, unwatched);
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
    return filled(makeImage(size, bits == 16 ? QImage::Format_RGBA64 : QImage::Format_RGBA8888), sources, progress);
}

} // namespace toon
