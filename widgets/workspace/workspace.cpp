#include "widgets/workspace/workspace.h"

#include "core/base/paths.h"
#include "widgets/character/character_tools.h"
#include "widgets/character/set_up_bar.h"
#include "widgets/code/code_panel.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/job_notice.h"
#include "widgets/graph/graph_panel.h"
#include "widgets/inspector/details_panel.h"
#include "widgets/library/library_panel.h"
#include "widgets/messages/messages_panel.h"
#include "widgets/model/model_panel.h"
#include "widgets/motion/pose_panel.h"
#include "widgets/paint/paint_panel.h"
#include "widgets/ramp/ramp_panel.h"
#include "widgets/scene/scene_panel.h"
#include "widgets/slots/slots_panel.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_panel.h"
#include "widgets/workspace/dock_tabs.h"
#include "widgets/workspace/dropping.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QTimer>
#include <QUndoView>

namespace toon {
namespace {

constexpr int usualBottomHeight = 190;

} // namespace

Workspace::Workspace(QWidget* parent)
    : QMainWindow(parent), m_session(std::make_unique<Session>()), m_viewport(new ViewportPanel(*m_session)),
      m_undo(document().undoStack().createUndoAction(this, tr("Undo"))),
      m_redo(document().undoStack().createRedoAction(this, tr("Redo"))), m_openingNotice(new JobNotice(m_viewport)),
      m_characterTools(new CharacterTools(*m_session, m_viewport)) {
    if (parent)
        setWindowFlags(Qt::Widget);
    setAcceptDrops(true);
    setCentralWidget(m_viewport);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    m_undo->setIcon(theme::icon("undo"));
    m_undo->setShortcuts(QKeySequence::Undo);
    m_redo->setIcon(theme::icon("redo"));
    m_redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    addActions({m_undo, m_redo});
    addPanels();
    resetLayout();
    connect(m_session.get(), &Session::problemsChanged, this, &Workspace::followProblems);
    connect(m_session.get(), &Session::rampChosen, this, [this] { reveal("ramp"); });
    connect(m_openingNotice, &JobNotice::failed, m_session.get(), &Session::failed);
    // A window that starts on a file must not first compile the material that stands in for it.
    if (Viewport* view = m_viewport->viewport())
        connect(m_openingNotice, &JobNotice::runningChanged, view,
                [view](bool isOpening) { view->setHeld(isOpening && !view->shownScene().model); });
    connect(m_viewport, &ViewportPanel::bannerClicked, this, [this] { reveal("messages"); });
    followProblems();
}

Workspace::~Workspace() {
    cancelOpening();
    document().blockSignals(true);
    m_session->disconnect();
    delete m_tabs;
    // As the youngest child it is deleted last, after the panels that refer to it.
    m_session.release()->setParent(this);
}

void Workspace::open(const QString& reference) {
    const auto loading = std::make_shared<Loading>();
    const int editsBefore = document().revision();
    const auto load = [=, this](Progress&) -> JobNotice::Finish {
        Contents contents = openContents(reference, builtinReference("shaderball"), *loading);
        if (contents.kind == Contents::SingleMaterial)
            Session::stageMaterial(contents);
        decodeImages(contents, *loading);
        return [=, this] {
            // The user may have gone on editing meanwhile.
            if (document().revision() != editsBefore && !mayDiscardDocument())
                return;
            m_session->scene().images().adopt(loading->images());
            document().reset(contents);
            m_session->scene().snapshot(); // Takes hold of the images before `loading` lets go of them.
            Q_EMIT opened(reference);
        };
    };
    m_openingNotice->run(tr("Opening %1").arg(fileNameOf(reference)), load, loading);
}

bool Workspace::isOpening() const {
    return m_openingNotice->isRunning();
}

void Workspace::cancelOpening() {
    m_openingNotice->cancel();
}

QList<QAction*> Workspace::panelActions() const {
    QList<QAction*> toggles;
    for (const QDockWidget* dock : m_docks)
        toggles << dock->toggleViewAction();
    return toggles;
}

QDockWidget* Workspace::addPanel(const QString& id, const QString& title, const QKeySequence& goToKeys,
                                 QWidget* panel) {
    QDockWidget* dock = m_docks.emplace_back(new QDockWidget(title, this));
    dock->setObjectName(id);
    dock->setWidget(panel);
    dock->addActions({m_undo, m_redo}); // For when it floats.
    m_goTo << addAction(title, goToKeys, this, [this, id, panel] {
        reveal(id);
        panel->activateWindow();
        panel->setFocus();
    });
    return dock;
}

void Workspace::addPanels() {
    // Qt counts a dock behind another as visible, so a panel that only works while it can be seen has to be told.
    const auto addWatchfulPanel = [this]<typename Panel>(const QString& id, const QString& title,
                                                         const QKeySequence& goToKeys, Panel* panel) {
        connect(addPanel(id, title, goToKeys, panel), &QDockWidget::visibilityChanged, panel, &Panel::setInView);
    };
    m_details = new DetailsPanel(*m_session);
    auto* messages = new MessagesPanel(*m_session);
    auto* library = new LibraryPanel(*m_session);
    auto* graph = new GraphPanel(*m_session);
    auto* code = new CodePanel(*m_session);

    auto* model = new ModelPanel(*m_session);

    auto* history = new QUndoView(&document().undoStack());
    history->setEmptyLabel(tr("As opened"));
    addPanel("slots", tr("Materials"), Qt::Key_F3,
             withSetUpBar(new SlotsPanel(*m_session), *m_characterTools, document()));
    addPanel("library", tr("Library"), Qt::Key_F4, library);
    addPanel("details", tr("Details"), Qt::Key_F5, m_details);
    addWatchfulPanel("scene", tr("Scene"), Qt::Key_F6, new ScenePanel(document()));
    addWatchfulPanel("pose", tr("Pose"), QKeySequence(Qt::SHIFT | Qt::Key_F5), new PosePanel(*m_session));
    addWatchfulPanel("model", tr("Model"), QKeySequence(Qt::SHIFT | Qt::Key_F6), model);
    addWatchfulPanel("paint", tr("Paint"), QKeySequence(Qt::SHIFT | Qt::Key_F7),
                     new PaintPanel(*m_session, m_viewport->viewport()));
    addPanel("history", tr("History"), Qt::Key_F7, history);
    addPanel("ramp", tr("Ramp"), Qt::Key_F8, new RampPanel(*m_session));
    addPanel("graph", tr("Graph"), Qt::Key_F9, graph);
    addWatchfulPanel("code", tr("Code"), Qt::Key_F10, code);
    QDockWidget* messagesDock = addPanel("messages", tr("Messages"), Qt::Key_F11, messages);
    messagesDock->setWindowTitle(messages->windowTitle());
    connect(messages, &QWidget::windowTitleChanged, messagesDock, &QWidget::setWindowTitle);
    m_tabs = new DockTabs(*this, m_docks);

    connect(messages, &MessagesPanel::nodeChosen, m_details, &DetailsPanel::reveal);
    connect(messages, &MessagesPanel::missingTextureChosen, model, &ModelPanel::locate);
    connect(graph, &GraphPanel::nodeSelected, m_details, &DetailsPanel::reveal);
    connect(graph, &GraphPanel::codeRequested, this, [this, code](const QString& file) {
        reveal("code");
        code->editFile(file);
    });
    connect(library, &LibraryPanel::chosen, this,
            [this](const QString& reference) { takeDrop(reference, std::nullopt); });
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this, [this](QDockWidget* dock) {
        // Not at once, or the tab would move away from under a double-click.
        QTimer::singleShot(250, dock, [this, dock] {
            if (!dock->visibleRegion().isEmpty())
                makeRoomFor(dock);
        });
    });
    m_find = addAction(theme::icon("search"), tr("&Find Setting"), QKeySequence::Find, this, [this] {
        reveal("details");
        m_details->focusSearch();
    });
}

