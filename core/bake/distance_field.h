#pragma once

#include "core/bake/mask.h"

namespace toon {

/// The exact Euclidean distance from each texel of a mask to the nearest of the other kind, centre to centre.
///
/// It keeps only the rows at which each column changes, and measures where it is asked to. A baker needs each field
/// in one narrow band, so nine of them cost little more than two. Any thread may use it.
class DistanceField {
public:
    DistanceField() = default;
    explicit DistanceField(const Mask& mask);

    /// False for a mask that is all lit or all dark, which has no distances.
    bool hasEdge() const { return m_hasEdge; }
    /// Fills `distances` for the texels from (x, y) rightward, which must be all lit or all dark.
    void measureRun(int x, int y, std::span<float> distances) const;

private:
    /// The square of the distance from row `y` to the column's nearest texel that is lit, or that is dark.
    int squaredInColumn(int column, int y, bool seeksLit) const;
    int nearestColumn(int x, int y, bool seeksLit) const;

    QSize m_size;
    bool m_hasEdge = false;
    /// Column after column, the rows that differ from the one above. Above the first is darkness.
    std::vector<uint16_t> m_changes;
    std::vector<uint32_t> m_columnStarts; ///< In m_changes, with one more for the end.
};

} // namespace toon
