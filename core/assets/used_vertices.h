#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace toon {

/// The vertices that some triangles use, numbered anew in the same order.
class UsedVertices {
public:
    /// `corners` is not empty.
    explicit UsedVertices(std::span<const uint32_t> corners);

    /// By their old numbers.
    const std::vector<uint32_t>& vertices() const { return m_vertices; }
    std::optional<uint32_t> placeOf(uint32_t vertex) const;
    /// Of the corners that it was made from.
    std::vector<uint32_t> renumbered(std::span<const uint32_t> corners) const;

private:
    static constexpr uint32_t unused = ~0u;

    uint32_t m_lowest = 0;
    std::vector<uint32_t> m_places;
    std::vector<uint32_t> m_vertices;
};

} // namespace toon
