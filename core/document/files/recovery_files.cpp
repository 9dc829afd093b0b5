#include "core/document/files/recovery_files.h"

#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/document/files/reloading.h"
#include "core/document/files/saving.h"
#include "core/material/material_file.h"
#include "core/material/ramps/ramp_file.h"

#include <QDir>
#include <QFileInfo>

namespace toon {
namespace {

// One file holds everything that changes, so that a kill in mid-write leaves either the old state or the new.
constexpr FileFormat format{"toonrecovery", 1};

QString indexPath(const QString& folder) {
    return folder + "/unsaved.toonrecovery";
}

/// Tells whether a file has changed since, in which case saving the recovered edits must ask first.
QString stampOf(const QString& path) {
    return path.isEmpty() ? QString() : QString::number(QFileInfo(path).lastModified().toMSecsSinceEpoch());
}

template <typename T>
Json fileToJson(const OpenFile<T>& file) {
    return {{"name", file.name},
            {"path", file.path},
            {"stamp", file.changedOutside ? QString("stale") : stampOf(file.path)}};
}

template <typename T>
void noteOutsideChange(const JsonReader& entry, OpenFile<T>& file) {
    file.changedOutside = QFileInfo::exists(file.path) && entry["stamp"].as<QString>() != stampOf(file.path);
}

Json materialEntry(const Contents& contents, MaterialId id, const QString& folder, FilePlan& files) {
    const OpenFile<Material>& file = contents.materialFiles.at(id);
    Json entry = fileToJson(file);
    if (!contents.state.materials.at(id) || (!file.path.isEmpty() && !contents.isModified(id)))
        return entry;
    Material material = *contents.state.materials.at(id);
    material.forEachValue([&](Value& value) {
        if (auto* texture = std::get_if<TextureRef>(&value); texture && texture->embedded) {
            texture->path = folder + "/images/" + texture->path;
            if (!findBy(files, &PlannedFile::path, texture->path))
                files.push_back({texture->path, *texture->embedded, true});
        }
    });
    entry["isModified"] = contents.isModified(id);
    entry["material"] = materialToJson(material, indexPath(folder));
    return entry;
}

MaterialId recoverMaterial(const JsonReader& entry, const QString& folder, Contents& contents, EditState& state) {
    const auto name = entry["name"].as<QString>();
    const auto path = entry["path"].as<QString>();
    const MaterialId id =
        path.isEmpty() ? contents.addMaterial(name, {}, state) : contents.addMaterialFrom(path, name, state);
    const auto edited = entry.find("material");
    if (!edited)
        return id;
    Material material = readMaterial(*edited);
    material.forEachValue([&](Value& value) {
        if (auto* texture = std::get_if<TextureRef>(&value); texture && texture->path.startsWith(folder + '/')) {
            texture->embedded = std::make_shared<const QByteArray>(readFile(texture->path));
            texture->path = fileNameOf(texture->path);
        }
        if (auto* ramp = std::get_if<RampValue>(&value); ramp && ramp->path.startsWith(folder + '/'))
            ramp->path = fileNameOf(ramp->path);
    });
    state.materials[id] = material;
    OpenFile<Material>& file = contents.materialFiles.at(id);
    noteOutsideChange(entry, file);
    if (!entry["isModified"].as<bool>())
        file.saved = state.materials[id];
    return id;
}

/// The look as it is on disk or, failing that, its bare model.
Contents reopenLook(const JsonReader& entry, const Look& look) {
    const auto path = entry["path"].as<QString>();
    Contents contents;
    try {
        contents = openContents(path.isEmpty() ? look.model : path, {});
    } catch (const InputError&) {
        contents = openContents(look.model, {});
    }
    noteOutsideChange(entry, contents.lookFile);
    return contents;
}

/// A save that was cut short has replaced some files already, with just what saving again would write.
void recognizeOwnSave(Contents& contents) {
    if (clashingFiles(contents).isEmpty())
        return;
    const QString path = contents.kind == Contents::WholeLook
                             ? contents.lookFile.path
                             : contents.materialFiles.at(contents.state.slots.front()).path;
    FilePlan files;
    try {
        files = planSave(contents, path, defaultMaterialFolder(path)).files;
    } catch (const InputError&) {
        return; // Saving will report it.
    }
    const auto recognize = [&](auto& file) {
        const PlannedFile* planned = findBy(files, &PlannedFile::path, file.path);
        file.changedOutside = file.changedOutside && planned && wouldOverwrite(*planned);
    };
    recognize(contents.lookFile);
    for (auto& [id, file] : contents.materialFiles)
        recognize(file);
    for (auto& [name, file] : contents.rampFiles)
        recognize(file);
}

} // namespace

FilePlan planRecovery(const Contents& contents, const QString& folder) {
    FilePlan files;
    const EditState& state = contents.state;
    const std::vector<MaterialId> used = contents.keptMaterials();
    const bool isLook = contents.kind == Contents::WholeLook;
    Json json{{format.name, format.version},
              {"name", isLook ? contents.lookFile.name : contents.materialFiles.at(used.front()).name}};
    if (isLook)
        json["lookFile"] = fileToJson(contents.lookFile);
    json["look"] = lookToJson(contents.look(), indexPath(folder));
    for (const MaterialId id : used)
        json["materials"].push_back(materialEntry(contents, id, folder, files));
    for (size_t slot = 0; slot < state.slots.size(); ++slot)
        json["slots"][state.model->slots[slot].name.toStdString()] =
            std::ranges::find(used, state.slots[slot]) - used.begin();
    for (const auto& [slot, id] : state.shelved)
        json["slots"][slot.toStdString()] = std::ranges::find(used, id) - used.begin();
    for (const auto& [path, file] : contents.rampFiles)
        if (contents.isRampModified(path))
            json["ramps"]
                .emplace_back(fileToJson(file))
                .update({{"saved", rampToJson(*file.saved)}, {"edited", rampToJson(*contents.openRamp(path))}});
    for (const auto& [path, ramp] : state.ramps)
        if (!contents.rampFiles.contains(path))
            json["unsavedRamps"][path.toStdString()] = rampToJson(*ramp);
    files.push_back({indexPath(folder), formatJson(json)});
    return files;
}

Contents recoverContents(const QString& folder) {
    const JsonReader root = readVersionedFile(indexPath(folder), format);
    const Look look = readLook(root["look"]);
    const auto lookFile = root.find("lookFile");
    Contents contents = lookFile ? reopenLook(*lookFile, look) : untitledContents({}, {}, look.model);
    EditState& state = contents.state;

    std::vector<MaterialId> ids;
    for (const JsonReader& entry : root["materials"].items())
        ids.push_back(recoverMaterial(entry, folder, contents, state));
    for (const auto& [name, index] : root["slots"].members()) {
        if (size_t(index.as<int>()) >= ids.size())
            continue;
        const MaterialSlot* slot = findBy(state.model->slots, &MaterialSlot::name, name);
        (slot ? state.slots[slot - state.model->slots.data()] : state.shelved[name]) = ids[index.as<int>()];
    }
    for (const JsonReader& entry : root.items("ramps")) {
        const auto path = entry["path"].as<QString>();
        const Ramp saved = readRamp(entry["saved"]);
        noteOutsideChange<Ramp>(entry, contents.rampFiles[path] = {{stemOf(path), path, saved}, saved});
        state.ramps[path] = readRamp(entry["edited"]);
    }
    if (const auto unsaved = root.find("unsavedRamps"))
        for (const auto& [name, ramp] : unsaved->members())
            state.ramps[name] = readRamp(ramp);
    state.model = placed(state.model, look.placement);
    state.lighting = look.lighting;
    state.pose = look.pose;
    state.physics = look.physics;
    state.head = look.head;
    state.exports = look.exports;
    contents.camera = look.camera;
    recognizeOwnSave(contents);
    return contents;
}

QString recoverableName(const QString& folder) {
    try {
        return readVersionedFile(indexPath(folder), format)["name"].as<QString>();
    } catch (const InputError&) {
        return {};
    }
}

bool holdsRecovery(const QString& folder) {
    return QFileInfo::exists(indexPath(folder));
}

void removeRecovery(const QString& folder) {
    QFile::remove(indexPath(folder));
    QDir(folder).removeRecursively();
}

} // namespace toon
