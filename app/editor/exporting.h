#pragma once

#include "core/export/exporter.h"
#include "widgets/workspace/session.h"

class QWidget;

namespace toon {

/// Asks for a folder, plans the export in the background, shows what it would lose or replace, and writes it.
void exportInteractively(Session& session, const ExportTarget& target, QWidget* window);

} // namespace toon
