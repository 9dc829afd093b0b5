#pragma once

#include "core/assets/mesh_basis.h"
#include "core/assets/model.h"

#include <span>

namespace toon {

/// Whether a hull along the model's own normals would split anywhere among these triangles.
bool hasCreases(const Model& model, std::span<const uint32_t> corners);

/// The basis is the viewport's, of the whole model at rest. This is the tangent that an engine's `toRest` turns into
/// that very one.
glm::vec3 tangentBefore(const glm::mat3& toRest, const VertexBasis& basis);

} // namespace toon
