#pragma once

#include "core/assets/motion/rig.h"

namespace toon {

/// What Toonsmith uses of a PMX 2.0 or 2.1 file, right-handed and in metres. Every index is in range, or is -1 where
/// a comment allows it, and every number is finite.
struct PmxFile {
    struct Colors {
        glm::vec4 diffuse{0.0f};
        glm::vec3 specular{0.0f};
        float shininess = 0.0f;
        glm::vec3 ambient{0.0f};
        glm::vec4 edge{0.0f};
        float edgeSize = 0.0f;
    };
    struct Material {
        enum Flag { TwoSided = 1, CastsShadows = 4, ReceivesShadows = 8, HasEdge = 16 };
        enum SphereMode { NoSphere, Multiply, Add, SubTexture };

        QString name;
        Colors colors;
        int flags = 0;
        QString texture;
        QString sphere;
        SphereMode sphereMode = NoSphere;
        QString toon; ///< A shared one goes by its usual name, "toon01.bmp" to "toon10.bmp".
        std::vector<uint32_t> indices;
    };
    struct Bone {
        QString name;
        glm::vec3 position;
        int parent; ///< Or -1.
        int layer;
        int tailBone = -1; ///< Or -1, and then `tailOffset` counts.
        glm::vec3 tailOffset{0.0f};
        int followed = -1; ///< Or -1.
        float followedShare = 0.0f;
        bool followsRotation = false;
        bool followsTranslation = false;
    };
    struct MaterialMorph {
        int material; ///< Or -1 for all.
        bool adds;    ///< Else it multiplies.
        Colors colors;
    };
    struct Morph {
        QString name;
        int panel; ///< 1 brows, 2 eyes, 3 mouth, else other.
        std::vector<MorphDelta> deltas;
        std::vector<Expression::Share> members;
        std::vector<Expression::BoneMove> bones;
        std::vector<MaterialMorph> materials;
    };
    /// A rigid body, as the capsule that fits inside it.
    struct Body {
        int bone; ///< Or -1.
        int group;
        int metGroups; ///< A bit for each.
        glm::vec3 from;
        glm::vec3 to;
        float radius;
        float damping;
        bool isSimulated;
    };
    struct Hinge {
        int parentBody; ///< Or -1, and likewise the other.
        int childBody;
        float widestSwing;
    };

    std::vector<Vertex> vertices;      ///< The colour's alpha is the edge scale.
    std::vector<Influence> influences; ///< Of bones, not joints.
    std::vector<Material> materials;
    std::vector<Bone> bones;
    std::vector<Morph> morphs;
    std::vector<Body> bodies;
    std::vector<Hinge> hinges;

    /// Throws InputError.
    static PmxFile read(const QString& path);
};

} // namespace toon
