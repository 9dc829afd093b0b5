#include "core/document/exporting/export_queue.h"

#include "core/base/background.h"
#include "core/base/lookup.h"
#include "core/export/export_folder.h"

namespace toon {
namespace {

int writeUnlessRefused(const ExportPlan& plan, const QStringList& mayReplace) {
    if (const Diagnostic* error = findBy(plan.problems, &Diagnostic::severity, Severity::Error))
        throw InputError(*error);
    for (const Diagnostic& error : foreignFiles(plan))
        if (!mayReplace.contains(error.file))
            throw InputError(error.file, error.message + ", so it is not replaced");
    return writeExport(plan);
}

} // namespace

ExportQueue::ExportQueue(QObject* parent) : QObject(parent) {
    m_writer.setMaxThreadCount(1);
}

void ExportQueue::submit(const ExportSource& source, const ExportTarget& target, const QString& folder) {
    run({&target, source.name, folder},
        [source, &target, folder] { return std::make_shared<const ExportPlan>(planExport(source, target, folder)); },
        {});
}

void ExportQueue::submit(const std::shared_ptr<const ExportPlan>& plan, const ExportTarget& target, const QString& name,
                         const QStringList& mayReplace) {
    run(
        {&target, name, plan->folder}, [plan] { return plan; }, mayReplace);
}

void ExportQueue::run(const ExportOutcome& pending, const Planner& makePlan, const QStringList& mayReplace) {
    const QStringList key{pending.target->id, pending.name, pending.folder};
    const auto isSuperseded = std::make_shared<std::atomic<bool>>(false);
    if (const auto earlier = std::exchange(m_superseded[key], isSuperseded))
        *earlier = true;
    const auto write = [=] {
        ExportOutcome outcome = pending;
        if (*isSuperseded)
            return outcome;
        const std::shared_ptr<const ExportPlan> plan = makePlan();
        outcome.writtenFiles = writeUnlessRefused(*plan, mayReplace);
        outcome.losses = int(plan->losses.size());
        return outcome;
    };
    const auto report = [this, key, isSuperseded](const ExportOutcome& outcome) {
        if (*isSuperseded)
            return;
        m_superseded.erase(key);
        Q_EMIT finished(outcome);
    };
    const auto fail = [pending, report](const Diagnostic& cause) {
        report({pending.target, pending.name, pending.folder, cause});
    };
    runInBackground(this, write, report, fail, &m_writer);
    Q_EMIT started(pending);
}

} // namespace toon
