#pragma once

#include "core/document/exporting/export_queue.h"

namespace toon {

/// What the dialog says about a target, apart from any plan.
struct TargetNotes {
    QString output;   ///< What it writes.
    QString nextStep; ///< What to do with that in the engine.
};
TargetNotes notesOn(const ExportTarget& target);

/// "1 file" or "12 files".
QString countOfFiles(int count);
/// "Hair.png, line 3: cause", without the folder.
QString briefly(const Diagnostic& problem);
/// How an export went, in a line.
QString summaryOf(const ExportOutcome& outcome);

} // namespace toon
