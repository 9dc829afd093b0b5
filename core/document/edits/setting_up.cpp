#include "core/document/edits/setting_up.h"

#include "core/base/lookup.h"
#include "core/base/paths.h"

namespace toon {
namespace {

/// From the file name of each ramp that a role's material shares to its path.
std::map<QString, QString> rampsOfRoles(const Document& document) {
    std::map<QString, QString> paths;
    for (const MaterialId id : document.contents().usedMaterials())
        if (const Material* material = document.material(id); material && roleOfTemplate(material->parent))
            for (const auto& [path, ramp] : document.resolved(id)->sharedRamps)
                paths.emplace(fileNameOf(path), path);
    return paths;
}

} // namespace

Character characterOf(const Document& document, const ImageCache& decoded) {
    const EditState& state = document.state();
    Character character{state.model, {}, {}, state.head, decoded};
    for (size_t slot = 0; slot < state.slots.size(); ++slot) {
        const Material* material = document.material(state.slots[slot]);
        if (const std::optional<Role> role = material ? roleOfTemplate(material->parent) : std::nullopt)
            character.roles[int(slot)] = *role;
        // A material that has lost the model's texture gets it back.
        const MaterialSlot& own = state.model->slots[slot];
        std::shared_ptr<const ResolvedMaterial> resolved = document.resolved(state.slots[slot]);
        if (!material || (own.described.parameters.contains("baseMap") &&
                          !resolved->parameter<TextureRef>("baseMap").value_or(TextureRef()).isSet()))
            resolved =
                std::make_shared<const ResolvedMaterial>(document.resolver().resolve(own.described, {}, own.name));
        character.materials.push_back(resolved);
    }
    return character;
}

void edits::applySetUp(Document& document, const CharacterSetUp& setUp, const std::set<int>& slots) {
    const std::map<QString, QString> existing = rampsOfRoles(document);
    document.edit(
        slots.empty() ? Document::tr("Set Up Character") : Document::tr("Change Role"), [&](EditState& state) {
            for (int slot = 0; slot < std::ssize(state.slots); ++slot) {
                if (!setUp.materials.at(slot) || (!slots.empty() && !slots.contains(slot)))
                    continue;
                Material material = *setUp.materials[slot];
                material.forEachValue([&](Value& value) {
                    auto* ramp = std::get_if<RampValue>(&value);
                    if (ramp && existing.contains(ramp->path))
                        ramp->path = existing.at(ramp->path);
                    else if (ramp && ramp->isUnsaved())
                        state.ramps.emplace(ramp->path, setUp.ramps.at(ramp->path));
                });
                // A file that cannot be read is left for its owner to mend, and one that other slots use is left to
                // them.
                MaterialId& id = state.slots[slot];
                if (state.materials.at(id) && std::ranges::count(state.slots, id) == 1)
                    state.materials[id] = material;
                else
                    id = document.contentsForOpening().addMaterial(state.model->slots[slot].name, material, state);
            }
            if (setUp.head)
                state.head = setUp.head;
        });
}

} // namespace toon
