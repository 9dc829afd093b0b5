#pragma once

#include "core/document/checks/mesh_measures.h"
#include "core/document/edits/edits.h"
#include "core/document/scene/scene_builder.h"

namespace toon {

struct Fix {
    QString title;
    edits::MaterialChange change;
};

/// Something that is legal, and probably not what the artist meant.
struct Finding {
    Diagnostic problem;
    MaterialId material = 0;
    std::optional<Fix> fix;
};

using Findings = std::vector<Finding>;

struct CheckedMaterial {
    MaterialId id = 0;
    QString name;
    std::set<int> slots;
    std::shared_ptr<const ResolvedMaterial> resolved;
    std::shared_ptr<const SceneMaterial> prepared;
    Coverage coverage;
};

/// All that the checks read of a document. It is cheap to take, and shares only what never changes.
struct CheckSubject {
    /// The builder only has to redo what changed since its last snapshot, so keep one for the checks.
    /// `playhead` is where the builder is kept, so that its springs are not wound back.
    CheckSubject(const Document& document, SceneBuilder& builder, const Playhead& playhead = {});

    std::shared_ptr<const Model> model; ///< Null for a single material, whose mesh is only a preview.
    HeadFrame head;                     ///< In the rest pose.
    std::vector<CheckedMaterial> materials;
};

/// Any thread may run it. It waits for images that are still decoding. Throws Cancelled.
Findings runChecks(const CheckSubject& subject, MeshMeasures& measures, Progress& progress);

/// As one undo step. Does nothing if the finding has no fix, or its material is gone.
void applyFix(Document& document, const Finding& finding);

} // namespace toon
