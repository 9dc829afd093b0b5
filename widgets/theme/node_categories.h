#pragma once

#include <QColor>

namespace toon::theme {

/// Where a category of nodes comes in a list. The user's own come first.
int categoryRank(const QString& category);
/// Of a node's header on the canvas.
QColor categoryTint(const QString& category);

} // namespace toon::theme
