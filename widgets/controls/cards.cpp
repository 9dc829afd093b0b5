#include "widgets/controls/cards.h"

#include "widgets/theme/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace toon {

QVBoxLayout* addCard(QVBoxLayout& column, const QString& title, QWidget* control) {
    auto* card = new QFrame;
    card->setObjectName("card");
    column.addWidget(card);
    QLabel* heading = theme::label(title);
    heading->setProperty("heading", true);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->addWidget(heading, 1);
    if (control)
        header->addWidget(control);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(8, 6, 8, 8);
    inside->setSpacing(4);
    inside->addLayout(header);
    return inside;
}

QWidget* makeHint(const QString& text) {
    QLabel* hint = theme::label(text, true);
    hint->setWordWrap(true);
    return hint;
}

} // namespace toon
