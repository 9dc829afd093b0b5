#include "core/document/contents.h"

#include "core/assets/model_loader.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/material_file.h"

#include <atomic>

namespace toon {
namespace {

bool isTakenUp(const SlotAssignment& assignment, const Model& model, const std::vector<SlotAssignment>& all) {
    if (findBy(model.slots, &MaterialSlot::name, assignment.slot))
        return true;
    return std::ranges::any_of(model.slots, [&](const MaterialSlot& slot) {
        const SlotAssignment* chosen = assignmentFor(slot, model, all);
        return chosen && chosen->slot == assignment.slot;
    });
}

std::shared_ptr<const Model> loadLookModel(const Look& look, const QString& lookPath, Loading& loading) {
    try {
        return loadModel(look.model, loading);
    } catch (const InputError& error) {
        throw InputError(lookPath, "its model " + error.diagnostic().file + ": " + error.diagnostic().message);
    }
}

Contents singleMaterialOn(std::shared_ptr<const Model> mesh, const Material& material, const QString& name) {
    Contents contents;
    contents.state.slots.assign(mesh->slots.size(), contents.addMaterial(name, material, contents.state));
    contents.state.model = std::move(mesh);
    return contents;
}

} // namespace

std::vector<MaterialId> Contents::usedMaterials() const {
    std::vector<MaterialId> used;
    for (const MaterialId id : state.slots)
        if (std::ranges::find(used, id) == used.end())
            used.push_back(id);
    return used;
}

std::vector<MaterialId> Contents::keptMaterials() const {
    std::vector<MaterialId> kept = usedMaterials();
    for (const auto& [slot, id] : state.shelved)
        if (std::ranges::find(kept, id) == kept.end())
            kept.push_back(id);
    return kept;
}

const Ramp* Contents::openRamp(const QString& path) const {
    if (const Shared<Ramp>* edited = findIn(state.ramps, path))
        return edited->get();
    const OpenRamp* file = findIn(rampFiles, path);
    return file ? file->original.get() : nullptr;
}

bool Contents::isModified(MaterialId id) const {
    return state.materials.at(id) && state.materials.at(id) != materialFiles.at(id).saved;
}

bool Contents::isRampModified(const QString& path) const {
    return *openRamp(path) != *rampFiles.at(path).saved;
}

bool Contents::isLookModified() const {
    if (kind != WholeLook)
        return false;
    const EditState& saved = *lookFile.saved;
    if (state.model->source != saved.model->source || state.model->placement != saved.model->placement ||
        state.lighting != saved.lighting || state.pose != saved.pose || state.physics != saved.physics ||
        state.head != saved.head)
        return true;
    // Exporting a bare model is no reason to ask about saving it.
    if (state.exports != saved.exports && !lookFile.path.isEmpty())
        return true;
    // A re-export alone changes nothing that the look's file holds, unless it has renamed a slot.
    const auto filesOf = [this](const EditState& each) {
        std::map<QString, QString> files;
        for (const SlotAssignment& absent : absentSlots)
            files[absent.slot] = absent.material;
        for (const auto& [name, id] : each.shelved)
            files[name] = materialFiles.at(id).path;
        for (size_t slot = 0; slot < each.slots.size(); ++slot)
            files[each.model->slots[slot].name] = materialFiles.at(each.slots[slot]).path;
        std::erase_if(files, [](const auto& entry) { return entry.second.isEmpty(); });
        return files;
    };
    return state.model == saved.model ? state.slots != saved.slots : filesOf(state) != filesOf(saved);
}

Look Contents::look() const {
    return {state.model->source,    {},         state.lighting, camera,     unreadMembers,
            state.model->placement, state.pose, state.physics,  state.head, state.exports};
}

std::vector<SlotAssignment> Contents::assignmentsWithoutSlot() const {
    std::vector<SlotAssignment> absent = absentSlots;
    std::erase_if(absent, [&](const SlotAssignment& each) {
        return state.shelved.contains(each.slot) || isTakenUp(each, *state.model, absentSlots);
    });
    for (const auto& [name, id] : state.shelved)
        if (const QString& path = materialFiles.at(id).path; !path.isEmpty())
            absent.push_back({name, path});
    return absent;
}

MaterialId Contents::addMaterial(const QString& name, Shared<Material> material, EditState& into) {
    static std::atomic<MaterialId> lastId = 0;
    const MaterialId id = ++lastId;
    materialFiles[id] = {name, {}, material};
    into.materials[id] = std::move(material);
    return id;
}

MaterialId Contents::addMaterialFrom(const QString& reference, const QString& slotName, EditState& into) {
    if (isBuiltin(reference))
        return addMaterial(slotName, Material{reference}, into);
    for (const MaterialId id : into.slots)
        if (materialFiles.at(id).path == reference)
            return id;
    const MaterialId id = addMaterial(stemOf(reference), {}, into);
    OpenFile<Material>& file = materialFiles[id];
    file.path = reference;
    try {
        into.materials[id] = file.saved = loadMaterial(reference);
    } catch (const InputError& error) {
        file.readError = error.diagnostic();
    }
    return id;
}

EditState Contents::adoptLook(const Look& look, Loading& loading) {
    EditState next = state;
    if (!next.model || next.model->source != look.model)
        next.model = loadLookModel(look, lookFile.path, loading);
    next.model = placed(next.model, look.placement);
    // New slots are gathered behind the old ones, so that materials which are open already are found there.
    const size_t oldCount = next.slots.size();
    for (const MaterialSlot& slot : next.model->slots) {
        const SlotAssignment* assigned = assignmentFor(slot, *next.model, look.materials);
        next.slots.push_back(assigned ? addMaterialFrom(assigned->material, slot.name, next)
                                      : addMaterial(slot.name, slot.described, next));
    }
    next.slots.erase(next.slots.begin(), next.slots.begin() + std::ptrdiff_t(oldCount));
    next.lighting = look.lighting;
    next.pose = look.pose;
    next.physics = look.physics;
    next.head = look.head;
    next.exports = look.exports;
    next.shelved.clear();

    absentSlots = look.materials;
    std::erase_if(absentSlots,
                  [&](const SlotAssignment& each) { return isTakenUp(each, *next.model, look.materials); });
    unreadMembers = look.unreadMembers;
    lookFile.saved = next;
    return next;
}

bool isSingleMaterial(const QString& reference) {
    return isBuiltin(reference) || suffixOf(reference) == "toonmat";
}

Contents openMaterial(const QString& reference, std::shared_ptr<const Model> previewMesh) {
    const Material material = loadMaterial(reference); // This also refuses an unknown template.
    if (isBuiltin(reference))
        return singleMaterialOn(std::move(previewMesh), {reference}, builtinName(reference));
    Contents contents = singleMaterialOn(std::move(previewMesh), material, stemOf(reference));
    contents.materialFiles.begin()->second.path = reference;
    return contents;
}

Contents openContents(const QString& reference, const QString& previewMesh, Loading& loading) {
    if (isSingleMaterial(reference))
        return openMaterial(reference, loadModel(previewMesh));

    Contents contents{Contents::WholeLook};
    contents.lookFile.name = stemOf(reference);
    Look look{reference};
    if (suffixOf(reference) == "toonlook") {
        look = loadLook(reference);
        contents.lookFile.path = reference;
        contents.lookBytes = readFile(reference);
        contents.camera = look.camera;
    } else {
        contents.state.model = loadModel(reference, loading);
    }
    contents.state = contents.adoptLook(look, loading);
    return contents;
}

Contents openContents(const QString& reference, const QString& previewMesh) {
    Loading unwatched;
    return openContents(reference, previewMesh, unwatched);
}

void decodeImages(const Contents& contents, Loading& loading) {
    for (const MaterialId id : contents.usedMaterials())
        if (const Shared<Material>& material = contents.state.materials.at(id))
            for (const TextureRef& texture : material->textures())
                loading.image(texture);
    loading.finishImages();
}

Contents untitledContents(const Material& material, const QString& name, const QString& previewMesh) {
    return singleMaterialOn(loadModel(previewMesh), material, name);
}

} // namespace toon
