#include "widgets/character/set_up_bar.h"

#include "widgets/character/character_tools.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {

QWidget* withSetUpBar(QWidget* list, const CharacterTools& tools, Document& document) {
    auto* setUp = new QPushButton(tools.setUpAction()->iconText());
    setUp->setToolTip(tools.setUpAction()->toolTip());
    QObject::connect(setUp, &QPushButton::clicked, tools.setUpAction(), &QAction::trigger);
    auto* roles = new QToolButton;
    roles->setDefaultAction(tools.rolesAction());
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 4, 4, 4);
    row->setSpacing(4);
    row->addWidget(setUp, 1);
    row->addWidget(roles);

    auto* panel = new QWidget;
    panel->setFocusProxy(list);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(list);

    const auto follow = [=, &document] {
        bar->setVisible(document.isLook());
        theme::setState(setUp, "primary", std::ranges::none_of(document.state().slots, [&](MaterialId id) {
                            return document.material(id) && roleOfTemplate(document.material(id)->parent);
                        }));
    };
    QObject::connect(&document, &Document::changed, panel, follow);
    follow();
    return panel;
}

} // namespace toon
