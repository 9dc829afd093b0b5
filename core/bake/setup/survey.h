#pragma once

#include "core/bake/setup/face_finder.h"
#include "core/base/progress.h"

namespace toon {

/// What a slot covers and how it is painted. Shares are of its area.
struct SlotSurvey {
    Role role = Role::Other;
    float area = 0.0f;
    glm::vec3 tone{1.0f}; ///< The mean of what shows, in sRGB.
    Bounds inHead;        ///< In head space.
    float onHead = 0.0f;
    float onCrown = 0.0f;
    float onEyeBones = 0.0f;
    float skin = 0.0f;  ///< Of what shows.
    float solid = 0.0f; ///< Fully opaque.
    float sheer = 0.0f; ///< Neither that nor clear.
};

struct Survey {
    std::vector<SlotPaint> paints;
    std::vector<SlotSurvey> slots;
    std::optional<FoundFace> face;
    HeadFrame head;

    bool has(Role role) const { return std::ranges::count(slots, role, &SlotSurvey::role) > 0; }
};

/// Finds the face, and each slot's role from its names, its bones, its place and its paint. It points into the model.
Survey surveyCharacter(const Character& character, Progress& progress);

} // namespace toon
