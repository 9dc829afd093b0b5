#pragma once

#include "core/document/contents.h"

namespace toon {

/// The sample character, as a look that has not been saved yet. Throws InputError.
Contents openSample();

/// Cuts a look loose from its own file, its materials' and their shared ramps, so that no save can reach them.
Contents untitledCopy(Contents look, const QString& name);

} // namespace toon
