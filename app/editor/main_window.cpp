#include "app/editor/main_window.h"

#include "app/editor/prompts.h"
#include "app/editor/recent_files_menu.h"
#include "app/editor/recovering.h"
#include "core/assets/model_loader.h"
#include "core/base/paths.h"
#include "core/document/files/autosave.h"
#include "core/document/files/reloading.h"
#include "core/document/sample.h"
#include "widgets/character/character_tools.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/menus.h"
#include "widgets/export/export_tools.h"
#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace toon {
namespace {

/// Raised whenever the set of docks changes, so that an old layout is not forced on a new one.
constexpr int layoutVersion = 3;

} // namespace

MainWindow::MainWindow() : m_autosave(startAutosave(*this)), m_exportTools(new ExportTools(session(), this)) {
    // The tools share the menu bar's row, which leaves a small screen more room for the picture.
    QToolBar* tools = makeToolBar();
    tools->setObjectName("mainToolBar");
    addFileMenu(*tools);
    addEditMenu(*tools);
    menuBar()->addMenu(characterTools().menu());
    addViewMenus();
    addStatusBar();
    menuBar()->setCornerWidget(tools);

    connect(&document(), &Document::changed, this, &MainWindow::showTitle);
    connect(&session(), &Session::failed, this, [this](const Diagnostic& cause) { showFailure(this, cause); });
    connect(this, &Workspace::opened, this, [](const QString& reference) {
        if (!isBuiltin(reference)) {
            RecentFilesMenu::remember(reference);
            rememberFolderOf(reference);
        }
    });
    showTitle();

    const QSettings settings;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize roomy(1600, 960);
        resize(roomy.boundedTo(screen()->availableSize()));
        if (size() != roomy || roomy == screen()->availableSize())
            setWindowState(Qt::WindowMaximized);
    }
    resetLayout();
    restoreState(settings.value("layout").toByteArray(), layoutVersion);
}

void MainWindow::start(const QString& reference) {
    if (offerRecovery(*this, *m_autosave))
        return;
    if (reference.isEmpty())
        startAfresh(openSample);
    else
        open(reference);
}

void MainWindow::addFileMenu(QToolBar& tools) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    const auto startWith = [this](const QString& reference) {
        startAfresh([&] { return Session::newMaterial(reference); });
    };
    QAction* fresh = file->addAction(theme::icon("new"), tr("&New Material"), QKeySequence::New, this,
                                     [startWith] { startWith({}); });
    addTemplateMenus(*file->addMenu(tr("New from &Template")), startWith);
    QAction* openFile =
        file->addAction(theme::icon("open"), tr("&Open…"), QKeySequence::Open, this, &MainWindow::askAndOpen);
    auto* recent = new RecentFilesMenu(this);
    file->addMenu(recent);
    file->addAction(tr("Open Sa&mple"), this, [this] { startAfresh(openSample); });
    connect(recent, &RecentFilesMenu::chosen, this, [this](const QString& path) {
        if (mayDiscardDocument())
            open(path);
    });
    file->addSeparator();
    QAction* saveFile = file->addAction(theme::icon("save"), tr("&Save"), QKeySequence::Save, this, &MainWindow::save);
    file->addAction(tr("Save &As…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this, &MainWindow::saveAs);
    QAction* revertFile = file->addAction(tr("Re&vert"), this, &MainWindow::revert);
    connect(file, &QMenu::aboutToShow, this,
            [this, revertFile] { revertFile->setEnabled(!document().path().isEmpty()); });
    file->addSeparator();
    file->addActions({m_exportTools->exportAction(), m_exportTools->againAction()});
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    saveFile->setShortcutContext(Qt::ApplicationShortcut); // Also from a floating dock.
    tools.addActions({fresh, openFile, saveFile});
    tools.addSeparator();
    tools.addActions({m_exportTools->exportAction(), m_exportTools->againAction()});
    static_cast<QToolButton*>(tools.widgetForAction(m_exportTools->exportAction()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools.addSeparator();
}

void MainWindow::addEditMenu(QToolBar& tools) {
    menuBar()->addMenu(tr("&Edit"))->addActions({undoAction(), redoAction(), findAction()});
    tools.addActions({undoAction(), redoAction()});
}

void MainWindow::addViewMenus() {
    menuBar()->addMenu(tr("&View"))->addActions(viewportPanel().actions());
    QMenu* window = menuBar()->addMenu(tr("&Window"));
    window->addActions(panelActions());
    QMenu* goTo = window->addMenu(tr("&Go To"));
    goTo->addActions(goToActions());
    window->addSeparator();
    window->addAction(tr("&Reset Layout"), this, &Workspace::resetLayout);
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Toonsmith"), this, [this] {
        QMessageBox::about(
            this, tr("About Toonsmith"),
            tr("<h3>Toonsmith %1</h3>An editor for toon materials, under the MIT licence.").arg(TOONSMITH_VERSION));
    });
}

void MainWindow::addStatusBar() {
    constexpr int remarkMilliseconds = 5000;
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_exportTools->status());
    // The hint is the message whenever there is no other.
    const auto isPainting = std::make_shared<bool>(false);
    const auto showHint = [this, isPainting] {
        const QString task = document().isLook() ? tr("Click the model to select a material.")
                                                 : tr("Drop a character here to work on it.");
        statusBar()->showMessage(
            !*isPainting ? task + "   " + tr("Drag: orbit · Shift-drag: pan · Scroll: zoom · Right-drag: light")
                         : tr("Drag: paint · Alt-drag: orbit · Shift-drag: pan · Scroll: zoom · [ and ]: brush size"));
    };
    connect(
        findChild<QDockWidget*>("paint"), &QDockWidget::visibilityChanged, statusBar(),
        [=](bool isInView) {
            *isPainting = isInView;
            showHint();
        },
        Qt::QueuedConnection);
    connect(
        statusBar(), &QStatusBar::messageChanged, this,
        [this, showHint] {
            if (statusBar()->currentMessage().isEmpty())
                showHint();
        },
        Qt::QueuedConnection);
    connect(&document(), &Document::changed, this, [showHint](Document::Changes changes) {
        if (changes == Document::Everything)
            showHint();
    });
    showHint();
    connect(&session(), &Session::remarked, this,
            [this](const QString& text) { statusBar()->showMessage(text, remarkMilliseconds); });
}

