#include "widgets/controls/scrolling.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace toon {

void prepareColumn(QScrollArea& area) {
    area.setWidget(new QWidget);
    (new QVBoxLayout(area.widget()))->setContentsMargins({});
    area.setWidgetResizable(true);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void replaceColumn(QScrollArea& area, const std::function<void(QVBoxLayout&)>& fill) {
    // Nothing changes its parent here, since each change restyles every widget below.
    QLayout& holder = *area.widget()->layout();
    if (const std::unique_ptr<QLayoutItem> old{holder.takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    auto* content = new QWidget(area.widget());
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 0, 8);
    column->setSpacing(4);
    fill(*column);
    column->addStretch();
    holder.addWidget(content);
    content->show();
}

} // namespace toon
