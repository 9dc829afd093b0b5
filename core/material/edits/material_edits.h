#pragma once

#include "core/material/resolved_material.h"

namespace toon {

// Edits as an artist means them. `resolved` is `material` as it was before the edit.

/// Sets a pin's parameter if it is bound to one, else the pin itself; no value resets it. An instance that has to
/// change its parent's graph for this takes a copy of the graph first, as it does in the edits below.
void setPin(Material& material, const ResolvedMaterial& resolved, const PinAddress& address,
            const std::optional<Value>& value);
/// Whether the material itself gives the pin a value, which resetting would take away.
bool setsPin(const Material& material, const Node& node, const QString& pin);

/// Turns an instance into a graph of its own that looks the same.
void copyGraphFromParent(Material& material, const ResolvedMaterial& resolved);

/// Removes a node, and joins up what ran through it.
void removeNode(Material& material, const ResolvedMaterial& resolved, const QString& id);

/// The templates' outline in MToon's parameters and units, or MToon's in theirs; empty while it is off.
Parameters convertedOutline(const ResolvedMaterial& material);
/// What the artist chose in `current` that `next` has a parameter for, to take along to another template.
Parameters carriedParameters(const ResolvedMaterial& current, const ResolvedMaterial& next);

} // namespace toon
