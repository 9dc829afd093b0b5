#include "core/material/edits/effect_wiring.h"

#include "core/base/lookup.h"
#include "core/material/edits/graph_edits.h"
#include "core/material/edits/material_edits.h"
#include "core/material/graph_order.h"

namespace toon {
namespace {

const QString surfacePin = QStringLiteral("surface");
const QString shadingSignal = QStringLiteral("shading");
constexpr float columnWidth = 260.0f;
constexpr float rowHeight = 320.0f;

bool continuesChain(const NodeDefinition& definition) {
    const OutputPin* color = definition.output("color");
    return definition.role == NodeRole::Function && color && color->bypass == surfacePin && color->feeds.isEmpty();
}

/// Shading that other shading has replaced stays in the graph while something reads another of its outputs.
bool isReplacedShading(const Graph& graph, const Node& node, const NodeDefinition& definition) {
    const OutputPin* shading = findBy(definition.outputs, &OutputPin::feeds, shadingSignal);
    return shading && std::ranges::none_of(graph.nodes, [&](const Node& reader) {
               return std::ranges::any_of(reader.inputs, [&](const auto& input) {
                   return input.second == Input(Link{node.id, shading->name});
               });
           });
}

/// Joins one new node to a graph by signals: an output feeds a signal, and every input of that name takes it.
class Wiring {
public:
    Wiring(Graph& graph, const ResolvedMaterial& resolved, const NodeDefinition& effect)
        : m_graph(graph), m_resolved(resolved), m_effect(effect), m_added{graph.unusedId(effect.id), effect.id} {}

    QString add() && {
        takeSignals();
        const NodeIds upstream = withUpstream(m_graph, linkedNodes());
        QString replaced;
        for (const OutputPin& output : m_effect.outputs) {
            if (output.feeds.isEmpty())
                continue;
            if (const std::optional<Link> before = providerOf(output.feeds); before && output.feeds == shadingSignal)
                replaced = before->node;
            feed(output, upstream);
        }
        if (continuesChain(m_effect))
            extendChain();
        else
            place(replaced);

        // Cards follow the file's order where links leave a choice.
        const auto firstPass = std::ranges::find_if(m_graph.nodes, [&](const Node& node) { return isPass(node); });
        m_graph.nodes.insert(m_effect.isPass() ? m_graph.nodes.end() : firstPass, m_added);
        if (!replaced.isEmpty() && !isRead(replaced))
            std::erase_if(m_graph.nodes, [&](const Node& node) { return node.id == replaced; });
        return m_added.id;
    }

private:
    bool isPass(const Node& node) const { return m_resolved.definition(node) && m_resolved.definition(node)->isPass(); }

    Node& surfaceOutput() const { return *m_graph.find(m_resolved.findRole(NodeRole::SurfacePass)->id); }

    bool isRead(const QString& id) const {
        bool isFound = false;
        m_graph.forEachLink([&](const Node&, const Link& link) { isFound |= link.node == id; });
        return isFound;
    }

    NodeIds linkedNodes() const {
        NodeIds ids;
        for (const auto& [pin, input] : m_added.inputs)
            if (const auto* link = std::get_if<Link>(&input))
                ids.insert(link->node);
        return ids;
    }

    /// The last in signal order.
    std::optional<Link> providerOf(const QString& signal) const {
        std::optional<Link> provider;
        for (const Node* node : signalOrder(m_resolved.graph).nodes)
            if (const NodeDefinition* definition = m_resolved.definition(*node))
                if (const OutputPin* output = findBy(definition->outputs, &OutputPin::feeds, signal))
                    provider = {node->id, output->name};
        return provider;
    }

    void takeSignals() {
        for (const InputPin& pin : m_effect.inputs) {
            const OutputPin* through = findBy(m_effect.outputs, &OutputPin::bypass, pin.name);
            const QString& signal = through && !through->feeds.isEmpty() ? through->feeds : pin.name;
            const std::optional<Link> provider = pin.acceptsLinks() ? providerOf(signal) : std::nullopt;
            const Input* chainEnd = signal == surfacePin ? findIn(surfaceOutput().inputs, surfacePin) : nullptr;
            if (provider || chainEnd)
                m_added.inputs[pin.name] = provider ? Input(*provider) : *chainEnd;
        }
    }

