#pragma once

#include <QString>

class QAction;
class QLabel;
class QMenu;
class QToolBar;

namespace toon {

/// A compact tool bar for the top of a panel.
QToolBar* makeToolBar();
/// A button that shows the menu's title and drops it down. Returns the action that shows and hides the button.
QAction* addMenuButton(QToolBar& toolBar, QMenu* menu, const QString& iconName);
/// Pushes what follows to the far end.
void addStretch(QToolBar& toolBar);
/// Dim text that takes the room which the tools leave.
QLabel* addNote(QToolBar& toolBar);
/// The user's text as a menu or a button must be given it.
QString literalText(QString text);

} // namespace toon
