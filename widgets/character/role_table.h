#pragma once

#include "core/document/document.h"

#include <QDialog>

class QTableWidget;

namespace toon {

class CharacterTools;

/// Each slot with its role. Choosing another sets that slot up anew, as one undo step.
class RoleTable : public QDialog {
    Q_OBJECT

public:
    RoleTable(Document& document, CharacterTools& tools, QWidget* parent);

private:
    void refresh();

    Document& m_document;
    CharacterTools& m_tools;
    QTableWidget* m_table;
};

} // namespace toon
