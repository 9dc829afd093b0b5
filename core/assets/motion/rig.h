#pragma once

#include "core/assets/geometry.h"
#include "core/assets/motion/clip.h"
#include "core/assets/motion/expression.h"
#include "core/assets/motion/springs.h"

#include <QStringList>

namespace toon {

/// Any node of the file, whether or not it bends a mesh.
struct Bone {
    QString name;    ///< Unique within the rig.
    int parent = -1; ///< Always earlier in the list.
    Transform rest;
    bool isInSkeleton = false; ///< A skin names it, so it is what an artist calls a bone.
};

/// A bone as a mesh is bound to it.
struct Joint {
    int bone = 0;
    glm::mat4 inverseBind{1.0f};
    Bounds bounds; ///< Of the vertices that it moves, in the bone's space.
};

/// A vertex's joints, strongest first. The weights add up to 1.
struct Influence {
    glm::uvec4 joints{0};
    glm::vec4 weights{0.0f};

    /// Keeps the strongest four.
    void add(uint32_t joint, float weight);
};

struct MorphDelta {
    uint32_t vertex = 0;
    glm::vec3 position{0.0f};
    glm::vec3 normal{0.0f};
    glm::vec2 uv{0.0f};

    bool moves() const { return position != glm::vec3(0.0f) || normal != glm::vec3(0.0f) || uv != glm::vec2(0.0f); }
};

struct Morph {
    float restWeight = 0.0f;
    std::vector<MorphDelta> deltas; ///< Only of the vertices that move.
};

/// Makes a bone follow another, as twist bones do: VRMC_node_constraint, and PMX's inherited motion.
struct Constraint {
    enum Kind { Rotation, Translation, Roll, Aim };

    Kind kind = Rotation;
    int bone = 0;
    int source = 0;
    float weight = 1.0f;
    glm::vec3 axis{0.0f};
};

/// All that moves a model, in its file's own space.
struct Rig {
    std::vector<Bone> bones;
    std::vector<Joint> joints;
    /// The model's vertices before any morph or joint has moved them; empty if none can.
    std::vector<Vertex> bindVertices;
    std::vector<Influence> influences;
    std::vector<Morph> morphs;
    std::vector<Expression> expressions;
    std::vector<Clip> clips;
    std::vector<Constraint> constraints;
    Springs springs;

    int skeletonSize() const;
    /// -1 if there is none of that name.
    int findBone(const QString& name) const;
    /// For each bone, those whose parent it is.
    std::vector<std::vector<int>> children() const;
    QStringList skeletonNames() const;
    QStringList expressionNames() const;
    QStringList clipNames() const;

    std::vector<Transform> restTransforms() const;
    std::vector<float> restWeights() const;
    /// From each bone's space to the world, given each one's place within its parent.
    std::vector<glm::mat4> boneMatrices(const std::vector<Transform>& transforms, const glm::mat4& rigToWorld) const;
};

} // namespace toon
