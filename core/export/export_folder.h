#pragma once

#include "core/base/input_files.h"
#include "core/export/export_plan.h"
#include "core/export/export_receipt.h"

#include <QDeadlineTimer>
#include <QLockFile>

namespace toon {

/// What writing a plan would do to one file.
struct FileChange {
    enum Kind {
        Input,   ///< The export is made from it, so the plan cannot be written.
        Foreign, ///< This export did not write it, it was edited since, or a link leads it out of the folder.
        New,
        Changed,
        Removed,
        UpToDate,
    };

    Kind kind;
    QString name; ///< Relative to the plan's folder.
    qint64 size;
    QString otherExport; ///< The name of the one that a Foreign file belongs to, if any does.
};

/// Why a plan with an Input change is not written.
Diagnostic refusalToReplaceInput(const QString& path);

/// A folder that any number of plans are compared with or written into. Its functions throw InputError.
class ExportFolder {
public:
    enum Use {
        Looking,
        Writing, ///< Makes the folder, and keeps other exports waiting for as long as this object lives.
    };

    /// `inputs` are those of all the plans.
    ExportFolder(const QString& path, const QSet<QString>& inputs, Use use);

    const QString& path() const { return m_path; }

    /// In the order of their kinds.
    std::vector<FileChange> changesBy(const ExportPlan& plan) const;
    /// For each that is Foreign, an error that has its path and says why.
    Diagnostics foreignAmong(const std::vector<FileChange>& changes) const;

    /// Makes the plan's changes, all or none, but refuses to replace an input. Returns how many files it wrote.
    int write(const ExportPlan& plan, const std::vector<FileChange>& changes);
    /// Brings the receipt up to date. Without that, the latest files may count as another's once they differ.
    void finish();

private:
    class Comparison;

    QString placeOf(const QString& name) const { return m_path + '/' + name; }
    ExportReceipt::Digests digestsOf(const ExportPlan& plan) const;

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    ExportReceipt m_receipt;
    InputFiles m_inputs;
    QDeadlineTimer m_untilSaving;
    bool m_isSaved = true;
};

// The same for one plan.
std::vector<FileChange> pendingChanges(const ExportPlan& plan);
Diagnostics foreignFiles(const ExportPlan& plan);
int writeExport(const ExportPlan& plan);

} // namespace toon
