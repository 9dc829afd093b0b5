#include "core/material/graph_order.h"

#include <QHash>
#include <QSet>

namespace toon {
namespace {

class Sorter {
public:
    explicit Sorter(const Graph& graph) {
        for (const Node& node : graph.nodes)
            m_nodes.insert(node.id, &node);
    }

    void visit(const Node& node) {
        if (m_placed.contains(&node))
            return;
        if (const qsizetype start = m_trail.indexOf(node.id); start >= 0) {
            if (order.cycle.isEmpty())
                order.cycle = m_trail.mid(start) << node.id;
            return;
        }
        m_trail << node.id;
        for (const auto& [pin, input] : node.inputs)
            if (const auto* link = std::get_if<Link>(&input))
                if (const Node* upstream = m_nodes.value(link->node))
                    visit(*upstream);
        m_trail.removeLast();
        m_placed.insert(&node);
        order.nodes.push_back(&node);
    }

    GraphOrder order;

private:
    QHash<QString, const Node*> m_nodes;
    QSet<const Node*> m_placed;
    QStringList m_trail;
};

} // namespace

GraphOrder signalOrder(const Graph& graph) {
    Sorter sorter(graph);
    for (const Node& node : graph.nodes)
        sorter.visit(node);
    std::ranges::reverse(sorter.order.cycle);
    return std::move(sorter.order);
}

} // namespace toon
