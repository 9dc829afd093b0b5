#pragma once

#include "core/material/material.h"
#include "core/material/nodes/node_library.h"

#include <set>

namespace toon {

struct ResolvedMaterial;

/// A graph that is used as one node. Its parameters are that node's inputs. It is stored as a .toongroup in a node
/// folder, where its file's stem is its id.
struct NodeGroup {
    QString title;
    Material body;
    std::vector<std::pair<QString, Link>> outputs;
};

/// Throws InputError.
NodeGroup loadNodeGroup(const QString& path);
QByteArray serializeNodeGroup(const NodeGroup& group, const QString& path);

/// The node that a group makes. Throws InputError if it uses a node, or an output, that `library` lacks.
NodeDefinition defineGroup(NodeGroup group, const QString& path, const NodeLibrary& library);

/// Replaces a group's node with the nodes inside, and returns their ids. `idFor` names each.
std::set<QString> expandGroup(Graph& graph, const QString& id, const NodeGroup& group,
                              const std::function<QString(const QString&)>& idFor);
/// With every group expanded, and inner nodes named "outer/inner"; nothing if there is no group. Throws InputError.
std::optional<Graph> withGroupsExpanded(const ResolvedMaterial& material);

/// Moves nodes of `graph` into a new group, and puts a node of `type` with the id `id` in their place.
NodeGroup collapseIntoGroup(Graph& graph, const ResolvedMaterial& resolved, const std::set<QString>& ids,
                            const QString& type, const QString& id);

} // namespace toon
