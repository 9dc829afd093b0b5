#pragma once

#include "core/document/exporting/export_queue.h"
#include "core/export/export_folder.h"
#include "widgets/workspace/session.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QProgressBar;

namespace toon {

class DestinationBar;
class ExportMemory;
class FileList;
class FitPreview;
class LossReport;
class TargetList;

/// Shows what a target would lose and write, and writes it. All of that work is done in the background.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Session& session, ExportMemory& memory, ExportQueue& queue, const QString& targetId, QWidget* parent);
    ~ExportDialog() override;

    QString targetId() const;
    /// Whether a plan is being made or written.
    bool isBusy() const { return !m_review || m_isWriting; }

private:
    struct Review {
        std::shared_ptr<const ExportPlan> plan;
        std::vector<FileChange> changes;
    };
    /// What the review is of. Work that is done for an earlier request is dropped.
    struct Request {
        const ExportTarget* target = nullptr;
        QString folder;
        QStringList materials;
        std::atomic<bool> isStale = false;
    };

    static Review reviewOf(ExportPlan plan);

    QLayout* makeBody();
    QLayout* makeFooter();
    void showTarget();
    void followFolder();
    void replan();
    void review(const std::function<ExportPlan()>& makePlan);
    void showReview(const Review& review);
    void loadFit();
    QStringList conflicts() const;
    void write();
    void showOutcome(const ExportOutcome& outcome);
    void showState();

    Session& m_session;
    ExportQueue& m_queue;
    std::shared_ptr<Request> m_request = std::make_shared<Request>();
    std::optional<Review> m_review;
    std::optional<ExportOutcome> m_outcome;
    bool m_isWriting = false;

    TargetList* m_targets;
    QLabel* m_title;
    QLabel* m_output;
    DestinationBar* m_destination;
    FitPreview* m_preview;
    LossReport* m_report;
    FileList* m_files;
    QLabel* m_tally;
    QBoxLayout* m_lists = nullptr;
    QLabel* m_nextStep;
    QProgressBar* m_progress;
    QLabel* m_outcomeIcon;
    QLabel* m_outcomeText;
    QCheckBox* m_replace;
    QPushButton* m_showFolder = nullptr;
    QPushButton* m_export = nullptr;
};

} // namespace toon
