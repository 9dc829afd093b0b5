#include "core/assets/images/psd_image.h"

#include "core/assets/byte_reader.h"
#include "core/assets/image.h"

#include <limits>

namespace toon {
namespace {

template <typename T>
T big(ByteReader& in) {
    return qFromBigEndian<T>(in.take(sizeof(T)).data());
}

/// A negative count of layers says that the first extra channel is their transparency, and not one that was painted.
bool hasTransparency(const QByteArray& layerSection) {
    const qsizetype deepLayers = layerSection.indexOf("8BIMLr16");
    const qsizetype length = deepLayers < 0 ? 0 : deepLayers + 8;
    return layerSection.size() >= length + 6 && qFromBigEndian<quint32>(layerSection.constData() + length) > 0 &&
           qFromBigEndian<qint16>(layerSection.constData() + length + 4) < 0;
}

/// Apple's PackBits.
QByteArray unpackRow(ByteReader& in, qsizetype size) {
    QByteArray row;
    while (row.size() < size) {
        const int code = in.read<quint8>();
        if (code < 128)
            row.append(in.take(code + 1));
        else if (code > 128)
            row.append(257 - code, in.take(1).front());
    }
    return row;
}

template <typename Channel>
void readPlanes(ByteReader& in, bool isPacked, int colorPlanes, int planes, QImage& image) {
    const qsizetype rowSize = qsizetype(sizeof(Channel)) * image.width();
    image.fill(Qt::white);
    for (int plane = 0; plane < planes; ++plane) {
        const int first = plane == colorPlanes ? 3 : plane;
        const int count = colorPlanes == 1 && plane == 0 ? 3 : 1;
        for (int y = 0; y < image.height(); ++y) {
            const QByteArray row = isPacked ? unpackRow(in, rowSize) : in.take(rowSize).toByteArray();
            auto* pixel = reinterpret_cast<Channel*>(image.scanLine(y)) + first;
            for (qsizetype offset = 0; offset < rowSize; offset += sizeof(Channel), pixel += 4)
                std::fill_n(pixel, count, qFromBigEndian<Channel>(row.constData() + offset));
        }
    }
}

/// Transparent layers are flattened onto white.
template <typename Channel>
void removeMatte(QImage& image) {
    constexpr float white = std::numeric_limits<Channel>::max();
    auto* pixel = reinterpret_cast<Channel*>(image.bits());
    for (const Channel* end = pixel + image.sizeInBytes() / qsizetype(sizeof(Channel)); pixel < end; pixel += 4)
        for (int i = 0; i < 3 && pixel[3] > 0; ++i)
            pixel[i] = Channel(std::lround(std::max(white - (white - pixel[i]) * white / pixel[3], 0.0f)));
}

} // namespace

QImage decodePsd(const QByteArray& bytes, const QString& file) {
    enum Mode { Grey = 1, Rgb = 3 };
    ByteReader in(bytes, file);
    in.take(4);
    const int version = big<quint16>(in);
    in.take(6);
    const int channels = big<quint16>(in);
    const int height = big<qint32>(in);
    const QSize size(big<qint32>(in), height);
    const int depth = big<quint16>(in);
    const int mode = big<quint16>(in);
    const int colorPlanes = mode == Rgb ? 3 : 1;
    checkImageSize(size, file);
    const auto refuse = [&] {
        in.fail("is a kind of PSD that is not read; save it as RGB or greyscale, with 8 or 16 bits");
    };
    if (version != 1 || (mode != Grey && mode != Rgb) || (depth != 8 && depth != 16) || channels < colorPlanes)
        refuse();
    in.take(big<quint32>(in)); // The palette.
    in.take(big<quint32>(in)); // The resources.
    const QByteArrayView layers = in.take(big<quint32>(in));
    const int compression = big<quint16>(in);
    if (compression > 1)
        refuse();
    in.take(compression == 1 ? qsizetype(2) * channels * height : 0); // The packed length of each row.

    const int planes = std::min(channels, colorPlanes + 1);
    constexpr qsizetype bestPacking = 64;
    if (qsizetype(planes) * size.width() * height * (depth / 8) > in.remaining() * (compression == 1 ? bestPacking : 1))
        in.failAsCutOff();
    QImage image = makeImage(size, depth == 8 ? QImage::Format_RGBA8888 : QImage::Format_RGBA64);
    const auto readAs = [&]<typename Channel>(Channel) {
        readPlanes<Channel>(in, compression == 1, colorPlanes, planes, image);
        if (hasTransparency(QByteArray::fromRawData(layers.data(), layers.size())))
            removeMatte<Channel>(image);
    };
    depth == 8 ? readAs(quint8()) : readAs(quint16());
    return image;
}

} // namespace toon