void MainWindow::startAfresh(const std::function<Contents()>& make) {
    if (!mayDiscardDocument())
        return;
    cancelOpening();
    session().attempt([&] { document().reset(make()); });
}

void MainWindow::askAndOpen() {
    const QString path = askFileToOpen(
        this, tr("Open"),
        fileFilter(tr("Looks, materials and models"), QStringList{"toonlook", "toonmat"} + modelSuffixes));
    if (!path.isEmpty() && mayDiscardDocument())
        open(path);
}

void MainWindow::revert() {
    if (!document().isModified() ||
        confirm(this, tr("Discard your unsaved edits to %1?").arg(document().name()), {}, tr("Discard")))
        open(document().path());
}

bool MainWindow::save() {
    if (document().path().isEmpty())
        return saveAs();
    const QStringList clashes = clashingFiles(document().contents());
    return (clashes.isEmpty() || confirm(this, tr("Replace the changes that another program made to these files?"),
                                         clashes, tr("Replace"))) &&
           saveTo(document().path());
}

bool MainWindow::saveAs() {
    const QString path = askFileToSave(this, document().isLook() ? tr("Save Look") : tr("Save Material"),
                                       document().name(), document().isLook() ? "toonlook" : "toonmat");
    return !path.isEmpty() && (path == document().path() ? save() : saveTo(path));
}

bool MainWindow::saveTo(const QString& path) {
    return session().attempt([&] {
        m_autosave->flush();
        document().save(path);
        RecentFilesMenu::remember(path);
        Q_EMIT session().remarked(tr("Saved %1").arg(fileNameOf(path)));
        m_exportTools->exportAfterSave();
    });
}

bool MainWindow::mayDiscardDocument() {
    if (!document().isModified())
        return true;
    const auto answer =
        ask(this, tr("Save your changes to %1?").arg(document().name()), tr("They will be lost otherwise."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto mayLeaveExports = [this] {
        const QStringList failures = m_exportTools->finish();
        return failures.isEmpty() || confirm(this, tr("Quit, although the last export failed?"), failures, tr("Quit"));
    };
    event->setAccepted(mayDiscardDocument() && mayLeaveExports());
    if (!event->isAccepted())
        return;
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState(layoutVersion));
}

void MainWindow::showTitle() {
    const QString name = document().path().isEmpty() ? document().name() : fileNameOf(document().path());
    setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] – Toonsmith");
    setWindowModified(document().isModified());
}

} // namespace toon
