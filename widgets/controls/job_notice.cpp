#include "widgets/controls/job_notice.h"

#include "core/base/background.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace toon {

JobNotice::JobNotice(QWidget* parent) : QFrame(parent), m_title(theme::label({})), m_bar(new QProgressBar) {
    setObjectName("jobNotice");
    setFixedWidth(300);
    m_bar->setTextVisible(false);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 12);
    column->setSpacing(10);
    column->addWidget(m_title);
    column->addWidget(m_bar);
    column->addWidget(cancel, 0, Qt::AlignRight);
    hide();

    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, &JobNotice::showProgress);
    connect(cancel, &QPushButton::clicked, this, &JobNotice::cancel);
}

JobNotice::~JobNotice() {
    if (m_progress)
        m_progress->cancel();
}

void JobNotice::run(const QString& title, const Work& work, const std::shared_ptr<Progress>& progress) {
    cancel();
    m_title->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, width() - 34));
    m_progress = progress;
    m_poll.start();
    Q_EMIT runningChanged(true);

    const auto end = [this, progress](const Finish& finish) {
        if (progress != m_progress)
            return;
        cancel();
        try {
            finish();
        } catch (const InputError& error) {
            Q_EMIT failed(error.diagnostic());
        }
    };
    runInBackground(
        this, [work, progress] { return work(*progress); }, end,
        [end](const Diagnostic& cause) { end([&] { throw InputError(cause); }); });
}

void JobNotice::cancel() {
    if (!m_progress)
        return;
    std::exchange(m_progress, nullptr)->cancel();
    m_poll.stop();
    hide();
    Q_EMIT runningChanged(false);
}

void JobNotice::showProgress() {
    m_bar->setValue(int(100.0f * m_progress->fraction()));
    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
    show();
    raise();
}

} // namespace toon
