#include "core/material/edits/graph_edits.h"

#include "core/base/lookup.h"
#include "core/base/names.h"
#include "core/material/graph_order.h"
#include "core/material/validation.h"

#include <QSet>
#include <glm/common.hpp>

namespace toon {
namespace {

/// `name`, or one made from it, which is then taken too.
QString claim(QSet<QString>& taken, const QString& name, const QString& separator) {
    return *taken.insert(uniqueName(name, separator, [&](const QString& each) { return taken.contains(each); }));
}

QSet<QString> parameterSet(const Graph& graph) {
    const QStringList names = parameterNames(graph);
    return {names.begin(), names.end()};
}

int outputWidth(const ResolvedMaterial& material, const NodesById& nodes, const Link& output,
                std::map<QString, int>& known) {
    const Node* node = nodes.value(output.node);
    const NodeDefinition* definition = node ? material.definition(*node) : nullptr;
    const OutputPin* pin = definition ? definition->output(output.output) : nullptr;
    if (!pin || pin->type != ValueType::Number)
        return pin ? widthOf(pin->type) : 0;
    const auto [entry, isNew] = known.emplace(node->id, 1);
    for (const InputPin& input : definition->inputs) {
        const Link* link = node->link(input.name);
        if (isNew && input.type == ValueType::Number)
            entry->second = std::max(entry->second, link ? outputWidth(material, nodes, *link, known)
                                                         : widthOf(material.value(*node, input)));
    }
    return entry->second;
}

} // namespace

QString objectionToNewLink(const ResolvedMaterial& material, const Link& from, const PinAddress& to) {
    const Node* node = material.graph.find(to.node);
    const NodeDefinition* definition = node ? material.definition(*node) : nullptr;
    const InputPin* pin = definition ? definition->input(to.pin) : nullptr;
    if (!pin)
        return "this node's type is unknown";
    if (withUpstream(material.graph, {from.node}).contains(to.node))
        return "that would make a loop";
    if (QString objection = objectionToLink(from, *pin, material); !objection.isEmpty())
        return objection;
    if (const int width = outputWidth(material, from); width > 0 && !canConvert(width, widthOf(pin->type)))
        return "a " + shaderTypeName(width) + " has too few components for a " + valueTypeNames[int(pin->type)];
    return {};
}

int outputWidth(const ResolvedMaterial& material, const Link& output) {
    std::map<QString, int> known;
    return outputWidth(material, nodesById(material.graph), output, known);
}

NodeIds withUpstream(const Graph& graph, NodeIds ids) {
    const NodesById nodes = nodesById(graph);
    for (QStringList pending(ids.begin(), ids.end()); !pending.isEmpty();)
        if (const Node* node = nodes.value(pending.takeLast()))
            for (const auto& [pin, input] : node->inputs)
                if (const auto* link = std::get_if<Link>(&input); link && ids.insert(link->node).second)
                    pending << link->node;
    return ids;
}

QString addNode(Material& material, const QString& type, glm::vec2 position) {
    return material.graph.nodes.emplace_back(Node{material.graph.unusedId(type), type, {}, glm::round(position)}).id;
}

void setLink(Material& material, const PinAddress& to, const std::optional<Link>& from) {
    Node& node = *material.graph.find(to.node);
    if (from)
        node.inputs[to.pin] = *from;
    else
        node.inputs.erase(to.pin);
    dropUnusedParameters(material);
}

QString insertReroute(Material& material, const PinAddress& to, glm::vec2 position) {
    QString id = addNode(material, rerouteType, position);
    material.graph.find(id)->inputs["value"] =
        std::exchange(material.graph.find(to.node)->inputs[to.pin], Link{id, "result"});
    return id;
}

void promoteToParameter(Material& material, const ResolvedMaterial& resolved, const PinAddress& address,
                        const QString& name) {
    Node& node = *material.graph.find(address.node);
    const std::optional<ParameterRef> before =
        node.parameter(address.pin) ? std::optional(*node.parameter(address.pin)) : std::nullopt;
    if (before && before->name == name)
        return;
    QSet<QString> taken = parameterSet(material.graph);
    const ParameterRef after{claim(taken, name, "")};
    Value value = resolved.value(node, *findPin(*resolved.definition(node), address.pin));
    if (auto* ramp = std::get_if<RampValue>(&value); ramp && !ramp->path.isEmpty())
        ramp->ramp = {};
    material.parameters[after.name] = value;
    node.inputs[address.pin] = after;
    for (Node& other : material.graph.nodes)
        for (auto& [pin, input] : other.inputs)
            if (before && input == Input(*before))
                input = after;
    dropUnusedParameters(material);
}

void demoteParameter(Material& material, const PinAddress& address) {
    Node& node = *material.graph.find(address.node);
    if (const Value* value = findIn(material.parameters, node.parameter(address.pin)->name))
        node.inputs[address.pin] = *value;
    else
        node.inputs.erase(address.pin);
    dropUnusedParameters(material);
}

void dropUnusedParameters(Material& material) {
    const QSet<QString> used = parameterSet(material.graph);
    std::erase_if(material.parameters, [&](const auto& entry) { return !used.contains(entry.first); });
}

glm::vec2 topLeftOf(const Graph& graph) {
    glm::vec2 corner(std::numeric_limits<float>::max());
    for (const Node& node : graph.nodes)
        corner = glm::min(corner, node.position);
    return corner;
}

Material copyNodes(const ResolvedMaterial& material, const NodeIds& ids) {
    Material fragment{.parameters = material.parameters};
    for (Node node : material.graph.nodes) {
        const NodeDefinition* definition = material.definition(node);
        if (!ids.contains(node.id) || (definition && definition->role == NodeRole::SurfacePass))
            continue;
        std::erase_if(node.inputs, [&](const auto& entry) {
            return node.link(entry.first) && !ids.contains(node.link(entry.first)->node);
        });
        for (const QString& folder : material.graph.nodeFolders)
            if (definition && definition->code.file.startsWith(folder + '/') &&
                !fragment.graph.nodeFolders.contains(folder))
                fragment.graph.nodeFolders << folder;
        fragment.graph.nodes.push_back(std::move(node));
    }
    dropUnusedParameters(fragment);
    // No other document could find an unsaved ramp.
    fragment.forEachValue([&](Value& value) {
        if (auto* ramp = std::get_if<RampValue>(&value);
            ramp && ramp->isUnsaved() && material.sharedRamps.contains(ramp->path))
            value = RampValue{material.sharedRamps.at(ramp->path)};
    });
    return fragment;
}

NodeIds pasteNodes(Material& material, Material fragment, glm::vec2 position) {
    Graph& graph = material.graph;
    if (graph.nodes.size() + fragment.graph.nodes.size() > Graph::mostNodes)
        return {};
    QSet<QString> takenNames = parameterSet(graph);
    std::map<QString, QString> parameters;
    for (const QString& name : parameterNames(fragment.graph)) {
        parameters[name] = claim(takenNames, name, "");
        if (const Value* value = findIn(fragment.parameters, name))
            material.parameters[parameters[name]] = *value;
    }
    const glm::vec2 corner = topLeftOf(fragment.graph);

    QSet<QString> takenIds;
    for (const Node& node : graph.nodes)
        takenIds << node.id;
    std::map<QString, QString> ids;
    NodeIds pasted;
    const size_t first = graph.nodes.size();
    for (Node& node : fragment.graph.nodes) {
        const QString id = ids[node.id] = claim(takenIds, node.id, "-");
        pasted.insert(node.id = id);
        node.position = glm::round(node.position - corner + position);
        graph.nodes.push_back(std::move(node));
    }
    for (size_t i = first; i < graph.nodes.size(); ++i) {
        for (auto& [pin, input] : graph.nodes[i].inputs) {
            if (auto* link = std::get_if<Link>(&input))
                link->node = ids[link->node];
            else if (auto* bound = std::get_if<ParameterRef>(&input))
                bound->name = parameters[bound->name];
        }
    }
    graph.nodeFolders << fragment.graph.nodeFolders;
    graph.nodeFolders.removeDuplicates();
    return pasted;
}

} // namespace toon
