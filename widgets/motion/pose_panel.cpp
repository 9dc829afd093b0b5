#include "widgets/motion/pose_panel.h"

#include "widgets/motion/bones_page.h"
#include "widgets/motion/expressions_page.h"
#include "widgets/motion/springs_page.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {

PosePanel::PosePanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_pages(new QStackedWidget),
      m_showsSkeleton(new QCheckBox(tr("Show the skeleton in the viewport"))) {
    auto* choices = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 8, 8, 0);
    row->setSpacing(2);
    const auto addPage = [&](const QString& title, QWidget* page) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setCheckable(true);
        button->setChecked(m_pages->count() == 0);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button);
        choices->addButton(button, m_pages->addWidget(page));
    };
    // In the order of SkeletonView.
    addPage(tr("Expressions"), new ExpressionsPage(session.document()));
    addPage(tr("Bones"), new BonesPage(session));
    addPage(tr("Springs"), new SpringsPage(session));
    m_pages->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    auto* option = new QHBoxLayout;
    option->setContentsMargins(10, 0, 8, 0);
    option->addWidget(m_showsSkeleton);
    column->addLayout(option);
    column->addWidget(m_pages, 1);
    connect(m_showsSkeleton, &QCheckBox::clicked, this, [this](bool isOn) {
        m_pageShowsSkeleton[m_pages->currentIndex()] = isOn;
        setInView(m_isInView);
    });
    connect(choices, &QButtonGroup::idToggled, this, [this](int page, bool isChosen) {
        if (isChosen)
            m_pages->setCurrentIndex(page);
        setInView(m_isInView);
    });
}

void PosePanel::setInView(bool isInView) {
    m_isInView = isInView;
    m_pages->setVisible(isInView); // Hidden pages put off their work.
    const int page = m_pages->currentIndex();
    m_showsSkeleton->setVisible(SkeletonView(page) != SkeletonView::None);
    m_showsSkeleton->setChecked(m_pageShowsSkeleton[page]);
    m_session.showSkeleton(isInView && m_pageShowsSkeleton[page] ? SkeletonView(page) : SkeletonView::None);
}

} // namespace toon