void Workspace::resetLayout() {
    const auto place = [this](Qt::DockWidgetArea area, const QStringList& ids) {
        auto* first = findChild<QDockWidget*>(ids.front());
        for (const QString& id : ids) {
            auto* dock = findChild<QDockWidget*>(id);
            dock->setFloating(false);
            addDockWidget(area, dock);
            dock->show();
            if (dock != first)
                tabifyDockWidget(first, dock);
        }
        first->raise();
        return first;
    };
    QDockWidget* slots = place(Qt::LeftDockWidgetArea, {"slots"});
    QDockWidget* library = place(Qt::LeftDockWidgetArea, {"library", "history"});
    QDockWidget* right = place(Qt::RightDockWidgetArea, {"details", "scene", "pose", "model", "paint"});
    QDockWidget* bottom = place(Qt::BottomDockWidgetArea, {"ramp", "graph", "code", "messages"});
    m_tabs->update();
    resizeDocks({slots, right}, {228, 350}, Qt::Horizontal);
    resizeDocks({bottom}, {usualBottomHeight}, Qt::Vertical);
    resizeDocks({slots, library}, {height() / 2, height() / 2}, Qt::Vertical);
    m_heightBeforeGraph.reset();
}

void Workspace::reveal(const QString& id) {
    auto* dock = findChild<QDockWidget*>(id);
    dock->show();
    dock->raise();
    makeRoomFor(dock);
}

