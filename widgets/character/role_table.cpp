#include "widgets/character/role_table.h"

#include "widgets/character/character_tools.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/choice_box.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace toon {

RoleTable::RoleTable(Document& document, CharacterTools& tools, QWidget* parent)
    : QDialog(parent), m_document(document), m_tools(tools), m_table(new QTableWidget(0, 2)) {
    setWindowTitle(tr("Roles"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_table->setHorizontalHeaderLabels({tr("Material"), tr("Role")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(28);
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    m_table->setSelectionMode(QTableWidget::SingleSelection);
    m_table->setShowGrid(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        makeHint(tr("A role picks a material's template. Click a name to see where it is on the model.")));
    column->addWidget(m_table);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);
    connect(m_table, &QTableWidget::cellClicked, this, [this](int slot) { m_document.selectSlot(slot); });
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (!m_document.isLook())
            close();
        else if (changes & (Document::Slots | Document::Materials))
            refresh();
    });
    refresh();
    resize(340, std::min(150 + 28 * m_table->rowCount(), 640));
    // Beside the model, not over it.
    move(parent->mapToGlobal(QPoint(8, 40)));
}

void RoleTable::refresh() {
    const std::vector<MaterialSlot>& slots = m_document.model().slots;
    m_table->setRowCount(int(slots.size()));
    for (int slot = 0; slot < m_table->rowCount(); ++slot) {
        auto* box = qobject_cast<ChoiceBox*>(m_table->cellWidget(slot, 1));
        if (!box) {
            box = new ChoiceBox({tr("Face"), tr("Eye"), tr("Brow"), tr("Hair"), tr("Skin"), tr("Cloth"), tr("Metal"),
                                 tr("Stockings"), tr("Overlay"), tr("Other")});
            box->setPlaceholderText(tr("Not set up"));
            connect(box, &QComboBox::activated, this, [this, slot](int index) {
                m_tools.setUp({{slot, Role(index)}});
            });
            m_table->setCellWidget(slot, 1, box);
        }
        const Material* material = m_document.material(m_document.state().slots[slot]);
        const std::optional<Role> role = material ? roleOfTemplate(material->parent) : std::nullopt;
        box->setCurrentIndex(role ? int(*role) : -1);
        box->setAccessibleName(tr("Role of %1").arg(slots[slot].name));
        m_table->setItem(slot, 0, new QTableWidgetItem(slots[slot].name));
    }
}

} // namespace toon
