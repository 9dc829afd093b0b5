#include "core/bake/distance_field.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace toon {
namespace {

/// Farther than any two texels of an image are apart, yet sums of squares with it fit an int.
constexpr int unreached = 1 << 15;

int squared(int value) {
    return value * value;
}

template <typename Visit>
void forEachChange(const Mask& mask, const Visit& visit) {
    for (int y = 0; y < mask.size().height(); ++y) {
        const std::span<const Mask::Word> words = mask.row(y);
        for (size_t i = 0; i < words.size(); ++i)
            for (Mask::Word changed = words[i] ^ (y > 0 ? mask.row(y - 1)[i] : 0); changed; changed &= changed - 1)
                visit(int(i) * Mask::wordBits + std::countr_zero(changed), y);
    }
}

/// How far a row's texels are from one column's nearest texel.
struct Parabola {
    int column = 0;
    int height = 0;
    int lowestFrom = 0;

    int at(int x) const { return squared(x - column) + height; }
};

} // namespace

DistanceField::DistanceField(const Mask& mask) : m_size(mask.size()), m_columnStarts(m_size.width() + 1) {
    const qint64 litArea = mask.litArea();
    m_hasEdge = litArea > 0 && litArea < qint64(m_size.width()) * m_size.height();
    forEachChange(mask, [&](int x, int) { ++m_columnStarts[x + 1]; });
    std::partial_sum(m_columnStarts.begin(), m_columnStarts.end(), m_columnStarts.begin());
    m_changes.resize(m_columnStarts.back());
    std::vector<uint32_t> next = m_columnStarts;
    forEachChange(mask, [&](int x, int y) { m_changes[next[x]++] = uint16_t(y); });
}

inline int DistanceField::squaredInColumn(int column, int y, bool seeksLit) const {
    const auto first = m_changes.begin() + m_columnStarts[column];
    const auto end = m_changes.begin() + m_columnStarts[column + 1];
    const auto below = std::upper_bound(first, end, y);
    if (const bool isLit = (below - first) % 2 == 1; isLit == seeksLit)
        return 0;
    const int up = below != first && below[-1] > 0 ? y - below[-1] + 1 : unreached;
    return squared(std::min(up, below != end ? *below - y : unreached));
}

int DistanceField::nearestColumn(int x, int y, bool seeksLit) const {
    int nearest = x;
    int least = squaredInColumn(x, y, seeksLit);
    for (int reach = 1; squared(reach) < least && reach < m_size.width(); ++reach) {
        for (const int column : {x - reach, x + reach}) {
            if (column < 0 || column >= m_size.width())
                continue;
            if (const int distance = squared(reach) + squaredInColumn(column, y, seeksLit); distance < least) {
                least = distance;
                nearest = column;
            }
        }
    }
    return nearest;
}

// The lower envelope of Meijster, Roerdink and Hesselink, "A General Algorithm for Computing Distance Transforms in
// Linear Time" (2000). The nearest column never moves left as the texel moves right, so those of the run's two ends
// bound the rest.
void DistanceField::measureRun(int x, int y, std::span<float> distances) const {
    const bool seeksLit = squaredInColumn(x, y, true) > 0;
    const int last = x + int(distances.size()) - 1;
    const int firstColumn = nearestColumn(x, y, seeksLit);
    const int lastColumn = last == x ? firstColumn : nearestColumn(last, y, seeksLit);

    std::vector<Parabola> envelope;
    envelope.reserve(lastColumn - firstColumn + 1);
    for (int column = firstColumn; column <= lastColumn; ++column) {
        Parabola next{column, squaredInColumn(column, y, seeksLit), x};
        while (!envelope.empty() &&
               next.at(envelope.back().lowestFrom) < envelope.back().at(envelope.back().lowestFrom))
            envelope.pop_back();
        if (!envelope.empty()) {
            const Parabola& before = envelope.back();
            if (next.at(last) >= before.at(last))
                continue;
            next.lowestFrom = 1 + (next.at(0) - before.at(0)) / (2 * (column - before.column));
        }
        envelope.push_back(next);
    }
    for (int at = last; at >= x; --at) {
        if (at < envelope.back().lowestFrom)
            envelope.pop_back();
        distances[at - x] = std::sqrt(float(envelope.back().at(at)));
    }
}

} // namespace toon
