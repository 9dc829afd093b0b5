#include "widgets/inspector/template_box.h"

#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"

#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace toon {

TemplateBox::TemplateBox(QWidget* parent) : ChoiceBox({}, parent) {
    setObjectName("template");
    setAccessibleName(tr("Template"));
    setToolTip(tr("What the material is based on. Changing it keeps your textures and colours."));
    setPlaceholderText(" "); // Keeps Qt from selecting the first heading.
    setItemDelegate(new QStyledItemDelegate(this));
    for (const TemplateGroup& group : templateGroups()) {
        addHeading(group.title);
        for (const QString& reference : group.references) {
            addItem(templateTitle(reference), reference);
            setItemData(count() - 1, theme::wrappedTip(templateHelp(reference)), Qt::ToolTipRole);
        }
    }
    setMaxVisibleItems(count());
    connect(this, &QComboBox::activated, this, [this] { Q_EMIT chosen(currentData().toString()); });
}

void TemplateBox::setBase(const QString& title) {
    setPlaceholderText(title);
    setCurrentIndex(findText(title));
    update();
}

void TemplateBox::addHeading(const QString& title) {
    QFont small = font();
    small.setPixelSize(10);
    small.setWeight(QFont::DemiBold);
    auto* heading = new QStandardItem(title.toUpper());
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(small);
    heading->setForeground(theme::accent);
    static_cast<QStandardItemModel*>(model())->appendRow(heading);
}

} // namespace toon
