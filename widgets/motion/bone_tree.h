#pragma once

#include "widgets/workspace/session.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace toon {

/// The skeleton as a searchable tree, which follows and sets the session's selected bone.
class BoneTree : public QWidget {
    Q_OBJECT

public:
    explicit BoneTree(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuild();

    Session& m_session;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
    std::shared_ptr<const Rig> m_rig;
    std::map<QString, QTreeWidgetItem*> m_items;
};

} // namespace toon
