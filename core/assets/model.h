#pragma once

#include "core/assets/geometry.h"
#include "core/assets/motion/rig.h"
#include "core/assets/placement.h"
#include "core/base/diagnostic.h"
#include "core/material/material.h"

#include <span>

namespace toon {

/// A run of triangles with one material.
struct MeshPart {
    int slot = 0;
    uint32_t firstIndex = 0;
    uint32_t indexCount = 0;
    Bounds bounds;
};

struct MaterialSlot {
    QString name; ///< Unique within the model; a look finds its slots by it.
    Material described;
    int sourceIndex = -1; ///< Among the materials of a glTF source.
};

/// A model in its rest pose and in glTF's world: right-handed, Y up, metres, UV origin top left.
struct Model {
    QString source; ///< A file, or a "builtin:" mesh.
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;
    std::vector<MeshPart> parts;
    std::vector<MaterialSlot> slots;
    Bounds bounds;

    std::shared_ptr<const Rig> rig = std::make_shared<const Rig>(); ///< Empty if nothing moves.
    glm::mat4 rigToWorld{1.0f};                                     ///< Includes the placement.
    Placement placement;

    QStringList companions; ///< The files besides `source` and the images that it was read from.
    Diagnostics warnings;   ///< What reading it had to guess or go without.

    /// Makes a part of the indices added since the last one.
    void closePart(int slot);
    /// Works out the bounds anew.
    void measure();
    size_t triangleCount() const { return indices.size() / 3; }
    std::span<const uint32_t> indicesOf(const MeshPart& part) const {
        return std::span(indices).subspan(part.firstIndex, part.indexCount);
    }
    /// `from` are its own vertices, or deformed ones.
    Bounds boundsOf(const MeshPart& part, const std::vector<Vertex>& from) const;
    /// From each bone's space to the world.
    std::vector<glm::mat4> restPose() const { return rig->boneMatrices(rig->restTransforms(), rigToWorld); }
    /// Turns and scales the whole model about the origin.
    void transform(const glm::mat4& matrix);
};

/// The same model with `placement` instead of its own.
std::shared_ptr<const Model> placed(const std::shared_ptr<const Model>& model, const Placement& placement);

/// The slot of the nearest triangle along a ray. `vertices` are the model's own, or deformed ones.
std::optional<int> pickSlot(const Model& model, const std::vector<Vertex>& vertices, glm::vec3 origin,
                            glm::vec3 direction, const std::function<bool(int slot)>& isPickable);

} // namespace toon