    void feed(const OutputPin& output, const NodeIds& upstream) {
        const std::optional<Link> before = providerOf(output.feeds);
        const Link result{m_added.id, output.name};
        for (Node& node : m_graph.nodes) {
            const NodeDefinition* definition = m_resolved.definition(node);
            if (!definition || upstream.contains(node.id))
                continue;
            for (const InputPin& pin : definition->inputs) {
                const Link* link = node.link(pin.name);
                if (link ? *link != before : pin.name != output.feeds || !pin.acceptsLinks())
                    continue;
                // The value that the pin held comes back when the new node is switched off.
                const QString& through = output.bypass.isEmpty() ? output.feeds : output.bypass;
                if (const Input* held = findIn(node.inputs, pin.name); held && m_effect.input(through))
                    m_added.inputs.emplace(through, *held);
                node.inputs[pin.name] = result;
                m_readers.push_back(node.position);
            }
        }
        // With no shading yet, it is all that the material shows.
        if (output.feeds == shadingSignal && !before)
            surfaceOutput().inputs[surfacePin] = result;
    }

    /// On the canvas, the new node continues the chain and pushes the outputs along.
    void extendChain() {
        Node& output = surfaceOutput();
        const std::optional<Link> end =
            output.link(surfacePin) ? std::optional(*output.link(surfacePin)) : std::nullopt;
        const Node* previous = end ? m_graph.find(end->node) : nullptr;
        m_added.position = {output.position.x, (previous ? *previous : output).position.y};
        for (Node& node : m_graph.nodes) {
            if (!isPass(node))
                continue;
            node.position.x += columnWidth;
            if (&node == &output || (node.link(surfacePin) && *node.link(surfacePin) == end))
                node.inputs[surfacePin] = Link{m_added.id, "color"};
        }
    }

    /// Where the node that it replaces was, or else at the foot of the column before its first reader.
    void place(const QString& replaced) {
        if (const Node* old = m_graph.find(replaced)) {
            m_added.position = old->position;
            return;
        }
        m_added.position = surfaceOutput().position;
        for (const glm::vec2& reader : m_readers)
            m_added.position.x = std::min(m_added.position.x, reader.x - columnWidth);
        for (const Node& node : m_graph.nodes)
            if (std::abs(node.position.x - m_added.position.x) < 0.9f * columnWidth)
                m_added.position.y = std::max(m_added.position.y, node.position.y + rowHeight);
    }

    Graph& m_graph;
    const ResolvedMaterial& m_resolved;
    const NodeDefinition& m_effect;
    Node m_added;
    std::vector<glm::vec2> m_readers;
};

} // namespace

bool isEffect(const NodeDefinition& definition) {
    if (definition.role != NodeRole::Function)
        return definition.isPass() && definition.role != NodeRole::SurfacePass;
    return continuesChain(definition) ||
           std::ranges::any_of(definition.outputs, [](const OutputPin& pin) { return !pin.feeds.isEmpty(); });
}

QString addEffect(Material& material, const ResolvedMaterial& resolved, const NodeDefinition& effect) {
    if (!resolved.findRole(NodeRole::SurfacePass))
        return {};
    // Only colour effects are worth having twice, and MToon's outline is as good as the usual one.
    for (const Node& node : resolved.graph.nodes) {
        const NodeDefinition* definition = resolved.definition(node);
        const bool isOutline = effect.role == NodeRole::OutlinePass && definition && definition->role == effect.role;
        const bool isSame = node.type == effect.id && !isReplacedShading(resolved.graph, node, effect);
        if (isOutline || (isSame && !(continuesChain(effect) && resolved.isEnabled(node)))) {
            if (!resolved.isEnabled(node))
                setPin(material, resolved, {node.id, enabledPin}, true);
            return node.id;
        }
    }
    copyGraphFromParent(material, resolved);
    if (const Node* rival = resolved.findRole(NodeRole::OverlayPass); rival && effect.role == NodeRole::OverlayPass)
        setPin(material, resolved, {rival->id, enabledPin}, false);
    QString id = Wiring(material.graph, resolved, effect).add();
    dropUnusedParameters(material);
    return id;
}

} // namespace toon
