#pragma once

#include "core/assets/model.h"
#include "core/assets/motion/posture.h"

namespace toon {

/// Where a character's head is and how it faces, which face and hair shading go by.
struct HeadFrame {
    QString bone;           ///< That it follows; empty for none.
    glm::vec3 center{0.0f}; ///< Of the skull, not the bone.
    float radius = 0.1f;
    glm::vec3 forward{0.0f, 0.0f, 1.0f};
    glm::vec3 up{0.0f, 1.0f, 0.0f};

    /// The character's own right: -X when it faces +Z.
    glm::vec3 right() const { return glm::cross(forward, up); }
    /// With its axes made unit and square again.
    HeadFrame transformed(const glm::mat4& matrix) const;
    bool operator==(const HeadFrame&) const = default;
};

/// In the rest pose: around what the head bone moves, else around the top of a tall model, else around all of it.
HeadFrame findHead(const Model& model);

/// Takes a frame from the rest pose to a posture, which may be null.
HeadFrame posedHead(const HeadFrame& rest, const Model& model, const Posture* posture);

} // namespace toon
