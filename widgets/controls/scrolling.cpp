#include "widgets/controls/scrolling.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace toon {

void prepareColumn(QScrollArea& area) {
    area.setWidgetResizable(true);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void replaceColumn(QScrollArea& area, const std::function<void(QVBoxLayout&)>& fill) {
    const int scrolled = area.verticalScrollBar()->value();
    if (QWidget* old = area.takeWidget()) {
        old->setParent(&area);
        old->hide();
        old->deleteLater();
    }
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 0, 8);
    column->setSpacing(4);
    fill(*column);
    column->addStretch();
    area.setWidget(content);
    area.verticalScrollBar()->setValue(scrolled);
}

} // namespace toon
