#include "core/document/checks/checker.h"

#include "core/base/lookup.h"
#include "core/document/checks/checks.h"

namespace toon {

CheckSubject::CheckSubject(const Document& document, SceneBuilder& builder, const Playhead& playhead)
    : model(document.isLook() ? document.state().model : nullptr), head(builder.restHead(document.state())) {
    const Scene scene = builder.build(document, playhead);
    for (int slot = 0; slot < int(scene.materials.size()); ++slot) {
        const MaterialId id = document.state().slots[slot];
        if (CheckedMaterial* known = findBy(materials, &CheckedMaterial::id, id))
            known->slots.insert(slot);
        else if (scene.materials[slot]->program)
            materials.push_back({id,
                                 document.contents().materialFiles.at(id).name,
                                 {slot},
                                 document.resolved(id),
                                 scene.materials[slot],
                                 {*document.resolved(id), builder.images()}});
    }
}

Findings runChecks(const CheckSubject& subject, MeshMeasures& measures, Progress& progress) {
    Findings findings;
    const auto add = [&](Findings found) {
        progress.report(0.0f); // Only to see whether the rest is still wanted.
        std::ranges::move(found, std::back_inserter(findings));
    };
    for (const auto check : {checks::colorSpaces, checks::shadeTextures, checks::textureCounts, checks::faceChannels})
        add(check(subject));
    if (!subject.model)
        return findings;

    const std::scoped_lock lock(measures.mutex);
    if (measures.known.model.lock() != subject.model)
        measures.known = {subject.model};
    add(checks::faceLayouts(subject, measures.known));
    add(checks::splitOutlines(subject, measures.known));
    add(checks::sortConflicts(subject, measures.known, progress));
    return findings;
}

void applyFix(Document& document, const Finding& finding) {
    if (finding.fix && document.state().materials.contains(finding.material))
        edits::changeMaterial(document, finding.material, finding.fix->title, finding.fix->change);
}

} // namespace toon
