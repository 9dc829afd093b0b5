#include "core/material/graph_order.h"

#include <QHash>
#include <QSet>

namespace toon {
namespace {

class Sorter {
public:
    explicit Sorter(const Graph& graph) : m_nodes(nodesById(graph)) {}

    void visit(const Node& node) {
        if (m_entered.contains(&node)) {
            if (order.cycle.isEmpty() && m_entered.value(&node) != placed)
                order.cycle = m_trail.mid(m_entered.value(&node)) << node.id;
            return;
        }
        m_entered[&node] = m_trail.size();
        m_trail << node.id;
        for (const auto& [pin, input] : node.inputs)
            if (const auto* link = std::get_if<Link>(&input))
                if (const Node* upstream = m_nodes.value(link->node))
                    visit(*upstream);
        m_trail.removeLast();
        m_entered[&node] = placed;
        order.nodes.push_back(&node);
    }

    GraphOrder order;

private:
    static constexpr qsizetype placed = -1;

    NodesById m_nodes;
    QHash<const Node*, qsizetype> m_entered; ///< Each one's place on the trail, until it is placed.
    QStringList m_trail;
};

} // namespace

NodesById nodesById(const Graph& graph) {
    NodesById nodes;
    nodes.reserve(std::ssize(graph.nodes));
    for (const Node& node : graph.nodes)
        nodes.insert(node.id, &node);
    return nodes;
}

GraphOrder signalOrder(const Graph& graph) {
    Sorter sorter(graph);
    for (const Node& node : graph.nodes)
        sorter.visit(node);
    std::ranges::reverse(sorter.order.cycle);
    return std::move(sorter.order);
}

} // namespace toon
