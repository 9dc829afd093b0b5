#include "widgets/slots/slots_panel.h"

#include "core/document/edits/edits.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/two_line_delegate.h"
#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace toon {
namespace {

constexpr int thumbnailSide = 36;
constexpr int slotRole = TwoLineDelegate::pictureRole + 1;

} // namespace

SlotsPanel::SlotsPanel(Session& session, QWidget* parent)
    : QListWidget(parent), m_session(session), m_document(session.document()),
      m_revealed(m_document.resolver(), session.scene().images()),
      m_thumbnails(session, 2 * thumbnailSide, [this](const QString& slot) { return subjectOf(slot.toInt()); }) {
    setItemDelegate(new TwoLineDelegate(thumbnailSide, this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Material slots"));
    connect(&m_document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes == Document::Everything) {
            const QScopedValueRollback refreshing(m_isRefreshing, true);
            clear();
            m_thumbnails.clear();
            m_revealed.keepOnly({});
        } else if (changes & Document::Materials) {
            m_thumbnails.invalidate();
        }
        if (changes & (Document::Slots | Document::Selection | Document::Files))
            refresh();
    });
    connect(&m_thumbnails, &Thumbnails::drawn, this, [this](const QString& slot) {
        if (QListWidgetItem* row = item(slot.toInt()))
            row->setData(TwoLineDelegate::pictureRole, m_thumbnails.image(slot));
    });
    connect(this, &QListWidget::itemSelectionChanged, this, &SlotsPanel::takeSelection);
    refresh();
}

void SlotsPanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    m_thumbnails.setInView(*this, slotRole);
}

void SlotsPanel::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    addTemplateMenus(*menu.addMenu(tr("Use Template")), [this](const QString& reference) {
        edits::applyTemplate(m_document, m_document.selectedSlots(), reference);
    });
    if (m_document.isLook()) {
        menu.addAction(tr("Assign a Material File…"), this, [this] {
            if (const QString path =
                    askFileToOpen(this, tr("Assign Material"), fileFilter(tr("Materials"), {"toonmat"}));
                !path.isEmpty())
                m_session.attempt([&] { edits::assignMaterial(m_document, m_document.selectedSlots(), path); });
        });
    }
    menu.exec(event->globalPos());
}

void SlotsPanel::refresh() {
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const int slotCount = m_document.isLook() ? int(m_document.state().slots.size()) : 1;
    while (count() > slotCount)
        delete item(count() - 1);
    while (count() < slotCount)
        addItem(QString());

    for (int slot = 0; slot < slotCount; ++slot) {
        const MaterialId id = m_document.state().slots[slot];
        const QString name = m_document.isLook() ? m_document.model().slots[slot].name : m_document.name();
        item(slot)->setData(slotRole, slot);
        item(slot)->setText(name + (m_document.contents().isModified(id) ? " •" : ""));
        item(slot)->setData(TwoLineDelegate::detailRole, baseTitle(m_document.material(id)));
        item(slot)->setToolTip(theme::wrappedTip(m_document.contents().materialFiles.at(id).path));
        item(slot)->setSelected(m_document.selectedSlots().contains(slot));
    }
    if (currentRow() != m_document.currentSlot())
        setCurrentRow(m_document.currentSlot(), QItemSelectionModel::NoUpdate);
}

Thumbnails::Subject SlotsPanel::subjectOf(int slot) {
    const Scene scene = m_session.scene().snapshot();
    if (slot >= int(scene.materials.size()))
        return {};
    const MaterialId id = m_document.state().slots[slot];
    std::shared_ptr<const SceneMaterial> material = scene.materials[slot];
    if (const Material* own = m_document.material(id))
        if (const std::optional<Material> shown = revealed(*own, *m_document.resolved(id)))
            material =
                m_revealed.prepare(QString::number(slot), *shown, m_document.contents().materialFiles.at(id).path);
    return {material, m_document.isLook() ? scene.model : nullptr, slot, m_session.scene().restHead()};
}

void SlotsPanel::takeSelection() {
    if (m_isRefreshing)
        return;
    std::set<int> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows.insert(index.row());
    if (rows.empty())
        return refresh();
    m_document.selectSlot(rows.contains(currentRow()) ? currentRow() : *rows.begin(), rows);
}

} // namespace toon
