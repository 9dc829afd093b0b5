#pragma once

#include "core/base/diagnostic.h"
#include "core/material/nodes/node_definition.h"

#include <QSet>

#include <map>

namespace toon {

/// The nodes that a material can use, as read from disk at one moment.
struct NodeLibrary {
    std::map<QString, std::shared_ptr<const NodeDefinition>> nodes;
    Diagnostics problems;  ///< Of files that gave no node.
    QSet<QString> sources; ///< Every file and folder that was read or looked for.

    const NodeDefinition* find(const QString& id) const;
    /// Adds the nodes under `folder`, which need not exist. They replace those of the same id.
    void addFolder(const QString& folder);
};

NodeLibrary loadBuiltinNodes();

} // namespace toon
