#include "widgets/controls/menus.h"

#include "widgets/theme/theme.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace toon {

QToolBar* makeToolBar() {
    auto* toolBar = new QToolBar;
    toolBar->setIconSize({16, 16});
    return toolBar;
}

QAction* addMenuButton(QToolBar& toolBar, QMenu* menu, const QString& iconName) {
    auto* button = new QToolButton;
    button->setText(menu->title());
    button->setIcon(theme::icon(iconName));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return toolBar.addWidget(button);
}

void addStretch(QToolBar& toolBar) {
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(stretch);
}

QLabel* addNote(QToolBar& toolBar) {
    QLabel* note = theme::label({}, true);
    note->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    note->setMinimumWidth(1); // A long one is cut short, and pushes no tool out of sight.
    note->setIndent(8);
    toolBar.addWidget(note);
    return note;
}

QString literalText(QString text) {
    return text.replace('&', "&&");
}

} // namespace toon
