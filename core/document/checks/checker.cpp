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

Findings runChecks(const CheckSubject& subject, Progress& progress) {
    constexpr std::array all{checks::colorSpaces, checks::shadeTextures, checks::textureCounts, checks::faceChannels,
                             checks::faceLayouts, checks::splitOutlines, checks::sortConflicts};
    Findings findings;
    for (size_t i = 0; i < all.size(); ++i) {
        progress.report(float(i) / float(all.size()));
        std::ranges::move(all[i](subject), std::back_inserter(findings));
    }
    return findings;
}

void applyFix(Document& document, const Finding& finding) {
    if (finding.fix && document.state().materials.contains(finding.material))
        edits::changeMaterial(document, finding.material, finding.fix->title, finding.fix->change);
}

} // namespace toon
