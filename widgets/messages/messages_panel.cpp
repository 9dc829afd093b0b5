#include "widgets/messages/messages_panel.h"

#include "core/base/paths.h"
#include "core/document/model_edits.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace toon {

MessagesPanel::MessagesPanel(Session& session, QWidget* parent) : QTreeWidget(parent), m_session(session) {
    setHeaderLabels({tr("File"), tr("Line"), tr("Message")});
    setRootIsDecorated(false);
    setWordWrap(true);
    setAccessibleName(tr("Messages"));
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&session, &Session::problemsChanged, this, &MessagesPanel::refresh);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { follow(Diagnostic(m_session.problems().at(indexOfTopLevelItem(item)))); });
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
        QGuiApplication::clipboard()->setText(m_session.problems().at(indexOfTopLevelItem(currentItem())).toString());
    else
        QTreeWidget::keyPressEvent(event);
}

void MessagesPanel::refresh() {
    clear();
    for (const Diagnostic& problem : m_session.problems()) {
        auto* item =
            new QTreeWidgetItem(this, {fileNameOf(problem.file),
                                       problem.line > 0 ? QString::number(problem.line) : QString(), problem.message});
        item->setIcon(0, theme::icon(problem.severity == Severity::Error ? "error" : "warning"));
        for (int column = 0; column < columnCount(); ++column)
            item->setToolTip(column, theme::wrappedTip(problem.toString()));
    }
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
