#pragma once

#include "widgets/workspace/workspace.h"

namespace toon {

class Autosave;

/// The editor as a program: the workspace with menus, file handling and settings that persist.
class MainWindow : public Workspace {
    Q_OBJECT

public:
    MainWindow();

    /// Offers what a crash left behind, and returns whether some of it is now open.
    bool recoverLostWork();
    /// Both return whether the document was saved.
    bool save();
    bool saveAs();

protected:
    bool mayDiscardDocument() override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu(QToolBar& tools);
    void addEditMenu(QToolBar& tools);
    void addViewMenus();
    void addStatusBar();
    void askAndOpen();
    void revert();
    bool saveTo(const QString& path);
    void showTitle();

    Autosave* m_autosave;
};

} // namespace toon
