#pragma once

#include "core/export/engine_materials.h"

#include <set>

namespace toon {

/// One draw of a material: a shader, and a link in its chain of next passes.
struct GodotPass {
    enum Depth {
        Unread, ///< Godot has no depth to read until the solid surfaces are drawn.
        Read,
        WhereRead, ///< Draws only where the depth makes a difference.
    };

    QString role;    ///< Ends its file's name; empty for the surface.
    QString purpose; ///< For a comment.
    RenderState state;
    std::optional<Operand> color; ///< With none, it writes only depth or stencil.
    Operand opacity{.literal = "1.0"};
    std::optional<Operand> offset;
    float leastAlpha = 0.0f; ///< Of a blended surface, below which this pass leaves it out.
    int priority = 0;
    bool isLate = false; ///< Among Godot's transparent objects, whether or not it is blended.
    bool isHull = false;
    bool isUnderFringe = false;
    Depth depth = Read;
};

/// What the materials of one export have to do for each other.
struct GodotSharedNeeds {
    bool hasFringe = false;
    bool hasBlendedFringe = false;
    bool readsDepth = false;
    /// The Fringe Shadow's drop and swing, if some hair casts one.
    std::optional<glm::vec2> fringeShift;
    /// The least of those of Show Through Hair, and the materials that may lie between such an eye and the hair.
    float eyeReach = 0.0f;
    std::set<const EngineMaterial*> eyeOccluders;
};

GodotSharedNeeds godotSharedNeeds(const ExportSource& source, const std::vector<EngineMaterial>& materials);
GodotPass godotSurfacePass(const Program& program);
/// The surface comes first.
std::vector<GodotPass> godotPasses(const EngineMaterial& material, const GodotSharedNeeds& needs);

} // namespace toon
