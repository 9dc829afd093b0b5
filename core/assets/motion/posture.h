#pragma once

#include "core/assets/motion/rig.h"

#include <span>

namespace toon {

/// Where everything of a rig is at one moment.
struct Posture {
    Posture(const Rig& rig, std::vector<glm::mat4> boneMatrices, std::vector<float> weights);

    std::vector<glm::mat4> bones;  ///< From each bone's space to the world.
    std::vector<glm::mat4> joints; ///< From bind space to the world.
    std::vector<float> morphWeights;
    Bounds bounds; ///< Holds the model, with some room to spare.

    glm::mat4 skinMatrix(const Influence& influence) const;
};

/// Adds the morphs to a stretch of bind vertices, which starts at vertex `first` and holds all that they move.
void applyMorphs(const Rig& rig, const std::vector<float>& weights, std::span<Vertex> vertices, uint32_t first = 0);

/// Takes the rig's bind vertices to the world. shaders/passes/skin.vert does the same for drawing.
std::vector<Vertex> deformed(std::vector<Vertex> vertices, const Rig& rig, const Posture& posture);

} // namespace toon
