#pragma once

#include "core/material/resolved_material.h"

namespace toon {

/// A node of a resolved material, or none, to read pins from.
struct NodeView {
    const ResolvedMaterial& material;
    const Node* node;

    explicit operator bool() const { return node != nullptr; }

    std::optional<Value> find(const QString& pin) const {
        const NodeDefinition* definition = node ? material.definition(*node) : nullptr;
        const InputPin* input = definition ? definition->input(pin) : nullptr;
        return input ? std::optional(material.value(*node, *input)) : std::nullopt;
    }

    /// An empty T where the pin is absent or of another type, as on a user's node that replaces ours.
    template <typename T>
    T get(const QString& pin) const {
        const std::optional<Value> value = find(pin);
        return value && std::holds_alternative<T>(*value) ? std::get<T>(*value) : T();
    }
};

/// The first node of that type that takes effect.
inline NodeView findActive(const ResolvedMaterial& material, const QString& type) {
    for (const Node& node : material.graph.nodes)
        if (node.type == type && material.definition(node) && material.isActive(node))
            return {material, &node};
    return {material, nullptr};
}

} // namespace toon
