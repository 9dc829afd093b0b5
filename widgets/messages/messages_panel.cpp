#include "widgets/messages/messages_panel.h"

#include "core/base/paths.h"
#include "core/document/edits/model_edits.h"
#include "widgets/controls/menus.h"
#include "widgets/messages/live_checker.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace toon {

MessagesPanel::MessagesPanel(Session& session, QWidget* parent)
    : QTreeWidget(parent), m_session(session), m_checker(new LiveChecker(session, this)) {
    setHeaderLabels({tr("File"), tr("Line"), tr("Message"), {}});
    setRootIsDecorated(false);
    setWordWrap(true);
    setAccessibleName(tr("Messages"));
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(2, QHeaderView::Stretch);
    header()->setSectionResizeMode(3, QHeaderView::ResizeToContents);
    header()->setStretchLastSection(false);
    connect(m_checker, &LiveChecker::changed, this, &MessagesPanel::refresh);
    connect(&session, &Session::problemsChanged, this, &MessagesPanel::refresh);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { follow(shown().at(indexOfTopLevelItem(item))); });
    refresh();
}

void MessagesPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::dimText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
}

void MessagesPanel::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy) && currentItem())
        QGuiApplication::clipboard()->setText(shown().at(indexOfTopLevelItem(currentItem())).toString());
    else
        QTreeWidget::keyPressEvent(event);
}

Diagnostics MessagesPanel::shown() const {
    Diagnostics problems = m_session.problems();
    for (const Finding& finding : m_checker->findings())
        problems.push_back(finding.problem);
    return problems;
}

void MessagesPanel::refresh() {
    clear();
    for (const Diagnostic& problem : shown()) {
        auto* item =
            new QTreeWidgetItem(this, {fileNameOf(problem.file),
                                       problem.line > 0 ? QString::number(problem.line) : QString(), problem.message});
        item->setIcon(0, theme::icon(problem.severity == Severity::Error ? "error" : "warning"));
        for (int column = 0; column < columnCount(); ++column)
            item->setToolTip(column, theme::wrappedTip(problem.toString()));
    }
    for (size_t i = 0; i < m_checker->findings().size(); ++i) {
        if (const std::optional<Fix>& fix = m_checker->findings()[i].fix) {
            auto* button = new QPushButton(literalText(fix->title));
            connect(button, &QPushButton::clicked, this, [this, i] { m_checker->fix(i); });
            QTreeWidgetItem* item = topLevelItem(int(m_session.problems().size() + i));
            setItemWidget(item, 3, button);
            button->ensurePolished();
            item->setSizeHint(3, button->sizeHint() + QSize(8, 4));
        }
    }
    setWindowTitle(topLevelItemCount() == 0 ? tr("Messages") : tr("Messages (%1)").arg(topLevelItemCount()));
    setColumnHidden(1, std::ranges::none_of(shown(), [](const Diagnostic& each) { return each.line > 0; }));
    setHeaderHidden(topLevelItemCount() == 0);
}

void MessagesPanel::follow(const Diagnostic& problem) {
    Document& document = m_session.document();
    for (const QString& path : edits::missingTextures(document))
        if (problem.message.contains(path))
            return Q_EMIT missingTextureChosen(path);
    for (size_t slot = 0; slot < document.state().slots.size(); ++slot) {
        if (document.resolved(document.state().slots[slot])->file == problem.file) {
            document.selectSlot(int(slot));
            Q_EMIT nodeChosen(problem.node);
            return;
        }
    }
    // Only shader text: a material may name any file, and opening some kinds would run them.
    if (QStringList{"glsl", "vert", "frag"}.contains(suffixOf(problem.file)))
        QDesktopServices::openUrl(QUrl::fromLocalFile(problem.file));
}

} // namespace toon
