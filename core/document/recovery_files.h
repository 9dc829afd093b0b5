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

} // namespace toon
