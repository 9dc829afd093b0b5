#include "core/export/export_folder.h"

#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/base/real_path.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <chrono>

namespace toon {

/// How one plan stands to what the folder holds. Any number of threads may ask.
class ExportFolder::Comparison {
public:
    Comparison(const ExportFolder& folder, const ExportPlan& plan)
        : m_folder(folder), m_receipt(folder.m_receipt), m_plan(plan) {
        // One that is gone has been moved, and one among the inputs is the model that a look was since made of.
        const QString earlier = m_receipt.sourceOf(plan.owner);
        m_hasNamesake = QFileInfo::exists(earlier) && !folder.m_inputs.contains(earlier);
    }

    FileChange changeTo(const PlannedFile& file) const {
        return {kindOfChangeTo(file), file.path, file.bytes.size(), otherExportOf(file.path)};
    }

    /// The files that nothing needs once the plan is written.
    std::vector<FileChange> removals() const {
        std::set<QString> names = m_hasNamesake ? std::set<QString>() : m_receipt.filesOf(m_plan.owner);
        for (const PlannedFile& file : m_plan.files)
            names.erase(file.path);
        std::vector<FileChange> changes;
        for (const QString& name : names)
            if (m_receipt.ownersOf(name).size() == 1 && liesInFolder(name) && stateOf(name) != Edited &&
                !isPlannedInAnotherCase(name) && !m_folder.m_inputs.contains(placeOf(name)))
                changes.push_back({FileChange::Removed, name, QFileInfo(placeOf(name)).size()});
        return changes;
    }

private:
    enum State { AsWritten, WithWindowsLineEnds, Edited };

    QString placeOf(const QString& name) const { return m_folder.placeOf(name); }

    FileChange::Kind kindOfChangeTo(const PlannedFile& file) const {
        if (!QFileInfo::exists(placeOf(file.path)))
            return liesInFolder(file.path) ? FileChange::New : FileChange::Foreign;
        if (!wouldOverwrite({placeOf(file.path), file.bytes}))
            return FileChange::UpToDate;
        // There may be nothing new to say, though the engine has rewritten it, or Git its line ends.
        const State state = stateOf(file.path);
        if (const QByteArray* written = m_receipt.writtenDigest(file.path);
            written && (file.isOnlyADefault || state == WithWindowsLineEnds) &&
            *written == ExportReceipt::digestOf(file.bytes))
            return FileChange::UpToDate;
        if (m_folder.m_inputs.contains(placeOf(file.path)))
            return FileChange::Input;
        const bool isOwn = state != Edited && otherExportOf(file.path).isEmpty() && liesInFolder(file.path);
        return isOwn ? FileChange::Changed : FileChange::Foreign;
    }

    /// One that no export wrote counts as edited.
    State stateOf(const QString& name) const {
        const QByteArray* written = m_receipt.writtenDigest(name);
        if (!written || !QFileInfo(placeOf(name)).isFile())
            return Edited;
        QByteArray bytes = readFile(placeOf(name));
        if (ExportReceipt::digestOf(bytes) == *written)
            return AsWritten;
        return ExportReceipt::digestOf(bytes.replace("\r\n", "\n")) == *written ? WithWindowsLineEnds : Edited;
    }

    /// What a file was exported from, unless this export may call it its own.
    QString otherExportOf(const QString& name) const {
        const std::set<QString>& owners = m_receipt.ownersOf(name);
        if (owners.empty() || (owners.contains(m_plan.owner) && !m_hasNamesake))
            return {};
        const QString& owner = owners.contains(m_plan.owner) ? m_plan.owner : *owners.begin();
        const QString source = m_receipt.sourceOf(owner);
        return source.isEmpty() ? owner : source;
    }

    /// The receipt and the links beside it may come from anyone, and so cannot be trusted to say what to touch.
    bool liesInFolder(const QString& name) const {
        return !QFileInfo(placeOf(name)).isSymLink() && liesWithin(placeOf(name), m_folder.path());
    }

    /// On Windows and macOS, that is the same file.
    bool isPlannedInAnotherCase(const QString& name) const {
        return std::ranges::any_of(m_plan.files, [&](const PlannedFile& file) {
            return file.path.compare(name, Qt::CaseInsensitive) == 0 && QFileInfo::exists(placeOf(file.path));
        });
    }

