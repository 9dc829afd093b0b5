#pragma once

#include <QImage>

#include <cstdint>
#include <span>
#include <vector>

namespace toon {

/// A picture of one bit a texel: lit or dark.
class Mask {
public:
    using Word = uint64_t;
    static constexpr int wordBits = 64;

    Mask() = default;
    /// All dark.
    explicit Mask(QSize size);

    /// Lit where the image, laid over black, is at least half as bright as white. It may have any format.
    static Mask fromImage(const QImage& image);
    /// White and black, in 8-bit grey.
    QImage toImage() const;

    QSize size() const { return m_size; }
    qint64 litArea() const;

    bool isLit(int x, int y) const { return (row(y)[x / wordBits] >> (x % wordBits) & 1) != 0; }
    void set(int x, int y, bool isLit) {
        Word& word = wordAt(x, y);
        word = (word & ~(Word(1) << (x % wordBits))) | Word(isLit) << (x % wordBits);
    }
    /// Sets the texels of a row from `x` up to, but not including, `end`.
    void setRun(int x, int end, int y, bool isLit);
    /// Sets a whole row to `isLit(x)`.
    template <typename IsLit>
    void setRow(int y, const IsLit& isLit) {
        for (int first = 0; first < m_size.width(); first += wordBits)
            wordAt(first, y) = packed(first, isLit);
    }

    /// The leftmost texel is the first word's lowest bit. Bits beyond the width are 0.
    std::span<const Word> row(int y) const { return {&m_words[size_t(y) * m_wordsPerRow], m_wordsPerRow}; }
    /// The first texel to the right that differs from this one, or else the width.
    int runEnd(int x, int y) const;

    // These take a mask of the same size.
    Mask& operator|=(const Mask& other);
    Mask& operator&=(const Mask& other);
    /// What is lit here and dark in `other`.
    Mask without(const Mask& other) const;

    bool operator==(const Mask&) const = default;
    /// An order with no meaning, to settle ties by.
    bool operator<(const Mask& other) const { return m_words < other.m_words; }

private:
    Word& wordAt(int x, int y) { return m_words[size_t(y) * m_wordsPerRow + x / wordBits]; }
    template <typename IsLit>
    Word packed(int first, const IsLit& isLit) const {
        Word word = 0;
        for (int x = std::min(first + wordBits, m_size.width()) - 1; x >= first; --x)
            word = word << 1 | Word(isLit(x));
        return word;
    }

    QSize m_size{0, 0};
    size_t m_wordsPerRow = 0;
    std::vector<Word> m_words;
};

/// Throws InputError.
Mask readMask(const QString& path);

} // namespace toon
