#include "core/document/export_source.h"

namespace toon {

ExportSource exportSourceOf(const Document& document) {
    ExportSource source{document.name(), document.state().model};
    const std::vector<MaterialId> used = document.contents().usedMaterials();
    for (const MaterialId id : used) {
        const OpenFile<Material>& file = document.contents().materialFiles.at(id);
        if (!document.material(id))
            throw InputError(*file.readError);
        source.materials.push_back({file.name, document.resolved(id)});
    }
    for (const MaterialId id : document.state().slots)
        source.slotMaterials.push_back(int(std::ranges::find(used, id) - used.begin()));
    source.head = document.state().head ? *document.state().head : findHead(*source.model);
    return source;
}

} // namespace toon
