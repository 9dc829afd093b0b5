#include "widgets/export/export_tools.h"

#include "core/base/lookup.h"
#include "core/document/exporting/export_source.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_status.h"
#include "widgets/export/export_words.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QEventLoop>
#include <QProgressDialog>
#include <QSettings>

namespace toon {
namespace {

constexpr const char* lastTargetKey = "lastExportTarget";

Diagnostic lackOfApproval() {
    return {Severity::Error, {}, ExportTools::tr("The look's folder is waiting for your approval")};
}

} // namespace

ExportTools::ExportTools(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window), m_memory(session.document()),
      m_export(new QAction(theme::icon("export"), tr("&Export…"), this)),
      m_again(new QAction(theme::icon("export-again"), tr("Export A&gain"), this)), m_status(new ExportStatus(window)) {
    m_export->setIconText(tr("Export"));
    m_export->setShortcut(QKeySequence(Qt::CTRL | Qt::Key_E));
    m_again->setShortcut(QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_E));
    m_again->setToolTip(theme::wrappedTip(tr("Export Again: repeats every remembered target, with no dialog.")));
    connect(m_export, &QAction::triggered, this, [this] { openDialog(); });
    connect(m_again, &QAction::triggered, this, [this] {
        if (m_memory.destinations().empty())
            openDialog();
        else
            exportRemembered(false);
    });
    connect(m_status, &ExportStatus::clicked, this, &ExportTools::explainStatus);
    connect(&m_queue, &ExportQueue::started, m_status, &ExportStatus::showStarted);
    connect(&m_queue, &ExportQueue::finished, m_status, &ExportStatus::showOutcome);
    connect(&m_memory, &ExportMemory::changed, this,
            [this] { m_status->dismiss([this](const ExportOutcome& outcome) { return isObsolete(outcome); }); });
}

ExportTools::~ExportTools() {
    m_memory.disconnect();
    delete m_dialog;
}

QWidget* ExportTools::status() const {
    return m_status;
}

void ExportTools::exportAfterSave() {
    exportRemembered(true);
}

void ExportTools::exportRemembered(bool isAfterSave) {
    const Document& document = m_session.document();
    for (const ExportTarget& target : exportTargets()) {
        const ExportDestination* kept = findIn(m_memory.destinations(), target.id);
        if (!kept || (isAfterSave && !kept->isOnSave))
            continue;
        try {
            if (!m_memory.isAgreed(target.id, kept->folder))
                throw InputError(lackOfApproval());
            m_queue.submit(exportSourceOf(document), target, kept->folder);
        } catch (const InputError& error) {
            m_status->showOutcome({&target, document.name(), kept->folder, error.diagnostic()});
        }
    }
}

QStringList ExportTools::finish() {
    QStringList failures;
    if (!isBusy())
        return failures;
    QProgressDialog notice(tr("Finishing the export…"), {}, 0, 0, m_window);
    notice.setWindowTitle(tr("Export"));
    notice.setMinimumDuration(300);
    notice.setValue(0);
    QEventLoop waiting;
    connect(&m_queue, &ExportQueue::finished, &waiting, [&](const ExportOutcome& outcome) {
        if (outcome.failure)
            failures << summaryOf(outcome);
        if (!isBusy())
            waiting.quit();
    });
    waiting.exec(QEventLoop::ExcludeUserInputEvents);
    return failures;
}

bool ExportTools::isObsolete(const ExportOutcome& outcome) const {
    const bool lackedApproval = outcome.failure == lackOfApproval();
    // The save that comes before opening something else must not fail unseen.
    if (outcome.name != m_session.document().name())
        return !outcome.failure || lackedApproval;
    const ExportDestination* kept = findIn(m_memory.destinations(), outcome.target->id);
    return !kept || kept->folder != outcome.folder ||
           (lackedApproval && m_memory.isAgreed(outcome.target->id, kept->folder));
}

void ExportTools::explainStatus() {
    const ExportOutcome* outcome = m_status->shown();
    if (!outcome || !outcome->failure || outcome->name == m_session.document().name())
        return openDialog(outcome ? outcome->target->id : QString());
    Q_EMIT m_session.failed(*outcome->failure);
    m_status->dismiss([target = outcome->target](const ExportOutcome& each) { return each.target == target; });
}

void ExportTools::openDialog(QString targetId) {
    if (m_dialog && m_dialog->isVisible())
        return;
    if (targetId.isEmpty()) {
        const ExportDestinations& kept = m_memory.destinations();
        targetId = QSettings().value(lastTargetKey).toString();
        if (!kept.empty() && !kept.contains(targetId))
            targetId = kept.begin()->first;
    }
    auto* dialog = new ExportDialog(m_session, m_memory, m_queue, targetId, m_window);
    connect(dialog, &QDialog::finished, this, [dialog] { QSettings().setValue(lastTargetKey, dialog->targetId()); });
    m_dialog = dialog;
    dialog->open();
}

} // namespace toon
