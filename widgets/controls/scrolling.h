#pragma once

#include <functional>

class QScrollArea;
class QVBoxLayout;

namespace toon {

/// Sets a scroll area up for one column of cards.
void prepareColumn(QScrollArea& area);
/// Gives it a new column. The old one is deleted later, since one of its controls may be
/// in the middle of the very click that led here.
void replaceColumn(QScrollArea& area, const std::function<void(QVBoxLayout&)>& fill);

} // namespace toon
