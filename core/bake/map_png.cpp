#include "core/assets/image.h"
#include "core/bake/channels.h"
#include "core/bake/map_image.h"
#include "core/base/files.h"
#include "core/base/parallel.h"

#include <QBuffer>
#include <QImageReader>
#include <QScopeGuard>
#include <QtEndian>
#include <zlib.h>

#include <algorithm>

// Qt's writer tries five filters on every row, on one thread. Maps are smooth, so this takes each row's difference from
// the one above, and compresses bands of rows side by side.

namespace toon {
namespace {

constexpr qsizetype bandBytes = mebibyte;

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunk(const char* type, const QByteArray& data) {
    const QByteArray checked = type + data;
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(checked.constData()), uInt(checked.size()));
    return bigEndian(quint32(data.size())) + checked + bigEndian(quint32(sum));
}

QImage inPngLayout(const QImage& map) {
    if (map.format() == QImage::Format_Grayscale8 || map.format() == QImage::Format_Grayscale16)
        return map;
    if (bitsPerChannel(map) == 16)
        return map.convertToFormat(QImage::Format_RGBA64);
    return map.convertToFormat(map.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
}

QByteArray headerOf(const QImage& image) {
    enum ColorType : char { Grey = 0, Rgb = 2, Rgba = 6 };
    const int bits = bitsPerChannel(image);
    const ColorType type = image.depth() == bits ? Grey : image.hasAlphaChannel() ? Rgba : Rgb;
    return bigEndian(image.width()) + bigEndian(image.height()) + char(bits) + char(type) + QByteArray(3, 0);
}

std::vector<uchar> filteredRows(const QImage& image, int first, int count) {
    constexpr uchar upFilter = 2;
    const qsizetype length = qsizetype(image.width()) * image.depth() / 8;
    const std::vector<uchar> zeros(first == 0 ? length : 0);
    std::vector<uchar> rows((length + 1) * count);
    for (int y = first; y < first + count; ++y) {
        uchar* const row = &rows[(length + 1) * (y - first)];
        const uchar* const own = image.constScanLine(y);
        row[0] = upFilter;
        std::transform(own, own + length, y > 0 ? image.constScanLine(y - 1) : zeros.data(), row + 1, std::minus());
        if (bitsPerChannel(image) == 16)
            qToBigEndian<quint16>(row + 1, length / 2, row + 1);
    }
    return rows;
}

/// A piece of a deflate stream that ends on a whole byte, so that pieces can be joined.
QByteArray deflated(std::vector<uchar>& bytes, bool isLast) {
    constexpr int usualMemoryLevel = 8;
    constexpr qsizetype roomForFlush = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, usualMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const auto end = qScopeGuard([&] { deflateEnd(&stream); });
    QByteArray piece(qsizetype(deflateBound(&stream, uLong(bytes.size()))) + roomForFlush, Qt::Uninitialized);
    stream.next_in = bytes.data();
    stream.avail_in = uInt(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = uInt(piece.size());
    deflate(&stream, isLast ? Z_FINISH : Z_SYNC_FLUSH);
    return piece.first(qsizetype(stream.total_out));
}

struct Band {
    QByteArray chunk;
    uLong checksum = 0;
    z_off_t length = 0; ///< Before compression.
};

} // namespace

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
    const QImage image = inPngLayout(map);
    if (image.isNull())
        throw std::bad_alloc();
    const int bandHeight = int(1 + bandBytes / image.bytesPerLine());
    std::vector<Band> bands((image.height() + bandHeight - 1) / bandHeight);
    parallelFor(int(bands.size()), [&](int i) {
        const int first = i * bandHeight;
        std::vector<uchar> rows = filteredRows(image, first, std::min(bandHeight, image.height() - first));
        bands[i] = {chunk("IDAT", deflated(rows, i + 1 == std::ssize(bands))),
                    adler32(1, rows.data(), uInt(rows.size())), z_off_t(rows.size())};
    });

    const QByteArray zlibHeader("\x78\x01");
    QByteArray png = "\x89PNG\r\n\x1a\n" + chunk("IHDR", headerOf(image)) + chunk("IDAT", zlibHeader);
    uLong checksum = 1;
    for (const Band& band : bands) {
        png += band.chunk;
        checksum = adler32_combine(checksum, band.checksum, band.length);
    }
    return png + chunk("IDAT", bigEndian(quint32(checksum))) + chunk("IEND", {});
}

} // namespace toon
