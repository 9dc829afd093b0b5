#pragma once

#include <QRect>

#include <glm/glm.hpp>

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
    /// No less than the cover of any place in the area.
    float mostCoverIn(const QRectF& area) const;
    QRectF bounds() const;
};

/// How much of each texel one press of the brush has covered. Passing over a texel again adds nothing, so the result
/// does not depend on how fast the hand moves.
class Stroke {
public:
    /// One that is mirrored also covers each texel's twin across the middle of the map.
    Stroke(QSize size, bool isMirrored);

    float coverAt(int x, int y) const { return float(levelAt(x, y)) / 255.0f; }
    /// Whether covering a texel by this amount would change it. Most of what a moving brush passes over it would not.
    bool wouldRaise(int x, int y, float amount) const { return levelOf(amount) > levelAt(x, y); }
    void cover(int x, int y, float amount);
    /// `sweep` is in texels.
    void cover(const Sweep& sweep);

    /// Around all that is covered.
    QRect bounds() const;
    /// Small areas that do not overlap, around what has been covered since the last call. A dab may land on UV islands
    /// far apart.
    std::vector<QRect> takeFresh();

private:
    static constexpr size_t tileSide = 64;

    /// It has no levels until it is covered, since clearing a whole large map would stall the window.
    struct Tile {
        std::vector<quint8> levels;
        QRect fresh;
    };

    static quint8 levelOf(float cover) { return quint8(255.0f * cover); }
    static size_t placeInTile(int x, int y) { return y % tileSide * tileSide + x % tileSide; }
    size_t tileOf(int x, int y) const { return y / tileSide * m_tilesPerRow + x / tileSide; }
    quint8 levelAt(int x, int y) const {
        const std::vector<quint8>& levels = m_tiles[tileOf(x, y)].levels;
        return levels.empty() ? 0 : levels[placeInTile(x, y)];
    }
    void raise(int x, int y, quint8 level);

    QSize m_size;
    bool m_isMirrored;
    size_t m_tilesPerRow;
    std::vector<Tile> m_tiles;
    std::vector<size_t> m_freshTiles;
    QRect m_taken;
};

} // namespace toon
