#include "widgets/inspector/effect_menu.h"

#include "core/material/edits/effect_wiring.h"
#include "widgets/controls/menus.h"
#include "widgets/theme/node_categories.h"
#include "widgets/theme/theme.h"
#include "widgets/workspace/session.h"

namespace toon {

EffectMenu::EffectMenu(Session& session, QWidget* parent) : QMenu(parent), m_session(session) {
    connect(this, &QMenu::aboutToShow, this, &EffectMenu::fill);
}

void EffectMenu::fill() {
    const auto library = m_session.currentMaterial()->library;
    std::map<std::pair<int, QString>, std::multimap<QString, const NodeDefinition*>> categories;
    for (const auto& [id, node] : library->nodes)
        if (isEffect(*node) && node->category != "MToon") // Those only make sense together, as their template.
            categories[{theme::categoryRank(node->category), node->category}].emplace(node->title, node.get());

    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (const auto& [category, nodes] : categories) {
        QMenu* submenu = addMenu(literalText(category.second));
        submenu->setToolTipsVisible(true);
        for (const auto& [title, node] : nodes)
            submenu->addAction(literalText(title), this, [this, type = node->id] { Q_EMIT chosen(type); })
                ->setToolTip(theme::wrappedTip(node->help));
    }
}

} // namespace toon