/// A graph needs more height than a ramp, so the dock that they share grows for it and shrinks back after.
void Workspace::makeRoomFor(QDockWidget* dock) {
    if (dockWidgetArea(dock) != Qt::BottomDockWidgetArea || dock->isFloating())
        return;
    const bool wantsRoom = dock->objectName() == "graph" || dock->objectName() == "code";
    if (wantsRoom && !m_heightBeforeGraph && dock->height() < height() * 2 / 5) {
        m_heightBeforeGraph = std::max(dock->height(), usualBottomHeight);
        resizeDocks({dock}, {height() / 2}, Qt::Vertical);
    } else if (dock->objectName() == "ramp" && m_heightBeforeGraph) {
        resizeDocks({dock}, {*std::exchange(m_heightBeforeGraph, std::nullopt)}, Qt::Vertical);
    }
}

void Workspace::followProblems() {
    const Diagnostics& problems = m_session->problems();
    // The graph and the code editor show errors themselves, and must not vanish under the user's hands.
    const bool isShownAlready = !findChild<QDockWidget*>("graph")->visibleRegion().isEmpty() ||
                                !findChild<QDockWidget*>("code")->visibleRegion().isEmpty();
    if (!std::exchange(m_hadErrors, hasErrors(problems)) && m_hadErrors && !isShownAlready)
        reveal("messages");
}

void Workspace::dragEnterEvent(QDragEnterEvent* event) {
    if (!draggedReference(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void Workspace::dropEvent(QDropEvent* event) {
    const Viewport* view = m_viewport->viewport();
    const QPoint point = view ? view->mapFrom(this, event->position().toPoint()) : QPoint();
    const std::optional<int> slot = view && view->rect().contains(point) ? view->slotAt(point) : std::nullopt;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a question to the user does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, slot, reference = draggedReference(*event->mimeData())] { takeDrop(reference, slot); },
        Qt::QueuedConnection);
}

void Workspace::takeDrop(const QString& reference, std::optional<int> slot) {
    if (slot && *slot < int(document().state().slots.size()) && !document().selectedSlots().contains(*slot))
        document().selectSlot(*slot);
    if (canApplyToSelection(document(), reference))
        m_session->attempt([&] { applyToSelection(*m_session, reference); });
    else if (mayDiscardDocument())
        open(reference);
}

} // namespace toon
