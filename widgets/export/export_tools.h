#pragma once

#include "core/document/exporting/export_memory.h"
#include "core/document/exporting/export_queue.h"
#include "widgets/workspace/session.h"

class QAction;

namespace toon {

class ExportDialog;
class ExportStatus;

/// The commands that export: the dialog, Export Again, and export on save.
class ExportTools : public QObject {
    Q_OBJECT

public:
    ExportTools(Session& session, QWidget* window);
    /// Waits for the exports that are under way.
    ~ExportTools() override;

    QAction* exportAction() const { return m_export; }
    QAction* againAction() const { return m_again; }
    /// For the window's status bar.
    QWidget* status() const;
    bool isBusy() const { return m_queue.isBusy(); }

    /// For the host to call once it has saved the document. It returns at once, and never throws.
    void exportAfterSave();
    /// Returns, behind a notice, once nothing is under way: with a line for each export that failed meanwhile.
    QStringList finish();

private:
    /// On that target, else on the one that the user is likeliest to want.
    void openDialog(QString targetId = {});
    void exportRemembered(bool isAfterSave);
    bool isObsolete(const ExportOutcome& outcome) const;
    void explainStatus();

    Session& m_session;
    QWidget* m_window;
    ExportMemory m_memory;
    ExportQueue m_queue;
    QAction* m_export;
    QAction* m_again;
    ExportStatus* m_status;
    QPointer<ExportDialog> m_dialog;
};

} // namespace toon
