#pragma once

#include "widgets/graph/graph_editor.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace toon {

/// A searchable list of nodes. Given a loose wire, it lists only those that could take it. It deletes itself.
class AddNodePopup : public QFrame {
    Q_OBJECT

public:
    AddNodePopup(GraphEditor& editor, glm::vec2 position, std::optional<LooseEnd> end, QWidget* parent);

    void showAt(QPoint global);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill(const QString& search);
    void choose();

    GraphEditor& m_editor;
    glm::vec2 m_position;
    std::optional<LooseEnd> m_end;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace toon
