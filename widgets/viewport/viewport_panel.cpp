#include "widgets/viewport/viewport_panel.h"

#include "core/assets/builtin_meshes.h"
#include "core/assets/image.h"
#include "core/assets/model_loader.h"
#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/document/edits/model_edits.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/menus.h"
#include "widgets/motion/timeline.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/head_gizmo.h"
#include "widgets/viewport/light_ball.h"
#include "widgets/viewport/navigator.h"
#include "widgets/viewport/skeleton_overlay.h"
#include "widgets/viewport/viewport_overlay.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {

ViewportPanel::ViewportPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_tools(makeToolBar()), m_banner(new QPushButton) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tools);
    if (session.renderThread().isAvailable()) {
        m_viewport = new Viewport(session);
        m_navigator = new Navigator(session, *m_viewport);
        new ViewportOverlay(session, *m_viewport);
        new SkeletonOverlay(session, *m_viewport);
        new HeadGizmo(session, *m_viewport);
        column->addWidget(m_viewport, 1);
        auto* timeline = new Timeline(session, this);
        column->addWidget(timeline);
        (new QVBoxLayout(m_viewport))
            ->addWidget(new LightBall(session.document(), *m_viewport), 0, Qt::AlignRight | Qt::AlignTop);
        addModeMenu();
        addCameraMenu();
        addMeshMenu();
        addViewTools();
        addAction(timeline->playAction());
    } else {
        QLabel* notice = theme::label(tr("There is no picture because OpenGL 4.1 is not available."), true);
        notice->setAlignment(Qt::AlignCenter);
        column->addWidget(notice, 1);
    }

    // Over the picture and not beside it, so that an error does not resize the view.
    m_banner->setObjectName("banner");
    m_banner->setIcon(theme::icon("error"));
    m_banner->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    (m_viewport ? m_viewport->layout() : column)->addWidget(m_banner);
    connect(m_banner, &QPushButton::clicked, this, &ViewportPanel::bannerClicked);
    connect(&session, &Session::problemsChanged, this, &ViewportPanel::showFirstError);
    showFirstError();
}

void ViewportPanel::addMeshMenu() {
    auto* menu = new QMenu(tr("Mesh"), this);
    for (const QString& name : builtinMeshNames)
        menu->addAction(name == "shaderball" ? tr("Shader ball") : labelFor(name), this, [this, name] {
            edits::setPreviewModel(m_session.document(), loadModel(builtinReference(name)));
            m_navigator->frameModel();
        });
    QAction* button = addMenuButton(*m_tools, menu, "mesh");
    connect(&m_session.document(), &Document::changed, button,
            [this, button] { button->setVisible(!m_session.document().isLook()); });
}

void ViewportPanel::addModeMenu() {
    auto* menu = new QMenu(tr("View Mode"), this);
    auto* modes = new QActionGroup(menu);
    const QStringList names{tr("Shaded"),        tr("Base Colour"), tr("Normals"),  tr("Shadow Mask"),
                            tr("Ramp Position"), tr("UVs"),         tr("Wireframe")};
    auto* button = static_cast<QToolButton*>(m_tools->widgetForAction(addMenuButton(*m_tools, menu, "eye")));
    button->setText(names.front());
    for (int i = 0; i < names.size(); ++i) {
        QAction* action = menu->addAction(
            names[i], QKeySequence(Qt::ALT | Qt::Key(Qt::Key_1 + i)), this, [this, button, i, name = names[i]] {
                m_session.changeView([&](ViewSettings& view) { view.mode = ViewMode(i); });
                button->setText(name);
            });
        modes->addAction(action)->setCheckable(true);
        action->setChecked(i == 0);
    }
    addAction(menu->menuAction());
}

