#pragma once

#include "core/material/resolved_material.h"

namespace toon {

/// Whether a node can be added with no wiring by hand: it is a pass, it passes the colour so far through, or it says
/// which signals it feeds.
bool isEffect(const NodeDefinition& definition);

/// Switches the effect on if the material has it off, else adds it and wires it in. Returns its id.
QString addEffect(Material& material, const ResolvedMaterial& resolved, const NodeDefinition& effect);

} // namespace toon
