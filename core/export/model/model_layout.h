#pragma once

#include "core/assets/model.h"

#include <set>

namespace toon {

struct MorphTarget {
    QString name;
    std::vector<Expression::Share> morphs;
    bool isMix = false; ///< An expression's share of several morphs, which no clip moves.

    float restWeight(const Rig& rig) const { return isMix ? 0.0f : rig.morphs[morphs.front().target].restWeight; }
};

/// What a target does to each vertex that it moves, in rising order. `placeOf` numbers a vertex anew, or leaves it out.
std::vector<MorphDelta> summedDeltas(const Rig& rig, const MorphTarget& target,
                                     const std::function<std::optional<uint32_t>(uint32_t)>& placeOf);

/// Parts that are written as one mesh.
struct LaidMesh {
    QString name;
    int node = -1; ///< -1 for a mesh that needs a node of its own.
    bool isSkinned = false;
    std::vector<size_t> parts;
    std::vector<MorphTarget> targets;
};

/// How a model divides into glTF's nodes and meshes. A glTF source keeps its own; the parts of any other hang from the
/// node that carries them, or else are joined into few skinned meshes.
struct ModelLayout {
    /// A moving model's are its rig's bones, less any shear, which glTF cannot hold.
    std::vector<Bone> nodes;
    glm::mat4 nodesToWorld{1.0f};
    std::vector<glm::mat4> restPose; ///< From each node's space to the world.
    std::vector<Joint> joints;       ///< The rig's, made to take up the shear.
    bool hadShear = false;
    std::vector<LaidMesh> meshes;
};

/// Those that move the part, of a model that moves.
std::set<uint32_t> jointsOf(const Model& model, const MeshPart& part);

/// `name` is for meshes that have none. Throws InputError.
ModelLayout layOut(const Model& model, const QString& name);

} // namespace toon
