#pragma once

#include "widgets/graph/graph_editor.h"

class QMenu;

namespace toon {

/// Promote, rename, unplug and link: all that can be done to an input, without a mouse too.
void addInputActions(QMenu& menu, GraphEditor& editor, const PinAddress& address);
/// Shows an output on the model, or stops doing so.
void addPreviewAction(QMenu& menu, Session& session, const Link& output, const QString& text);

} // namespace toon
