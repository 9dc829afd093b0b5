#include "widgets/workspace/opening_notice.h"

#include "widgets/theme/theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace toon {

OpeningNotice::OpeningNotice(QWidget* parent) : QFrame(parent), m_title(theme::label({})), m_bar(new QProgressBar) {
    setObjectName("openingNotice");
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
    connect(&m_poll, &QTimer::timeout, this, &OpeningNotice::showProgress);
    connect(cancel, &QPushButton::clicked, this, &OpeningNotice::cancelled);
}

void OpeningNotice::start(const QString& name, std::shared_ptr<const Loading> loading) {
    m_title->setText(fontMetrics().elidedText(tr("Opening %1").arg(name), Qt::ElideMiddle, width() - 34));
    m_loading = std::move(loading);
    m_poll.start();
}

void OpeningNotice::stop() {
    m_poll.stop();
    m_loading.reset();
    hide();
}

void OpeningNotice::showProgress() {
    m_bar->setValue(int(100.0f * m_loading->fraction()));
    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
    show();
    raise();
}

} // namespace toon
