#pragma once

#include "core/material/edits/graph_edits.h"

namespace toon {

using NodeSizes = std::function<glm::vec2(const Node&)>;

enum class Alignment { Left, Top, Right, Bottom };

void alignNodes(Graph& graph, const NodeIds& ids, Alignment edge, const NodeSizes& sizeOf);

/// Lays nodes out in columns from sources to outputs, each level with what it feeds where there is room.
void layOutNodes(Graph& graph, const NodeIds& ids, const NodeSizes& sizeOf);

} // namespace toon
