#pragma once

#include "core/assets/motion/rig.h"

namespace toon {

/// A mesh as a file has it, in its own space.
struct SourceMesh {
    struct Part {
        int material;
        std::vector<uint32_t> indices;
    };

    int bone = 0; ///< Carries the vertices that have no influence.
    std::vector<Vertex> vertices;
    std::vector<Influence> influences; ///< Empty, or one per vertex; the weights need not add up to 1.
    std::vector<Part> parts;
    std::map<int, std::vector<MorphDelta>> morphs; ///< By index into the rig's.

    // These two need indices that are in range.

    /// Smooths across edges that bend by less than `creaseDegrees`, UV seams included. Ends by welding.
    void makeNormals(float creaseDegrees);
    /// Joins the vertices that are alike in every way.
    void weld();
};

} // namespace toon
