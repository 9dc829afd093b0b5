#pragma once

#include "core/material/resolved_material.h"

#include <set>

namespace toon {

// Edits of the canvas. They take a material with a graph of its own; see copyGraphFromParent().

using NodeIds = std::set<QString>;

/// Why this link cannot be made, in words for the artist; empty if it can.
QString objectionToNewLink(const ResolvedMaterial& material, const Link& from, const PinAddress& to);
/// The components that an output carries, following "number" pins upstream; 0 if it is unknown.
int outputWidth(const ResolvedMaterial& material, const Link& output);
/// The nodes that feed these, and these.
NodeIds withUpstream(const Graph& graph, NodeIds ids);

/// Returns its id.
QString addNode(Material& material, const QString& type, glm::vec2 position);
/// No link unplugs the pin.
void setLink(Material& material, const PinAddress& to, const std::optional<Link>& from);
/// Puts a reroute node on the wire into a pin, and returns its id.
QString insertReroute(Material& material, const PinAddress& to, glm::vec2 position);

/// Binds a pin to a parameter, under a name made from `name` that no other has, and keeps its value.
/// If it is bound already, that parameter is renamed.
void promoteToParameter(Material& material, const ResolvedMaterial& resolved, const PinAddress& address,
                        const QString& name);
/// The opposite: the pin keeps its value as a constant.
void demoteParameter(Material& material, const PinAddress& address);
void dropUnusedParameters(Material& material);

glm::vec2 topLeftOf(const Graph& graph);
/// The given nodes with the links among them and their parameters, to be pasted into any material.
Material copyNodes(const ResolvedMaterial& material, const NodeIds& ids);
/// Pastes with the top left at `position`, renaming ids and parameters that are taken. Returns the new ids.
NodeIds pasteNodes(Material& material, Material fragment, glm::vec2 position);

} // namespace toon
