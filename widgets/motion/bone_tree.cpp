#include "widgets/motion/bone_tree.h"

#include "core/base/lookup.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace toon {

BoneTree::BoneTree(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_search(new QLineEdit), m_tree(new QTreeWidget) {
    m_search->setPlaceholderText(tr("Find a bone"));
    m_search->setClearButtonEnabled(true);
    m_tree->setAccessibleName(tr("Bones"));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(11);
    m_tree->setUniformRowHeights(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_rig.reset();
        refresh();
    });
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QList<QTreeWidgetItem*> selected = m_tree->selectedItems();
        m_session.selectBone(selected.isEmpty() ? QString() : selected.front()->text(0));
    });
    connect(&session, &Session::skeletonViewChanged, this, &BoneTree::refresh);
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Slots | Document::Motion))
            refresh();
    });
}

void BoneTree::showEvent(QShowEvent*) {
    refresh();
}

void BoneTree::refresh() {
    if (!isVisible())
        return;
    const QSignalBlocker quiet(m_tree);
    const EditState& state = m_session.document().state();
    if (std::exchange(m_rig, state.model->rig) != state.model->rig)
        rebuild();
    for (const auto& [name, item] : m_items) {
        const bool isChanged = state.pose.turns.contains(name) || state.physics.chains.contains(name);
        item->setForeground(0, isChanged ? theme::accent : theme::text);
    }
    QTreeWidgetItem* const* selected = findIn(m_items, m_session.selectedBone());
    if (!selected)
        m_tree->clearSelection();
    else if (!(*selected)->isSelected())
        m_tree->setCurrentItem(*selected);
}

/// A search lists what it finds flat.
void BoneTree::rebuild() {
    const QString wanted = m_search->text().trimmed();
    m_tree->clear();
    m_items.clear();
    std::vector<QTreeWidgetItem*> holders;
    for (const Bone& bone : m_rig->bones) {
        QTreeWidgetItem* holder =
            bone.parent < 0 || !wanted.isEmpty() ? m_tree->invisibleRootItem() : holders[bone.parent];
        if (bone.isInSkeleton && bone.name.contains(wanted, Qt::CaseInsensitive))
            holder = m_items[bone.name] = new QTreeWidgetItem(holder, {bone.name});
        holders.push_back(holder);
    }
    m_tree->expandAll();
}

} // namespace toon
