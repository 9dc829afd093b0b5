#pragma once

#include "core/base/files.h"
#include "core/document/contents.h"

namespace toon {

/// The files, in `folder`, that hold all of a document's unsaved work.
FilePlan planRecovery(const Contents& contents, const QString& folder);

/// The document as it was, with that work still unsaved. It depends on nothing in `folder`. Throws InputError.
Contents recoverContents(const QString& folder);

/// The name of the document whose work is in `folder`; empty if there is none.
QString recoverableName(const QString& folder);

/// False for what a kill leaves of a folder that was still being made, or already being removed.
bool holdsRecovery(const QString& folder);

/// Removes the folder so that, at every moment, it holds either all of the work or none.
void removeRecovery(const QString& folder);

} // namespace toon
