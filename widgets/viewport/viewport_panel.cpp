#include "widgets/viewport/viewport_panel.h"

#include "core/assets/builtin_meshes.h"
#include "core/assets/model_loader.h"
#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/document/edits.h"
#include "widgets/controls/menus.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/light_ball.h"
#include "widgets/viewport/navigator.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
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
        column->addWidget(m_viewport, 1);
        (new QVBoxLayout(m_viewport))->addWidget(new LightBall(session.document()), 0, Qt::AlignRight | Qt::AlignTop);
        addViewTools();
        addMeshMenu();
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

QList<QAction*> ViewportPanel::viewActions() const {
    return actions();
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

void ViewportPanel::addViewTools() {
    QAction* frame = addAction(theme::icon("frame"), tr("Frame Model"), Qt::Key_F, m_navigator, &Navigator::frameModel);
    addAction(tr("Frame Selected Material"), QKeySequence(Qt::SHIFT | Qt::Key_F), m_navigator,
              &Navigator::frameSelection);
    m_tools->addAction(frame);
}

void ViewportPanel::showFirstError() {
    const Diagnostics& problems = m_session.problems();
    m_banner->setVisible(hasErrors(problems));
    if (!hasErrors(problems))
        return;
    Diagnostic first = problems.front();
    first.file = fileNameOf(first.file);
    m_banner->setText(' ' + first.toString().replace('&', "&&"));
    m_banner->setToolTip(theme::wrappedTip(problems.front().toString()));
}

} // namespace toon
