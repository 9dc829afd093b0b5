#include "core/assets/used_vertices.h"

#include "core/base/lookup.h"

#include <algorithm>

namespace toon {

UsedVertices::UsedVertices(std::span<const uint32_t> corners) {
    const auto [lowest, highest] = std::ranges::minmax(corners);
    m_lowest = lowest;
    m_places.assign(highest - lowest + 1, unused);
    for (const uint32_t vertex : corners)
        m_places[vertex - lowest] = 0;
    for (uint32_t i = 0; i < m_places.size(); ++i) {
        if (m_places[i] != unused) {
            m_places[i] = uint32_t(m_vertices.size());
            m_vertices.push_back(lowest + i);
        }
    }
}

std::optional<uint32_t> UsedVertices::placeOf(uint32_t vertex) const {
    const uint32_t place = vertex - m_lowest < m_places.size() ? m_places[vertex - m_lowest] : unused;
    return place == unused ? std::nullopt : std::optional(place);
}

std::vector<uint32_t> UsedVertices::renumbered(std::span<const uint32_t> corners) const {
    return membersOf<std::vector<uint32_t>>(corners, [this](uint32_t vertex) { return m_places[vertex - m_lowest]; });
}

} // namespace toon
