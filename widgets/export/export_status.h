#pragma once

#include "core/document/exporting/export_queue.h"

#include <QToolButton>

namespace toon {

/// Tells quietly, in a status bar, how the latest exports went. A failure stays until its target is exported again.
class ExportStatus : public QToolButton {
    Q_OBJECT

public:
    explicit ExportStatus(QWidget* parent = nullptr);

    void showStarted(const ExportOutcome& pending);
    void showOutcome(const ExportOutcome& outcome);
    /// Drops what it has to say about those targets.
    void dismiss(const std::function<bool(const ExportOutcome&)>& isObsolete);

    /// The one that it is showing: a failure if there is any, else the latest. Null if there is none.
    const ExportOutcome* shown() const;

private:
    void refresh();

    std::vector<ExportOutcome> m_outcomes; ///< One for each target, the latest last.
    QStringList m_running;
};

} // namespace toon
