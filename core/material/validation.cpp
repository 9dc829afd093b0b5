#include "core/material/validation.h"

#include "core/base/lookup.h"
#include "core/base/versioned_file.h"
#include "core/material/graph_order.h"

#include <QHash>

namespace toon {
namespace {

/// `upstream` is the node that the link names, or null.
QString objectionToLinkFrom(const Node* upstream, const Link& link, const InputPin& pin,
                            const ResolvedMaterial& material) {
    if (!pin.acceptsLinks())
        return "this input is a setting, and takes no link";
    if (!upstream)
        return "it is linked to " + inQuotes(link.node) + ", and there is no such node";
    const NodeDefinition* definition = material.definition(*upstream);
    if (!definition)
        return {};
    const OutputPin* output = definition->isPass() ? nullptr : definition->output(link.output);
    if (!output)
        return "node " + inQuotes(link.node) + " has no output " + inQuotes(link.output);
    if (output->type != ValueType::Number && !canConvert(widthOf(output->type), widthOf(pin.type)))
        return "a " + valueTypeNames[int(output->type)] + " has too few components for a " +
               valueTypeNames[int(pin.type)];
    return {};
}

QString objectionToInput(const QString& pinName, const Input& input, const NodeDefinition& definition,
                         const ResolvedMaterial& material, const NodesById& nodes) {
    const InputPin* pin = findPin(definition, pinName);
    if (!pin)
        return definition.id + " has no such input";
    if (const auto* link = std::get_if<Link>(&input))
        return objectionToLinkFrom(nodes.value(link->node), *link, *pin, material);
    const auto* value = std::get_if<Value>(&input);
    return value ? objectionToValue(*value, *pin) : QString();
}

} // namespace

Diagnostics validateGraph(const ResolvedMaterial& material) {
    Diagnostics problems;
    const auto report = [&](const QString& message, const QString& node = {}) {
        problems.push_back({Severity::Error, material.graphFile, message, 0, node});
    };
    const NodesById nodes = nodesById(material.graph);
    Diagnostics unread;
    bool hasUnknownNodes = false;
    std::map<NodeRole, int> activeRoles;
    for (const Node& node : material.graph.nodes) {
        const NodeDefinition* definition = material.definition(node);
        if (!definition) {
            hasUnknownNodes = true;
            report("node " + inQuotes(node.id) + " is of the unknown type " + inQuotes(node.type) +
                       ": no readable file in the library, or in a nodes folder beside the material, defines it",
                   node.id);
            continue;
        }
        activeRoles[definition->role] += material.isEnabled(node) ? 1 : 0;
        std::ranges::move(warnOfUnreadMembers(node.unreadMembers, material.graphFile), std::back_inserter(unread));
        for (const auto& [pin, input] : node.inputs)
            if (const QString objection = objectionToInput(pin, input, *definition, material, nodes);
                !objection.isEmpty())
                report("node " + inQuotes(node.id) + ", input " + inQuotes(pin) + ": " + objection, node.id);
    }
    merge(problems, unread);
    if (const QStringList cycle = signalOrder(material.graph).cycle; !cycle.isEmpty())
        report("the links form a cycle: " + cycle.join(" -> "), cycle.front());
    if (activeRoles[NodeRole::SurfacePass] > 1 || (activeRoles[NodeRole::SurfacePass] == 0 && !hasUnknownNodes))
        report("a graph needs exactly one surface-output node");
    if (activeRoles[NodeRole::OutlinePass] > 1)
        report("only one outline node can be on at a time");
    if (activeRoles[NodeRole::OverlayPass] > 1)
        report("only one overlay pass, such as Show Through Hair, can be on at a time");
    return problems;
}

Diagnostics validateParameters(const Parameters& parameters, const QString& file, const ResolvedMaterial& material) {
    Diagnostics problems;
    // One pass finds what findParameter() would for each. A pin that is unknown leaves it empty.
    QHash<QString, ResolvedMaterial::BoundPin> bindings;
    for (const Node& node : material.graph.nodes) {
        const NodeDefinition* definition = material.definition(node);
        for (const auto& [pin, input] : node.inputs)
            if (const auto* bound = std::get_if<ParameterRef>(&input); bound && !bindings[bound->name].pin)
                bindings[bound->name] = {&node, definition ? findPin(*definition, pin) : nullptr};
    }
    bool hasListedNames = false;
    for (const auto& [name, value] : parameters) {
        if (!bindings.contains(name)) {
            // Only once, or the warnings would grow with the square of the file.
            const QString names = std::exchange(hasListedNames, true)
                                      ? QString()
                                      : "; there are " + parameterNames(material.graph).join(", ");
            problems.push_back({Severity::Warning, file, "there is no parameter " + inQuotes(name) + names});
        } else if (const auto [node, pin] = bindings.value(name); pin) {
            if (const QString objection = objectionToValue(value, *pin); !objection.isEmpty())
                problems.push_back(
                    {Severity::Error, file, "parameter " + inQuotes(name) + ": " + objection, 0, node->id});
        }
    }
    return problems;
}

QString objectionToLink(const Link& link, const InputPin& pin, const ResolvedMaterial& material) {
    return objectionToLinkFrom(material.graph.find(link.node), link, pin, material);
}

QStringList parameterNames(const Graph& graph) {
    QStringList names;
    for (const Node& node : graph.nodes)
        for (const auto& [pin, input] : node.inputs)
            if (const auto* bound = std::get_if<ParameterRef>(&input))
                names << bound->name;
    names.removeDuplicates();
    names.sort();
    return names;
}

} // namespace toon
