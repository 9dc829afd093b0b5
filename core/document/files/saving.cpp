#include "core/document/files/saving.h"

#include "core/assets/image_cache.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/material_file.h"
#include "core/material/ramps/ramp_file.h"

#include <QFileInfo>

namespace toon {
namespace {

class Planner {
public:
    Planner(const Contents& contents, QString folder) : m_plan{{}, contents}, m_folder(std::move(folder)) {}

    SavePlan plan(const QString& path) && {
        Contents& contents = m_plan.after;
        const bool isCopy = !contents.lookFile.path.isEmpty() && contents.lookFile.path != path;
        extractFiles(isCopy);
        planRamps();
        if (contents.kind == Contents::SingleMaterial) {
            planMaterial(contents.state.slots.front(), path);
            return std::move(m_plan);
        }
        std::map<MaterialId, QString> destinations;
        for (const MaterialId id : contents.keptMaterials()) {
            const QString current = contents.materialFiles.at(id).path;
            if (contents.state.materials.at(id) && (isCopy || current.isEmpty()))
                m_copies[current] = destinations[id] = freshPath(id);
            else if (contents.isModified(id))
                destinations[id] = current;
        }
        for (const auto& [id, destination] : destinations)
            planMaterial(id, destination);
        planLook(path);
        return std::move(m_plan);
    }

private:
    /// A copy of a look also takes what earlier saves wrote beside its materials, so that the two stay apart. The
    /// artist's own images, whose names have no digest, stay where they are.
    void extractFiles(bool isCopy) {
        for (const MaterialId id : m_plan.after.keptMaterials()) {
            const Shared<Material>& material = m_plan.after.state.materials.at(id);
            const QString& file = m_plan.after.materialFiles.at(id).path;
            const auto goesAlong = [&](const QString& path, const char* subfolder) {
                return isCopy && !file.isEmpty() && folderOf(path) == folderOf(file) + '/' + subfolder &&
                       QFileInfo::exists(path);
            };
            Material copy = material ? *material : Material();
            copy.forEachValue([&](const Value& value) {
                if (const auto* texture = std::get_if<TextureRef>(&value);
                    texture && !m_plan.extracted.contains(texture->path) &&
                    (texture->embedded || (goesAlong(texture->path, "textures") &&
                                           stemWithoutDigest(texture->path) != stemOf(texture->path))))
                    extract(texture->path, "textures", readImageBytes(*texture));
                if (const auto* ramp = std::get_if<RampValue>(&value);
                    ramp && !m_plan.extracted.contains(ramp->path) &&
                    (ramp->isUnsaved() || goesAlong(ramp->path, "ramps")))
                    extractRamp(ramp->path);
            });
        }
        useExtractedFiles(m_plan.after.state, m_plan.extracted);
    }

    /// Returns the file, which replaces no other.
    QString extract(const QString& name, const QString& subfolder, const QByteArray& bytes) {
        const auto fileFor = [&](const QString& stem) {
            return PlannedFile{m_folder + '/' + subfolder + '/' + stem + '.' + suffixOf(name), bytes};
        };
        const auto isTaken = [&](const QString& stem) { return wouldOverwrite(fileFor(stem)); };
        return m_plan.extracted[name] =
                   m_plan.files.emplace_back(fileFor(m_extractedNames.claim(stemOf(name), isTaken))).path;
    }

    void extractRamp(const QString& name) {
        Contents& contents = m_plan.after;
        const Ramp ramp = contents.openRamp(name) ? *contents.openRamp(name) : loadRamp(name);
        const auto before = contents.rampFiles.extract(name);
        const QString path = extract(name, "ramps", serializeRamp(ramp));
        contents.rampFiles[path] = {{stemOf(path), path, ramp}, before ? before.mapped().original : ramp};
    }

