#pragma once

#include "core/assets/mesh_basis.h"
#include "core/assets/model.h"

#include <optional>
#include <span>

namespace toon {

/// The vertices that some triangles use, numbered anew in the same order.
class UsedVertices {
public:
    /// `corners` is not empty.
    explicit UsedVertices(std::span<const uint32_t> corners);

    /// By their numbers in the model.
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

/// Whether a hull along the model's own normals would split anywhere among these triangles.
bool hasCreases(const Model& model, std::span<const uint32_t> corners);

/// The basis is the viewport's, of the whole model at rest. This is the tangent that an engine's `toRest` turns into
/// that very one.
glm::vec3 tangentBefore(const glm::mat3& toRest, const VertexBasis& basis);

} // namespace toon
