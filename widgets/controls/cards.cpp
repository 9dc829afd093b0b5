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

QWidget* addRow(QVBoxLayout& card, const QString& label, QWidget* control) {
    constexpr int labelWidth = 104;
    QLabel* caption = theme::label(control->fontMetrics().elidedText(label, Qt::ElideMiddle, labelWidth), true);
    caption->setFixedSize(labelWidth, theme::fieldHeight);
    auto* row = new QWidget;
    auto* cells = new QHBoxLayout(row);
    cells->setContentsMargins({});
    cells->setSpacing(3);
    cells->addWidget(caption, 0, Qt::AlignTop);
    cells->addWidget(control, 1);
    cells->addStretch(); // Keeps a control of fixed size beside its label.
    card.addWidget(row);
    return row;
}

QLabel* makeHint(const QString& text) {
    QLabel* hint = theme::label(text, true);
    hint->setWordWrap(true);
    return hint;
}

} // namespace toon
