#include "widgets/controls/job_notice.h"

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

void JobNotice::start(const QString& title, std::shared_ptr<Progress> progress) {
    cancel();
    m_title->setText(fontMetrics().elidedText(title, Qt::ElideMiddle, width() - 34));
    m_progress = std::move(progress);
    m_poll.start();
}

void JobNotice::cancel() {
    m_poll.stop();
    hide();
    if (const auto progress = std::exchange(m_progress, nullptr))
        progress->cancel();
}

bool JobNotice::finish(const Progress& progress) {
    const bool isWanted = &progress == m_progress.get();
    if (isWanted)
        cancel();
    return isWanted;
}

void JobNotice::showProgress() {
    m_bar->setValue(int(100.0f * m_progress->fraction()));
    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
    show();
    raise();
}

} // namespace toon
