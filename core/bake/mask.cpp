#include "core/bake/mask.h"

#include "core/assets/image.h"
#include "core/bake/map_image.h"

#include <bit>

namespace toon {
namespace {

bool isBright(QRgb color) {
    return qGray(color) * qAlpha(color) > 255 * 255 / 2;
}

} // namespace

Mask::Mask(QSize size)
    : m_size(size), m_wordsPerRow((size.width() + wordBits - 1) / wordBits), m_words(m_wordsPerRow * size.height()) {}

Mask Mask::fromImage(const QImage& image) {
    Mask mask(image.size());
    const auto readAs = [&]<typename Texel>(Texel, const auto& isLit) {
        for (int y = 0; y < image.height(); ++y) {
            const auto* texels = reinterpret_cast<const Texel*>(image.constScanLine(y));
            for (int first = 0; first < image.width(); first += wordBits) {
                // Most of a mask is flat, and comparing memory is many times faster than testing each texel.
                const Texel* const run = texels + first;
                const bool isFlat = first + wordBits <= image.width() && std::equal(run + 1, run + wordBits, run);
                mask.wordAt(first, y) = !isFlat       ? mask.packed(first, [&](int x) { return isLit(texels[x]); })
                                        : isLit(*run) ? ~Word(0)
                                                      : 0;
            }
        }
        return std::move(mask);
    };
    switch (image.format()) {
    case QImage::Format_Invalid:
        return mask;
    case QImage::Format_Mono:
    case QImage::Format_MonoLSB:
        return fromImage(image.convertToFormat(QImage::Format_Indexed8));
    case QImage::Format_Indexed8: {
        std::array<bool, 256> isLit{};
        std::ranges::transform(image.colorTable(), isLit.begin(), isBright);
        return readAs(quint8(), [&](quint8 index) { return isLit[index]; });
    }
    case QImage::Format_Grayscale8:
        return readAs(quint8(), [](quint8 grey) { return grey >= 0x80; });
    case QImage::Format_Grayscale16:
        return readAs(quint16(), [](quint16 grey) { return grey >= 0x8000; });
    case QImage::Format_RGB32:
    case QImage::Format_ARGB32:
        return readAs(QRgb(), [](QRgb color) { return isBright(color); });
    default:
        return fromImage(image.convertToFormat(QImage::Format_ARGB32));
    }
}

QImage Mask::toImage() const {
    QImage image = makeImage(m_size, QImage::Format_Grayscale8);
    for (int y = 0; y < m_size.height(); ++y) {
        uchar* const texels = image.scanLine(y);
        for (int x = 0, end = 0; x < m_size.width(); x = end) {
            end = runEnd(x, y);
            std::fill(texels + x, texels + end, isLit(x, y) ? 0xff : 0);
        }
    }
    return image;
}

qint64 Mask::litArea() const {
    qint64 area = 0;
    for (const Word word : m_words)
        area += std::popcount(word);
    return area;
}

void Mask::setRun(int x, int end, int y, bool isLit) {
    while (x < end) {
        const int count = std::min(end - x, wordBits - x % wordBits);
        const Word bits = ~Word(0) >> (wordBits - count) << (x % wordBits);
        Word& word = wordAt(x, y);
        word = isLit ? word | bits : word & ~bits;
        x += count;
    }
}

int Mask::runEnd(int x, int y) const {
    const std::span<const Word> words = row(y);
    const Word same = isLit(x, y) ? ~Word(0) : 0;
    Word ahead = ~Word(0) << (x % wordBits);
    for (size_t i = x / wordBits; i < words.size(); ++i, ahead = ~Word(0))
        if (const Word differing = (words[i] ^ same) & ahead)
            return int(i) * wordBits + std::countr_zero(differing);
    return m_size.width();
}

Mask& Mask::operator|=(const Mask& other) {
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or());
    return *this;
}

Mask& Mask::operator&=(const Mask& other) {
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_and());
    return *this;
}

Mask Mask::without(const Mask& other) const {
    Mask rest(m_size);
    std::ranges::transform(m_words, other.m_words, rest.m_words.begin(), [](Word a, Word b) { return a & ~b; });
    return rest;
}

Mask readMask(const QString& path) {
    return Mask::fromImage(readMap(path));
}

} // namespace toon
