#include "core/document/files/reloading.h"

#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/base/versioned_file.h"
#include "core/export/exporter.h"
#include "core/material/material_file.h"
#include "core/material/ramps/ramp_file.h"

#include <QFileInfo>

namespace toon {
namespace {

template <typename T>
void noteReadError(OpenFile<T>& file, const InputError& error) {
    file.readError = error.diagnostic();
    file.changedOutside = QFileInfo::exists(file.path);
}

/// Compares as bytes, since one value can be held in more than one way.
template <typename T, typename Load, typename Serialize>
void reload(OpenFile<T>& file, Shared<T>& current, const Load& load, const Serialize& serialize) {
    Shared<T> onDisk;
    try {
        onDisk = load(file.path);
    } catch (const InputError& error) {
        return noteReadError(file, error);
    }
    const auto same = [&](const Shared<T>& a, const Shared<T>& b) { return a && b && serialize(*a) == serialize(*b); };
    const bool wasUnreadable = std::exchange(file.readError, std::nullopt).has_value();
    if (same(onDisk, file.saved)) {
        file.changedOutside = file.changedOutside && !wasUnreadable;
        return;
    }
    file.changedOutside = current && current != file.saved && !same(onDisk, current);
    file.saved = onDisk;
    if (!file.changedOutside)
        current = onDisk;
}

void reloadLook(Contents& contents, EditState& next) {
    OpenFile<EditState>& file = contents.lookFile;
    try {
        const QByteArray bytes = readFile(file.path);
        const Look look = loadLook(file.path);
        file.readError.reset();
        const bool hasUnsavedMaterials =
            std::ranges::any_of(contents.usedMaterials(), [&](MaterialId id) { return contents.isModified(id); });
        file.changedOutside = bytes != contents.lookBytes && (contents.isLookModified() || hasUnsavedMaterials);
        if (bytes == contents.lookBytes || file.changedOutside)
            return;
        Loading unwatched;
        next = contents.adoptLook(look, unwatched);
        contents.lookBytes = bytes;
    } catch (const InputError& error) {
        noteReadError(file, error);
    }
}

template <typename Visit>
void forEachFile(const Contents& contents, const Visit& visit) {
    visit(contents.lookFile, contents.kind == Contents::WholeLook);
    for (const MaterialId id : contents.usedMaterials())
        visit(contents.materialFiles.at(id), contents.kind == Contents::SingleMaterial || contents.isModified(id));
    for (const auto& [path, file] : contents.rampFiles)
        visit(file, contents.isRampModified(path));
}

} // namespace

EditState reloadOwnFiles(Contents& contents, const QSet<QString>& paths) {
    EditState next = contents.state;
    if (paths.contains(contents.lookFile.path))
        reloadLook(contents, next);
    for (auto& [id, material] : next.materials)
        if (OpenFile<Material>& file = contents.materialFiles.at(id); paths.contains(file.path))
            reload(file, material, loadMaterial,
                   [&](const Material& each) { return serializeMaterial(each, file.path); });
    for (auto& [path, file] : contents.rampFiles) {
        if (!paths.contains(path))
            continue;
        Shared<Ramp> ramp = *contents.openRamp(path);
        reload<Ramp>(file, ramp, loadRamp, serializeRamp);
        if (*ramp != *contents.openRamp(path))
            next.ramps[path] = ramp;
    }
    return next;
}

Diagnostics fileProblems(const Contents& contents) {
    Diagnostics problems = warnOfUnreadMembers(contents.unreadMembers, contents.lookFile.path);
    forEachFile(contents, [&](const auto& file, bool isWritten) {
        if (file.readError)
            problems.push_back(*file.readError);
        else if (file.changedOutside && isWritten)
            problems.push_back({Severity::Warning, file.path,
                                "was changed by another program while you had unsaved edits. Your edits are kept; "
                                "File > Revert takes the other version"});
    });
    merge(problems, contents.state.model->warnings);
    for (const SlotAssignment& absent : contents.assignmentsWithoutSlot())
        problems.push_back(
            {Severity::Warning, contents.lookFile.path, "the model has no material slot " + inQuotes(absent.slot)});

    const EditState& state = contents.state;
    for (const auto& [target, destination] : state.exports)
        if (!findBy(exportTargets(), &ExportTarget::id, target))
            problems.push_back(
                {Severity::Warning, contents.lookFile.path, "there is no export target " + inQuotes(target)});
    const auto warnOfStrays = [&](const auto& byName, const QStringList& known, const QString& kind) {
        for (const auto& [name, setting] : byName)
            if (!known.contains(name))
                merge(problems,
                      {{Severity::Warning, contents.lookFile.path,
                        "the model has no " + kind + ' ' + inQuotes(name) + ", so what is set for it does nothing"}});
    };
    warnOfStrays(state.pose.turns, state.model->rig->skeletonNames(), "bone");
    warnOfStrays(state.physics.chains, state.model->rig->skeletonNames(), "bone");
    warnOfStrays(state.pose.expressions, state.model->rig->expressionNames(), "morph or expression");
    return problems;
}

QStringList clashingFiles(const Contents& contents) {
    QStringList paths;
    forEachFile(contents, [&](const auto& file, bool isWritten) {
        if (file.changedOutside && isWritten)
            paths << file.path;
    });
    return paths;
}

} // namespace toon
