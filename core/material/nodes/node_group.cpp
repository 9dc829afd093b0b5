#include "core/material/nodes/node_group.h"

#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/material/material_file.h"
#include "core/material/resolved_material.h"
#include "core/material/validation.h"

namespace toon {
namespace {

constexpr FileFormat format{"toongroup", 1};

/// Gives each distinct thing one name, and no two the same.
template <typename T>
QString nameFor(std::vector<std::pair<QString, T>>& named, const T& thing, const QString& suggestion) {
    using Entry = std::pair<QString, T>;
    if (const Entry* known = findBy(named, &Entry::second, thing))
        return known->first;
    const QString name = uniqueName(
        suggestion, "", [&](const QString& each) { return each == enabledPin || findBy(named, &Entry::first, each); });
    return named.emplace_back(name, thing).first;
}

} // namespace

NodeGroup loadNodeGroup(const QString& path) {
    const JsonReader root = readVersionedFile(path, format);
    NodeGroup group{root.get("title", labelFor(stemOf(path))), readMaterial(root)};
    group.body.unreadMembers.clear();
    for (const auto& [name, link] : root["outputs"].members())
        group.outputs.emplace_back(name, readLink(link));
    if (group.body.isInstance() || group.outputs.empty())
        root.fail("a group needs \"nodes\" and at least one output");
    return group;
}

QByteArray serializeNodeGroup(const NodeGroup& group, const QString& path) {
    Json json{{format.name, format.version}, {"title", group.title}};
    for (const auto& [name, link] : group.outputs)
        json["outputs"][name.toStdString()] = QString(link.node + '.' + link.output);
    json.update(materialToJson(group.body, path));
    return formatJson(json);
}

NodeDefinition defineGroup(NodeGroup group, const QString& path, const NodeLibrary& library) {
    constexpr size_t mostInputs = 2000;
    const Graph& graph = group.body.graph;
    NodeDefinition definition{stemOf(path), group.title, "Groups", group.body.description};
    definition.code.file = path;
    for (const Node& node : graph.nodes) {
        const NodeDefinition* inner = library.find(node.type);
        if (!inner || inner->isPass() || node.type == definition.id)
            throw InputError(path, "node " + inQuotes(node.id) + ": " + inQuotes(node.type) +
                                       " is unknown, is an output, or contains this very group");
        for (const auto& [pinName, input] : node.inputs) {
            const auto* bound = std::get_if<ParameterRef>(&input);
            const InputPin* pin = bound ? findPin(*inner, pinName) : nullptr;
            if (!pin || definition.input(bound->name))
                continue;
            if (definition.inputs.size() == mostInputs)
                throw InputError(path, QString("has more than the limit of %1 inputs").arg(mostInputs));
            InputPin& exposed = definition.inputs.emplace_back(*pin);
            exposed.name = bound->name;
            exposed.usedIf.clear();
            exposed.usedWith.clear();
            exposed.label = labelFor(bound->name);
            if (const Value* given = findIn(group.body.parameters, bound->name);
                given && objectionToValue(*given, *pin).isEmpty())
                exposed.defaultValue = *coerce(*given, pin->type);
        }
    }
    for (const auto& [name, link] : group.outputs) {
        const Node* node = graph.find(link.node);
        const OutputPin* pin = node ? library.find(node->type)->output(link.output) : nullptr;
        if (!pin)
            throw InputError(path,
                             "output " + inQuotes(name) + ": there is no " + inQuotes(link.node + '.' + link.output));
        definition.outputs.push_back({name, pin->type});
    }
    definition.group = std::make_shared<const NodeGroup>(std::move(group));
    return definition;
}

std::set<QString> expandGroup(Graph& graph, const QString& id, const NodeGroup& group,
                              const std::function<QString(const QString&)>& idFor) {
    const Node outer = *graph.find(id);
    std::erase_if(graph.nodes, [&](const Node& node) { return node.id == outer.id; });
    std::map<QString, QString> ids;
    std::set<QString> added;
    const size_t first = graph.nodes.size();
    for (Node node : group.body.graph.nodes) {
        added.insert(ids[node.id] = idFor(node.id));
        node.id = ids[node.id];
        node.position += outer.position;
        graph.nodes.push_back(std::move(node));
    }
    for (size_t i = first; i < graph.nodes.size(); ++i) {
        for (const auto& [pin, input] : std::exchange(graph.nodes[i].inputs, {})) {
            const auto* bound = std::get_if<ParameterRef>(&input);
            const auto* link = std::get_if<Link>(&input);
            if (!bound)
                graph.nodes[i].inputs[pin] = link ? Link{ids[link->node], link->output} : input;
            else if (const Input* given = findIn(outer.inputs, bound->name))
                graph.nodes[i].inputs[pin] = *given;
            else if (const Value* fallback = findIn(group.body.parameters, bound->name))
                graph.nodes[i].inputs[pin] = *fallback;
        }
    }
    graph.forEachLink([&](const Node&, Link& link) {
        if (link.node == outer.id)
            if (const auto* output = findBy(group.outputs, &std::pair<QString, Link>::first, link.output))
                link = {ids[output->second.node], output->second.output};
    });
    return added;
}

std::optional<Graph> withGroupsExpanded(const ResolvedMaterial& material) {
    constexpr size_t mostNodes = 2 * Graph::mostNodes;
    const auto isGroup = [&](const Node& node) {
        return material.definition(node) && material.definition(node)->group;
    };
    if (std::ranges::none_of(material.graph.nodes, isGroup))
        return std::nullopt;
    Graph graph = material.graph;
    for (size_t i = 0, expansions = 0; i < graph.nodes.size();) {
        if (!isGroup(graph.nodes[i])) {
            ++i;
            continue;
        }
        const QString id = graph.nodes[i].id;
        expandGroup(graph, id, *material.definition(graph.nodes[i])->group,
                    [&](const QString& inner) { return id + '/' + inner; });
        if (graph.nodes.size() > mostNodes || ++expansions > mostNodes)
            throw InputError(material.graphFile,
                             QString("its groups hold more than the limit of %1 nodes").arg(mostNodes));
    }
    return graph;
}

NodeGroup collapseIntoGroup(Graph& graph, const ResolvedMaterial& resolved, const std::set<QString>& ids,
                            const QString& type, const QString& id) {
    NodeGroup group;
    Node outer{id, type, {}, graph.find(*ids.begin())->position};
    std::vector<std::pair<QString, Input>> inputs;
    for (Node node : graph.nodes) {
        if (!ids.contains(node.id))
            continue;
        node.position -= outer.position;
        for (auto& [pin, input] : node.inputs) {
            const auto* link = std::get_if<Link>(&input);
            const auto* bound = std::get_if<ParameterRef>(&input);
            const auto* texture = std::get_if<TextureRef>(std::get_if<Value>(&input));
            // An embedded image has no file for the group to name, so it stays with the material.
            if ((link && !ids.contains(link->node)) || bound || (texture && texture->embedded)) {
                const QString name = nameFor(inputs, input, bound ? bound->name : pin);
                if (const Value* value = bound ? findIn(resolved.parameters, bound->name) : nullptr;
                    value && !std::holds_alternative<TextureRef>(*value))
                    group.body.parameters[name] = *value;
                input = ParameterRef{name};
            }
        }
        group.body.graph.nodes.push_back(std::move(node));
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return ids.contains(node.id); });
    graph.forEachLink([&](const Node&, Link& link) {
        if (ids.contains(link.node))
            link = {id, nameFor(group.outputs, link, link.output)};
    });
    if (const Node& last = group.body.graph.nodes.back(); group.outputs.empty())
        for (const OutputPin& output : resolved.definition(last)->outputs)
            nameFor(group.outputs, Link{last.id, output.name}, output.name);
    outer.inputs.insert(inputs.begin(), inputs.end());
    graph.nodes.push_back(std::move(outer));
    return group;
}

} // namespace toon
