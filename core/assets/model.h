#pragma once

#include "core/base/diagnostic.h"
#include "core/material/material.h"

#include <glm/glm.hpp>

#include <limits>

namespace toon {

struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    void include(glm::vec3 point);
    glm::vec3 center() const { return 0.5f * (min + max); }
    /// Of the sphere around the box; never 0.
    float radius() const;
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 uv;
    glm::vec2 uv2;
    glm::vec4 color{1.0f};
};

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
    int boneCount = 0;
    QStringList animations;

    /// Makes a part of the indices added since the last one.
    void closePart(int slot);
    size_t triangleCount() const { return indices.size() / 3; }
};

/// The slot of the nearest triangle along a ray.
std::optional<int> pickSlot(const Model& model, glm::vec3 origin, glm::vec3 direction,
                            const std::function<bool(int slot)>& isPickable);

} // namespace toon
