#pragma once

#include "core/bake/mask.h"

#include <QRect>

#include <glm/glm.hpp>

#include <utility>
#include <vector>

namespace toon {

/// The brush at one moment.
struct Dab {
    glm::vec2 center{0.0f};
    float radius = 1.0f;
};

/// What the brush passes over between two moments.
struct Sweep {
    Dab from;
    Dab to;
    float hardness = 1.0f; ///< The share of the radius that is covered in full.

    /// From 1 along the path to 0 at the radius.
    float coverAt(glm::vec2 place) const;
    QRectF bounds() const;
};

/// How much of each texel one press of the brush has covered. Passing over a texel again adds nothing, so the result
/// does not depend on how fast the hand moves.
class Stroke {
public:
    /// One that is mirrored also covers each texel's twin across the middle of the map.
    Stroke(QSize size, bool isMirrored);

    float coverAt(int x, int y) const { return float(m_covers[size_t(y) * m_size.width() + x]) / 255.0f; }
    void cover(int x, int y, float amount);
    /// `sweep` is in texels.
    void cover(const Sweep& sweep);

    /// Around all that is covered.
    QRect bounds() const { return m_bounds | m_fresh; }
    /// What has been covered since the last call, as runs of one row each. A dab may land on UV islands far apart.
    std::vector<QRect> takeFresh();

private:
    void raise(int x, int y, quint8 cover);

    QSize m_size;
    bool m_isMirrored;
    std::vector<quint8> m_covers;
    QRect m_bounds;
    QRect m_fresh;
    Mask m_freshTexels;
};

} // namespace toon
