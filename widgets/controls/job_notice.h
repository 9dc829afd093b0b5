#pragma once

#include "core/base/progress.h"

#include <QFrame>
#include <QTimer>

#include <memory>

class QLabel;
class QProgressBar;

namespace toon {

/// Floats over the middle of its parent while a job runs, unless that is over in a moment.
class JobNotice : public QFrame {
    Q_OBJECT

public:
    explicit JobNotice(QWidget* parent);
    ~JobNotice() override { cancel(); }

    /// Cancels the job before it.
    void start(const QString& title, std::shared_ptr<Progress> progress);
    void cancel();
    /// For when a job has ended. Returns whether its result is still wanted.
    bool finish(const Progress& progress);
    bool isRunning() const { return m_progress != nullptr; }

private:
    void showProgress();

    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_poll;
    std::shared_ptr<Progress> m_progress;
};

} // namespace toon
