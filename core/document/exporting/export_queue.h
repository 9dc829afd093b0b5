#pragma once

#include "core/export/exporter.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <map>

namespace toon {

struct ExportOutcome {
    const ExportTarget* target = nullptr;
    QString name; ///< Of what was exported.
    QString folder;
    std::optional<Diagnostic> failure; ///< With one, nothing was written.
    int writtenFiles = 0;
    int losses = 0;
};

/// Exports in the background, one at a time and in order, so that two never meet in a folder. Of several that wait to
/// write the same files, only the last is run. Destroying it waits for all of them.
class ExportQueue : public QObject {
    Q_OBJECT

public:
    explicit ExportQueue(QObject* parent = nullptr);

    /// Fails where it would have to replace a file that is not the export's own.
    void submit(const ExportSource& source, const ExportTarget& target, const QString& folder);
    /// Writes a plan that the user has seen, and also replaces the foreign files that they have agreed to.
    void submit(const std::shared_ptr<const ExportPlan>& plan, const ExportTarget& target, const QString& name,
                const QStringList& mayReplace);
    bool isBusy() const { return !m_superseded.empty(); }

Q_SIGNALS:
    void started(const toon::ExportOutcome& pending);
    void finished(const toon::ExportOutcome& outcome);

private:
    using Planner = std::function<std::shared_ptr<const ExportPlan>()>;

    void run(const ExportOutcome& pending, const Planner& makePlan, const QStringList& mayReplace);

    /// For the latest job of each export that is under way, the flag that a later one raises.
    std::map<QStringList, std::shared_ptr<std::atomic<bool>>> m_superseded;
    QThreadPool m_writer;
};

} // namespace toon
