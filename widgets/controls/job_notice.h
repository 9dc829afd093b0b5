#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <QFrame>
#include <QTimer>

#include <functional>
#include <memory>

class QLabel;
class QProgressBar;

namespace toon {

/// Runs one job at a time in the background. It floats over the middle of its parent meanwhile, with a button to
/// cancel, unless the job is over in a moment.
class JobNotice : public QFrame {
    Q_OBJECT

public:
    using Finish = std::function<void()>;
    using Work = std::function<Finish(Progress&)>;

    explicit JobNotice(QWidget* parent);
    ~JobNotice() override;

    /// Cancels the job before it. What `work` returns is called back on this thread, unless the job is cancelled.
    /// Either may throw InputError.
    void run(const QString& title, const Work& work,
             const std::shared_ptr<Progress>& progress = std::make_shared<Progress>());
    void cancel();
    bool isRunning() const { return m_progress != nullptr; }

Q_SIGNALS:
    void runningChanged(bool isRunning);
    void failed(const toon::Diagnostic& cause);

private:
    void showProgress();

    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_poll;
    std::shared_ptr<Progress> m_progress;
};

} // namespace toon
