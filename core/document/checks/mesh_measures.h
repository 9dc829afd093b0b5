#pragma once

#include "core/bake/coverage.h"
#include "core/bake/face_shape.h"

#include <map>
#include <mutex>
#include <set>

namespace toon {

/// What the checks have measured of a mesh. That takes far longer than the rest of them, and few edits change it, so
/// whoever checks one document again and again keeps one of these. Only the checks look inside.
struct MeshMeasures {
    using Slots = std::set<int>;
    /// Which of two blended materials lies on the other.
    enum class Upper { Neither, First, Second };

    struct Known {
        std::weak_ptr<const Model> model;
        std::vector<size_t> creasedCorners; ///< By part; empty until they are needed.
        std::map<Slots, std::pair<HeadFrame, FaceLayout>> faceLayouts;
        std::map<Slots, Coverage> films; ///< As they were when `uppers` were found.
        std::map<std::pair<Slots, Slots>, Upper> uppers;
    };

    std::mutex mutex; ///< A run that is cancelled may not be over when the next starts.
    Known known;
};

} // namespace toon
