#pragma once

#include "core/assets/motion/transform.h"
#include "core/material/material.h"

namespace toon {

/// What one slider does: a VRM expression, a PMX morph, or the morph targets that share a name.
struct Expression {
    /// VRM lets an emotion hold back the expressions of these groups, so that a smile and a blink do not add up.
    enum Group { Blink, Gaze, Speech, Ungrouped };
    enum Override { None, Block, Fade };

    struct Share {
        int target;
        float weight = 1.0f;
    };
    struct BoneMove {
        int bone;
        glm::vec3 translation;
        glm::quat rotation;
    };
    struct MaterialChange {
        int slot;
        QString parameter; ///< Empty for a UvTransform, which goes for every texture that lies on the surface.
        std::variant<float, Color, UvTransform> target;
    };

    QString name;
    QString heading; ///< Those with the same one are listed together.
    float restWeight = 0.0f;
    std::vector<Share> morphs;
    std::vector<Share> expressions;
    std::vector<BoneMove> bones;
    std::vector<MaterialChange> materials;
    bool isBinary = false;
    Group group = Ungrouped;
    std::array<Override, Ungrouped> overrides{};
};

/// Slider positions by expression name. One that is absent rests.
using ExpressionWeights = std::map<QString, float>;

/// How far each expression takes effect beyond its rest, once they have acted on each other.
std::vector<float> effectiveWeights(const std::vector<Expression>& expressions, const ExpressionWeights& sliders);

struct ResolvedMaterial;

/// The parameters of a slot's material that the expressions change, with their new values.
Parameters expressedParameters(const std::vector<Expression>& expressions, const std::vector<float>& weights, int slot,
                               const ResolvedMaterial& material);

} // namespace toon
