#include "core/bake/paint/stroke.h"

namespace toon {

float Sweep::coverAt(glm::vec2 place) const {
    const glm::vec2 path = to.center - from.center;
    const float along =
        std::clamp(glm::dot(place - from.center, path) / std::max(glm::dot(path, path), 1e-6f), 0.0f, 1.0f);
    const float radius = glm::mix(from.radius, to.radius, along);
    const float inside = radius - glm::distance(place, from.center + along * path);
    // Even the hardest brush fades over one unit, which keeps its edge from being jagged.
    return glm::smoothstep(0.0f, std::max(radius * (1.0f - hardness), std::min(radius, 1.0f)), inside);
}

QRectF Sweep::bounds() const {
    const glm::vec2 least = glm::min(from.center - from.radius, to.center - to.radius);
    const glm::vec2 most = glm::max(from.center + from.radius, to.center + to.radius);
    return {QPointF(least.x, least.y), QPointF(most.x, most.y)};
}

Stroke::Stroke(QSize size, bool isMirrored)
    : m_size(size), m_isMirrored(isMirrored), m_covers(size_t(size.width()) * size.height()), m_freshTexels(size) {}

void Stroke::cover(int x, int y, float amount) {
    const auto cover = quint8(255.0f * amount);
    raise(x, y, cover);
    if (m_isMirrored)
        raise(m_size.width() - 1 - x, y, cover);
}

void Stroke::cover(const Sweep& sweep) {
    const QRect area = sweep.bounds().toAlignedRect() & QRect({}, m_size);
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            cover(x, y, sweep.coverAt(glm::vec2(x, y) + 0.5f));
}

std::vector<QRect> Stroke::takeFresh() {
    std::vector<QRect> runs;
    for (int y = m_fresh.top(); y <= m_fresh.bottom(); ++y) {
        for (int x = m_fresh.left(), end = 0; x <= m_fresh.right(); x = end) {
            end = m_freshTexels.runEnd(x, y);
            if (m_freshTexels.isLit(x, y)) {
                runs.emplace_back(x, y, end - x, 1);
                m_freshTexels.setRun(x, end, y, false);
            }
        }
    }
    m_bounds |= std::exchange(m_fresh, {});
    return runs;
}

void Stroke::raise(int x, int y, quint8 cover) {
    if (quint8& known = m_covers[size_t(y) * m_size.width() + x]; cover > known) {
        known = cover;
        m_fresh |= QRect(x, y, 1, 1);
        m_freshTexels.set(x, y, true);
    }
}

} // namespace toon
