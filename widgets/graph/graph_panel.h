#pragma once

#include "widgets/graph/graph_canvas.h"

class QLabel;
class QMenu;
class QToolBar;

namespace toon {

/// The node canvas with its commands, as tools, shortcuts and menus.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Session& session, QWidget* parent = nullptr);

    GraphEditor& editor() { return *m_editor; }

Q_SIGNALS:
    void nodeSelected(const QString& node);
    void codeRequested(const QString& file);

private:
    QAction* command(const QString& text, const QKeySequence& keys, const std::function<void()>& run,
                     const char* icon = nullptr);
    void addCommands(QToolBar& tools);
    QMenu* makeAlignMenu();
    void showMenu(QPointF point);
    void addNodeMenus(QMenu& menu, const Node& node);
    void showOwnership();

    void addComment();
    void renameSelection();
    void togglePreview();
    void openNode(const QString& id);
    /// Empty if the user cancels.
    QString askNodeFile(const QString& title, const QString& stem, const QString& suffix);
    NodeSizes nodeSizes();

    Session& m_session;
    GraphEditor* m_editor;
    GraphCanvas* m_canvas;
    QList<QAction*> m_nodeCommands;
    QLabel* m_ownership = nullptr;
    QAction* m_ownCopy = nullptr;
};

} // namespace toon
