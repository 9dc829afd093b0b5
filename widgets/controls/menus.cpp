#include "widgets/controls/menus.h"

#include "widgets/theme/theme.h"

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

QString literalText(QString text) {
    return text.replace('&', "&&");
}

} // namespace toon
