#pragma once

#include "core/material/material.h"

#include <QHash>

namespace toon {

/// For work that follows many links, where Graph::find() would search the whole graph for each.
using NodesById = QHash<QString, const Node*>;
NodesById nodesById(const Graph& graph);

struct GraphOrder {
    /// Every node after those that feed it, and otherwise as the file lists them.
    std::vector<const Node*> nodes;
    /// The ids around the first cycle of links, with the first repeated at the end; empty if there is none.
    QStringList cycle;
};

GraphOrder signalOrder(const Graph& graph);

} // namespace toon
