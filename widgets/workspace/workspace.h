#pragma once

#include "widgets/workspace/session.h"

#include <QMainWindow>

class QDockWidget;

namespace toon {

class CharacterTools;
class DetailsPanel;
class DockTabs;
class JobNotice;
class ViewportPanel;

/// The whole editor as one widget: the viewport, with every panel docked around it. A host program can embed it.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(QWidget* parent = nullptr);
    ~Workspace() override;

    Session& session() { return *m_session; }
    Document& document() { return m_session->document(); }
    CharacterTools& characterTools() { return *m_characterTools; }
    ViewportPanel& viewportPanel() { return *m_viewport; }

    /// Replaces the document, unsaved edits and all, once `reference` has loaded in the background. If it cannot be
    /// opened, the session's failed() says why and the document stays.
    void open(const QString& reference);
    bool isOpening() const;
    void cancelOpening();

    QAction* undoAction() const { return m_undo; }
    QAction* redoAction() const { return m_redo; }
    QAction* findAction() const { return m_find; }
    QList<QAction*> panelActions() const;
    const QList<QAction*>& goToActions() const { return m_goTo; }
    void resetLayout();
    /// Brings a panel to the front: slots, library, details, scene, pose, model, paint, history, ramp, graph, code or
    /// messages.
    void reveal(const QString& id);

Q_SIGNALS:
    void opened(const QString& reference);

protected:
    /// Whether the document may be replaced. A host with a way to save asks the user here.
    virtual bool mayDiscardDocument() { return !document().isModified(); }

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const QString& id, const QString& title, const QKeySequence& goToKeys, QWidget* panel);
    void addPanels();
    void makeRoomFor(QDockWidget* dock);
    void followProblems();
    void takeDrop(const QString& reference, std::optional<int> slot);

    std::unique_ptr<Session> m_session;
    ViewportPanel* m_viewport;
    DetailsPanel* m_details = nullptr;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_find = nullptr;
    QList<QDockWidget*> m_docks;
    QList<QAction*> m_goTo;
    DockTabs* m_tabs = nullptr;
    std::optional<int> m_heightBeforeGraph;
    bool m_hadErrors = false;
    JobNotice* m_openingNotice;
    CharacterTools* m_characterTools;
};

} // namespace toon
