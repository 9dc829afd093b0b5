#pragma once

#include "widgets/workspace/session.h"

namespace toon {

/// Whether dropping this changes the selected materials. Anything else is a document to open.
bool canApplyToSelection(const Document& document, const QString& reference);

/// A template or a material is assigned, a ramp becomes the ramp, and an image the base texture. Throws InputError.
void applyToSelection(Session& session, const QString& reference);

} // namespace toon