    /// The material as it must be written to work from `path`: still able to find its custom nodes and its parent.
    Material relocated(MaterialId id, const QString& path) const {
        Material material = *m_plan.after.state.materials.at(id);
        if (const QString* copy = material.isInstance() ? findIn(m_copies, material.parent) : nullptr)
            material.parent = *copy;
        const QString nodes = nodeFolderBeside(m_plan.after.materialFiles.at(id).path);
        if (!material.isInstance() && nodes != nodeFolderBeside(path) && QFileInfo::exists(nodes) &&
            !material.graph.nodeFolders.contains(nodes))
            material.graph.nodeFolders << nodes;
        return material;
    }

    QString freshPath(MaterialId id) {
        const auto pathFor = [&](const QString& stem) { return m_folder + '/' + stem + ".toonmat"; };
        return pathFor(m_materialNames.claim(m_plan.after.materialFiles.at(id).name, [&](const QString& stem) {
            const QString path = pathFor(stem);
            const bool isOpen = std::ranges::any_of(m_plan.after.materialFiles,
                                                    [&](const auto& entry) { return entry.second.path == path; });
            return isOpen || wouldOverwrite({path, serializeMaterial(relocated(id, path), path)});
        }));
    }

    void planMaterial(MaterialId id, const QString& path) {
        const Shared<Material> material = relocated(id, path);
        if (material->parent == path)
            throw InputError(path, "is this material's parent, so the material cannot replace it");
        m_plan.files.push_back({path, serializeMaterial(*material, path)});
        m_plan.after.state.materials[id] = material;
        m_plan.after.materialFiles[id] = {stemOf(path), path, material};
    }

    void planRamps() {
        for (auto& [path, file] : m_plan.after.rampFiles) {
            if (!m_plan.after.isRampModified(path))
                continue;
            const Ramp ramp = *m_plan.after.openRamp(path);
            m_plan.files.push_back({path, serializeRamp(ramp)});
            file = {{file.name, path, ramp}, file.original};
        }
    }

    /// Last, so that a look never names a material that is not there yet.
    void planLook(const QString& path) {
        Contents& contents = m_plan.after;
        const EditState& state = contents.state;
        Look look = contents.look();
        for (size_t slot = 0; slot < state.slots.size(); ++slot)
            look.materials.push_back(
                {state.model->slots[slot].name, contents.materialFiles.at(state.slots[slot]).path});
        std::ranges::move(contents.assignmentsWithoutSlot(), std::back_inserter(look.materials));
        contents.lookBytes = serializeLook(look, path);
        contents.lookFile = {stemOf(path), path, state};
        m_plan.files.push_back({path, contents.lookBytes});
    }

    SavePlan m_plan;
    QString m_folder;
    std::map<QString, QString> m_copies; ///< From a material's old file to its new one.
    FileNamer m_extractedNames;
    FileNamer m_materialNames;
};

} // namespace

SavePlan planSave(const Contents& contents, const QString& path, const QString& materialFolder) {
    return Planner(contents, contents.kind == Contents::WholeLook ? materialFolder : folderOf(path)).plan(path);
}

QString defaultMaterialFolder(const QString& lookPath) {
    return folderOf(lookPath) + '/' + stemOf(lookPath) + "-materials";
}

void useExtractedFiles(EditState& state, const ExtractedFiles& extracted) {
    if (extracted.empty())
        return;
    for (const auto& [name, path] : extracted)
        if (const auto entry = state.ramps.extract(name))
            state.ramps.emplace(path, entry.mapped());
    for (auto& [id, material] : state.materials) {
        Material updated = material ? *material : Material();
        bool changed = false;
        updated.forEachValue([&](Value& value) {
            if (auto* texture = std::get_if<TextureRef>(&value); texture && extracted.contains(texture->path)) {
                texture->path = extracted.at(texture->path);
                texture->embedded.reset();
                changed = true;
            } else if (auto* ramp = std::get_if<RampValue>(&value); ramp && extracted.contains(ramp->path)) {
                ramp->path = extracted.at(ramp->path);
                changed = true;
            }
        });
        if (changed)
            material = std::move(updated);
    }
}

} // namespace toon
