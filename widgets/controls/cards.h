#pragma once

#include <QString>

class QLabel;
class QVBoxLayout;
class QWidget;

namespace toon {

/// Adds a titled card to a column, with `control` at the far end of its heading. Returns the card's own column.
QVBoxLayout* addCard(QVBoxLayout& column, const QString& title, QWidget* control = nullptr);
/// Adds a control to a card, with a label on its left. Returns the row.
QWidget* addRow(QVBoxLayout& card, const QString& label, QWidget* control);
/// Dim text that wraps.
QLabel* makeHint(const QString& text);

} // namespace toon
