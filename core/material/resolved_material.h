#pragma once

#include "core/material/material.h"
#include "core/material/nodes/node_library.h"

namespace toon {

/// A material with its parents followed, its shared ramps read and its nodes looked up: all that compiling,
/// inspecting and exporting need. It is usable even with problems; a faulty value reads as its pin's default.
struct ResolvedMaterial {
    QString file;      ///< Names the material in messages.
    QString graphFile; ///< The ancestor that holds the graph, or `file`.
    Graph graph;
    std::optional<Graph> expandedGraph; ///< With its groups opened up, if it has any.
    Parameters parameters;              ///< Own values over inherited ones.
    Parameters inherited;
    std::shared_ptr<const NodeLibrary> library;
    std::map<QString, Ramp> sharedRamps;
    Diagnostics problems;
    QSet<QString> sources; ///< The material, ramp and image files that it depends on.

    /// Null for an unknown node.
    const NodeDefinition* definition(const Node& node) const { return library->find(node.type); }
    QString title(const Node& node) const;
    /// The same material with no groups left in its graph.
    ResolvedMaterial expanded() const;

    /// What an unlinked pin holds, always of the pin's type.
    Value value(const Node& node, const InputPin& pin) const;
    /// What the pin would hold if this material did not set it.
    Value inheritedValue(const Node& node, const InputPin& pin) const;
    /// False while the switch that the pin depends on is off.
    bool isUsed(const Node& node, const InputPin& pin) const;
    bool isEnabled(const Node& node) const;
    /// Enabled, and not waiting for a texture.
    bool isActive(const Node& node) const;
    /// The first active node of that role, or null.
    const Node* findRole(NodeRole role) const;

    struct BoundPin {
        const Node* node;
        const InputPin* pin;
    };
    /// The first pin that is bound to a parameter.
    std::optional<BoundPin> findParameter(const QString& name) const;
    /// A parameter's value, if the graph has that parameter and it is a T.
    template <typename T>
    std::optional<T> parameter(const QString& name) const {
        const std::optional<BoundPin> bound = findParameter(name);
        const Value held = bound ? value(*bound->node, *bound->pin) : UnreadValue();
        return std::holds_alternative<T>(held) ? std::optional(std::get<T>(held)) : std::nullopt;
    }
};

/// The pin behind every node's on/off switch.
const InputPin& enabledPinDefinition();
/// One of the definition's inputs or the switch; null if there is no such pin.
const InputPin* findPin(const NodeDefinition& definition, const QString& name);

/// Why `pin` cannot hold `value`; empty if it can.
QString objectionToValue(const Value& value, const InputPin& pin);

} // namespace toon
