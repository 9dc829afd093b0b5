#include "app/editor/recovering.h"

#include "app/editor/prompts.h"
#include "core/document/files/autosave.h"
#include "core/document/files/recovery_files.h"

#include <QFileInfo>
#include <QLocale>
#include <QStandardPaths>

namespace toon {

Autosave* startAutosave(Workspace& workspace) {
    auto* autosave =
        new Autosave(workspace.document(),
                     QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery", &workspace);
    QObject::connect(autosave, &Autosave::failed, &workspace, [&workspace](const Diagnostic& cause) {
        Q_EMIT workspace.session().remarked(Workspace::tr("Autosave failed: %1").arg(cause.toString()));
    });
    return autosave;
}

bool offerRecovery(Workspace& workspace, Autosave& autosave) {
    for (const QString& folder : autosave.leftovers()) {
        const QString when = QLocale().toString(QFileInfo(folder).lastModified(), QLocale::ShortFormat);
        const auto answer =
            ask(&workspace, Workspace::tr("Recover your unsaved work on %1?").arg(recoverableName(folder)),
                Workspace::tr("Toonsmith closed unexpectedly. This work is from %1.").arg(when),
                QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Yes,
                {{QMessageBox::Yes, Workspace::tr("Recover")},
                 {QMessageBox::Discard, Workspace::tr("Discard")},
                 {QMessageBox::Cancel, Workspace::tr("Ask Next Time")}});
        const bool isRecovered = answer == QMessageBox::Yes && workspace.session().attempt([&] {
            workspace.document().reset(recoverContents(folder));
        });
        if (isRecovered || answer == QMessageBox::Discard)
            autosave.supersede(folder);
        if (isRecovered)
            return true;
    }
    return false;
}

} // namespace toon
