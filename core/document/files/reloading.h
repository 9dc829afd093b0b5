#pragma once

#include "core/document/contents.h"

#include <QSet>

namespace toon {

/// Reads again those of the document's own files that are among `paths`, and returns the state with their new
/// contents. Anything with unsaved edits keeps them, and is marked as changed outside.
EditState reloadOwnFiles(Contents& contents, const QSet<QString>& paths);

/// Read errors and clashes with outside changes, for the user.
Diagnostics fileProblems(const Contents& contents);

/// The files that saving in place would overwrite although another program has changed them.
QStringList clashingFiles(const Contents& contents);

} // namespace toon
