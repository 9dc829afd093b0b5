#pragma once

#include "core/assets/model.h"

#include <limits>

namespace toon {

/// Where a vertex's mirror image is in a pose, and how far from any vertex that is.
struct Twin {
    glm::vec3 position{0.0f};
    float gap = std::numeric_limits<float>::max(); ///< Stays so where no vertex is near enough to count.

    bool exists() const { return gap < std::numeric_limits<float>::max(); }
};

/// Sets the twins of one slot's vertices, by their index. The mirror is X = 0 in the rest pose, and each image goes
/// along with the slot's vertex that is nearest to it.
void findMirrorTwins(const Model& model, int slot, const std::vector<Vertex>& posed, std::vector<Twin>& twins);

} // namespace toon