    const ExportFolder& m_folder;
    const ExportReceipt& m_receipt;
    const ExportPlan& m_plan;
    bool m_hasNamesake = false; ///< What bears this export's name here was made from another file.
};

namespace {

/// Two programs that export into one folder take turns. Where no lock can be made, writing fails too.
std::unique_ptr<QLockFile> lockOf(const QString& folder) {
    QDir().mkpath(folder);
    auto lock = std::make_unique<QLockFile>(folder + "/.toonexport.lock");
    lock->lock();
    return lock;
}

} // namespace

ExportFolder::ExportFolder(const QString& path, const QSet<QString>& inputs, Use use)
    : m_path(path), m_lock(use == Writing ? lockOf(path) : nullptr), m_receipt(path), m_inputs(inputs) {}

std::vector<FileChange> ExportFolder::changesBy(const ExportPlan& plan) const {
    const Comparison comparison(*this, plan);
    std::vector<FileChange> changes(plan.files.size());
    parallelFor(int(changes.size()), [&](int index) { changes[index] = comparison.changeTo(plan.files[index]); });
    std::ranges::move(comparison.removals(), std::back_inserter(changes));
    std::ranges::stable_sort(changes, {}, &FileChange::kind);
    return changes;
}

Diagnostics ExportFolder::foreignAmong(const std::vector<FileChange>& changes) const {
    Diagnostics errors;
    for (const FileChange& change : changes)
        if (change.kind == FileChange::Foreign)
            errors.push_back({Severity::Error, placeOf(change.name),
                              change.otherExport.isEmpty()
                                  ? "was not written by this export, or was edited since"
                                  : "was not written by this export, but by that of " + change.otherExport});
    return errors;
}

ExportReceipt::Digests ExportFolder::digestsOf(const ExportPlan& plan) const {
    std::vector<QByteArray> all(plan.files.size());
    parallelFor(int(all.size()), [&](int index) { all[index] = ExportReceipt::digestOf(plan.files[index].bytes); });
    ExportReceipt::Digests digests;
    for (size_t index = 0; index < all.size(); ++index)
        // An input that happens to hold the planned bytes stays the user's.
        if (const QString& name = plan.files[index].path; !m_inputs.contains(placeOf(name)))
            digests[name] = all[index];
    return digests;
}

int ExportFolder::write(const ExportPlan& plan, const std::vector<FileChange>& changes) {
    if (const FileChange* input = findBy(changes, &FileChange::kind, FileChange::Input))
        throw InputError(refusalToReplaceInput(placeOf(input->name)));
    std::map<FileChange::Kind, QSet<QString>> names;
    for (const FileChange& change : changes)
        names[change.kind] << change.name;
    FilePlan files;
    for (const PlannedFile& file : plan.files)
        if (!names[FileChange::UpToDate].contains(file.path))
            files.push_back({placeOf(file.path), file.bytes});
    const int count = int(files.size());

    const ExportReceipt::Digests digests = digestsOf(plan);
    // Writing the receipt along with each of a thousand plans would take longer than all their files.
    const bool savesReceipt = m_untilSaving.hasExpired() && (count > 0 || !names[FileChange::Removed].isEmpty());
    if (savesReceipt) {
        ExportReceipt next = m_receipt;
        next.record(plan.owner, plan.source, digests);
        files.push_back(next.file());
    }
    writeFiles(files);
    for (const QString& name : names[FileChange::Removed])
        QFile::remove(placeOf(name));

    m_receipt.record(plan.owner, plan.source, digests);
    m_isSaved = savesReceipt;
    if (savesReceipt)
        m_untilSaving.setRemainingTime(std::chrono::seconds(2));
    return count;
}

void ExportFolder::finish() {
    if (!std::exchange(m_isSaved, true))
        writeFiles({m_receipt.file()});
}

Diagnostic refusalToReplaceInput(const QString& path) {
    return {Severity::Error, path, "the export is made from this file and would replace it; choose another folder"};
}

std::vector<FileChange> pendingChanges(const ExportPlan& plan) {
    return ExportFolder(plan.folder, plan.inputs, ExportFolder::Looking).changesBy(plan);
}

Diagnostics foreignFiles(const ExportPlan& plan) {
    const ExportFolder folder(plan.folder, plan.inputs, ExportFolder::Looking);
    return folder.foreignAmong(folder.changesBy(plan));
}

int writeExport(const ExportPlan& plan) {
    ExportFolder folder(plan.folder, plan.inputs, ExportFolder::Writing);
    const int count = folder.write(plan, folder.changesBy(plan));
    folder.finish();
    return count;
}

} // namespace toon
