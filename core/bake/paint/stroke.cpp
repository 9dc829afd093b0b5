#include "core/bake/paint/stroke.h"

#include "core/bake/raster.h"

#include <utility>

namespace toon {
namespace {

/// The share of the way at which a sweep passes nearest to a place.
float nearestAlong(const Sweep& sweep, glm::vec2 place) {
    const glm::vec2 path = sweep.to.center - sweep.from.center;
    return std::clamp(glm::dot(place - sweep.from.center, path) / std::max(glm::dot(path, path), 1e-6f), 0.0f, 1.0f);
}

float falloff(float distance, float radius, float hardness) {
    // Even the hardest brush fades over one unit, which keeps its edge from being jagged.
    return glm::smoothstep(0.0f, std::max(radius * (1.0f - hardness), std::min(radius, 1.0f)), radius - distance);
}

} // namespace

float Sweep::coverAt(glm::vec2 place) const {
    const float along = nearestAlong(*this, place);
    return falloff(glm::distance(place, from.center + along * (to.center - from.center)),
                   glm::mix(from.radius, to.radius, along), hardness);
}

float Sweep::mostCoverIn(const QRectF& area) const {
    const glm::vec2 middle(area.center().x(), area.center().y());
    const float distance = glm::distance(middle, glm::mix(from.center, to.center, nearestAlong(*this, middle)));
    const float toCorner = 0.5f * glm::length(glm::vec2(area.width(), area.height()));
    return falloff(distance - toCorner, std::max(from.radius, to.radius), hardness);
}

QRectF Sweep::bounds() const {
    const glm::vec2 least = glm::min(from.center - from.radius, to.center - to.radius);
    const glm::vec2 most = glm::max(from.center + from.radius, to.center + to.radius);
    return {QPointF(least.x, least.y), QPointF(most.x, most.y)};
}

Stroke::Stroke(QSize size, bool isMirrored)
    : m_size(size), m_isMirrored(isMirrored), m_tilesPerRow((size.width() + tileSide - 1) / tileSide),
      m_tiles(m_tilesPerRow * ((size.height() + tileSide - 1) / tileSide)) {}

void Stroke::cover(int x, int y, float amount) {
    if (!wouldRaise(x, y, amount))
        return;
    raise(x, y, levelOf(amount));
    if (m_isMirrored)
        raise(m_size.width() - 1 - x, y, levelOf(amount));
}

void Stroke::cover(const Sweep& sweep) {
    constexpr int blockSide = 16;
    forEachBlock(sweep.bounds().toAlignedRect() & QRect({}, m_size), blockSide, [&](const QRect& block) {
        const float most = sweep.mostCoverIn(block);
        for (int y = block.top(); most > 0.0f && y <= block.bottom(); ++y)
            for (int x = block.left(); x <= block.right(); ++x)
                if (wouldRaise(x, y, most))
                    cover(x, y, sweep.coverAt(glm::vec2(x, y) + 0.5f));
    });
}

QRect Stroke::bounds() const {
    QRect bounds = m_taken;
    for (const size_t tile : m_freshTiles)
        bounds |= m_tiles[tile].fresh;
    return bounds;
}

std::vector<QRect> Stroke::takeFresh() {
    m_taken = bounds();
    std::vector<QRect> areas;
    for (const size_t tile : std::exchange(m_freshTiles, {}))
        areas.push_back(std::exchange(m_tiles[tile].fresh, {}));
    return areas;
}

void Stroke::raise(int x, int y, quint8 level) {
    Tile& tile = m_tiles[tileOf(x, y)];
    QRect& fresh = tile.fresh;
    if (fresh.isNull()) {
        tile.levels.resize(tileSide * tileSide);
        fresh = {x, y, 1, 1};
        m_freshTiles.push_back(tileOf(x, y));
    }
    tile.levels[placeInTile(x, y)] = level;
    fresh.setCoords(std::min(fresh.left(), x), std::min(fresh.top(), y), std::max(fresh.right(), x),
                    std::max(fresh.bottom(), y));
}

} // namespace toon
