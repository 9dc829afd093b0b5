#include "core/document/exporting/export_source.h"

namespace toon {

ExportSource exportSourceOf(const Document& document) {
    const Contents& contents = document.contents();
    const EditState& state = document.state();
    ExportSource source{.name = document.name(),
                        .file = document.path(),
                        .isLook = contents.kind == Contents::WholeLook,
                        .model = state.model,
                        .head = state.head ? *state.head : findHead(*state.model),
                        .lighting = state.lighting,
                        .camera = contents.camera,
                        .isPosed = state.pose != Pose(),
                        .hasAddedSprings = state.physics.isOn && !state.physics.chains.empty(),
                        .inputs = filesBehind(document)};
    for (const SlotAssignment& absent : contents.assignmentsWithoutSlot())
        source.problems.push_back(
            {Severity::Warning, source.file,
             "the model has no material slot " + inQuotes(absent.slot) + ", so its material is not exported"});
    const std::vector<MaterialId> used = contents.usedMaterials();
    for (const MaterialId id : used) {
        const OpenFile<Material>& file = contents.materialFiles.at(id);
        if (!document.material(id))
            throw InputError(*file.readError);
        source.materials.push_back({file.name, document.resolved(id)});
    }
    for (const MaterialId id : state.slots)
        source.slotMaterials.push_back(int(std::ranges::find(used, id) - used.begin()));
    return source;
}

QSet<QString> filesBehind(const Document& document) {
    const Model& model = document.model();
    QSet<QString> files = document.sources() << model.source;
    for (const QString& companion : model.companions)
        files << companion;
    // The model's own images, also where the look has put others in their place.
    for (const MaterialSlot& slot : model.slots)
        for (const TextureRef& texture : slot.described.textures())
            if (!texture.embedded)
                files << texture.path;
    return files;
}

} // namespace toon