void ViewportPanel::addCameraMenu() {
    auto* menu = new QMenu(tr("Camera"), this);
    QAction* flat = menu->addAction(tr("Orthographic"), Qt::Key_5, m_navigator, &Navigator::setOrthographic);
    flat->setCheckable(true);
    connect(&m_session.document(), &Document::changed, flat,
            [this, flat] { flat->setChecked(m_session.document().camera().isOrthographic); });
    menu->addSeparator();
    const auto addSide = [&](const QString& name, const QKeySequence& keys, glm::vec3 side) {
        menu->addAction(name, keys, this, [this, side] { m_navigator->lookFrom(side); });
    };
    addSide(tr("Front"), Qt::Key_1, {0, 0, 1});
    addSide(tr("Back"), QKeySequence(Qt::CTRL | Qt::Key_1), {0, 0, -1});
    addSide(tr("Left"), Qt::Key_3, {1, 0, 0});
    addSide(tr("Right"), QKeySequence(Qt::CTRL | Qt::Key_3), {-1, 0, 0});
    addSide(tr("Top"), Qt::Key_7, {0, 1, 0});
    addSide(tr("Bottom"), QKeySequence(Qt::CTRL | Qt::Key_7), {0, -1, 0});
    menu->addSeparator();
    menu->addAction(theme::icon("frame"), tr("Frame Model"), Qt::Key_F, m_navigator, &Navigator::frameModel);
    menu->addAction(tr("Frame Selected Material"), QKeySequence(Qt::SHIFT | Qt::Key_F), m_navigator,
                    &Navigator::frameSelection);
    // Bare keys belong to whichever panel has the focus.
    for (QAction* action : menu->actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    m_viewport->addActions(menu->actions());
    addMenuButton(*m_tools, menu, "frame");
    addAction(menu->menuAction());
}

void ViewportPanel::addViewTools() {
    QAction* stopPreview = m_tools->addAction(
        QString(), this, [this] { m_session.changeView([](ViewSettings& view) { view.previewedPin.reset(); }); });
    m_tools->widgetForAction(stopPreview)->setObjectName("previewNotice");
    stopPreview->setVisible(false);
    connect(&m_session, &Session::viewChanged, stopPreview, [this, stopPreview] {
        const std::optional<Link>& pin = m_session.view().previewedPin;
        const auto material = m_session.currentMaterial();
        stopPreview->setVisible(pin.has_value());
        if (pin)
            stopPreview->setText(literalText(
                tr("Previewing %1 – click to stop").arg(material->title(*material->graph.find(pin->node)))));
    });

    addStretch(*m_tools);
    QLabel* updating = theme::label(tr("Updating the picture…"), true);
    updating->setContentsMargins(0, 0, 10, 0);
    QAction* notice = m_tools->addWidget(updating);
    notice->setVisible(false);
    connect(m_viewport, &Viewport::overdueChanged, notice, &QAction::setVisible);

    QAction* turntable =
        addAction(theme::icon("turntable"), tr("Turntable"), QKeySequence(Qt::CTRL | Qt::Key_T), this,
                  [this](bool isOn) { m_session.changeView([&](ViewSettings& view) { view.isTurning = isOn; }); });
    QAction* compare = addAction(
        theme::icon("compare"), tr("Compare with Saved"), QKeySequence(Qt::CTRL | Qt::Key_B), this, [this](bool isOn) {
            m_session.changeView([&](ViewSettings& view) { view.wipe = isOn ? std::optional(0.5f) : std::nullopt; });
        });
    turntable->setCheckable(true);
    compare->setCheckable(true);
    m_tools->addActions(
        {turntable, compare,
         addAction(theme::icon("camera"), tr("Save Screenshot…"), Qt::Key_F12, this, &ViewportPanel::takeScreenshot)});
}

void ViewportPanel::takeScreenshot() {
    constexpr int enlargement = 2;
    const Scene scene = m_viewport->scene();
    const QString path = askFileToSave(this, tr("Save Screenshot"), m_session.document().name(), "png");
    if (path.isEmpty())
        return;
    m_session.renderThread().submit(this, path, [this, scene, path, size = m_viewport->size() * enlargement](Gpu& gpu) {
        const RenderTarget target(size, 4);
        gpu.renderer.render(scene, target);
        return [this, path, png = encodePng(target.read())] {
            if (m_session.attempt([&] { writeFile(path, png); }))
                Q_EMIT m_session.remarked(tr("Saved %1").arg(fileNameOf(path)));
        };
    });
}

void ViewportPanel::showFirstError() {
    const Diagnostics& problems = m_session.problems();
    m_banner->setVisible(hasErrors(problems));
    if (!hasErrors(problems))
        return;
    Diagnostic first = problems.front();
    first.file = fileNameOf(first.file);
    m_banner->setText(' ' + literalText(first.toString()));
    m_banner->setToolTip(theme::wrappedTip(problems.front().toString()));
}

} // namespace toon
