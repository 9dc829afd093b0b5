#pragma once

#include "core/bake/setup/character_setup.h"
#include "core/document/document.h"

namespace toon {

/// The document as setting up sees it. A slot whose material is an instance of a role's template has that role.
Character characterOf(const Document& document, const ImageCache& decoded = {});

namespace edits {

/// Gives these slots their planned materials, or all if none is named, as one undo step. A ramp that an earlier set-up
/// made is kept as the artist has it now.
void applySetUp(Document& document, const CharacterSetUp& setUp, const std::set<int>& slots = {});

} // namespace edits

} // namespace toon
