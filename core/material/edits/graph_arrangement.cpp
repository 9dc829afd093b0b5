#include "core/material/edits/graph_arrangement.h"

#include "core/material/graph_order.h"

#include <glm/common.hpp>

namespace toon {

void alignNodes(Graph& graph, const NodeIds& ids, Alignment edge, const NodeSizes& sizeOf) {
    const int axis = edge == Alignment::Left || edge == Alignment::Right ? 0 : 1;
    const bool isFar = edge == Alignment::Right || edge == Alignment::Bottom;
    const auto edgeOf = [&](const Node& node) { return node.position[axis] + (isFar ? sizeOf(node)[axis] : 0.0f); };
    std::set<float> edges;
    for (const Node& node : graph.nodes)
        if (ids.contains(node.id))
            edges.insert(edgeOf(node));
    for (Node& node : graph.nodes)
        if (ids.contains(node.id))
            node.position[axis] += (isFar ? *edges.rbegin() : *edges.begin()) - edgeOf(node);
}

void layOutNodes(Graph& graph, const NodeIds& ids, const NodeSizes& sizeOf) {
    const glm::vec2 gap(70.0f, 24.0f);
    // Columns count from the right: a node stands left of everything that it feeds.
    std::map<QString, size_t> columnOf;
    std::map<QString, std::vector<const Node*>> fed;
    std::vector<std::vector<Node*>> columns;
    glm::vec2 corner(std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max());
    std::vector<const Node*> order = signalOrder(graph).nodes;
    std::ranges::reverse(order);
    for (const Node* next : order) {
        Node& node = graph.nodes[next - graph.nodes.data()];
        if (!ids.contains(node.id))
            continue;
        corner = {std::max(corner.x, node.position.x + sizeOf(node).x), std::min(corner.y, node.position.y)};
        const size_t column = columnOf[node.id];
        columns.resize(std::max(columns.size(), column + 1));
        columns[column].push_back(&node);
        for (const auto& [pin, input] : node.inputs) {
            if (const auto* link = std::get_if<Link>(&input)) {
                columnOf[link->node] = std::max(columnOf[link->node], column + 1);
                fed[link->node].push_back(&node);
            }
        }
    }

    for (std::vector<Node*>& column : columns) {
        const auto wantedY = [&](const Node* node) {
            const std::vector<const Node*>& targets = fed[node->id];
            return targets.empty() ? corner.y : targets.back()->position.y;
        };
        std::ranges::reverse(column);
        std::ranges::stable_sort(column, {}, wantedY);
        float y = corner.y;
        float width = 0.0f;
        for (Node* node : column) {
            y = std::max(y, wantedY(node));
            node->position = glm::round(glm::vec2(corner.x - sizeOf(*node).x, y));
            y += sizeOf(*node).y + gap.y;
            width = std::max(width, sizeOf(*node).x);
        }
        corner.x -= width + gap.x;
    }
}

} // namespace toon
