#include "core/material/material.h"

#include "core/base/lookup.h"
#include "core/base/names.h"

#include <QSet>

namespace toon {

const Link* Node::link(const QString& pin) const {
    return std::get_if<Link>(findIn(inputs, pin));
}

const ParameterRef* Node::parameter(const QString& pin) const {
    return std::get_if<ParameterRef>(findIn(inputs, pin));
}

QString Graph::unusedId(const QString& base) const {
    QSet<QString> ids;
    for (const Node& node : nodes)
        ids.insert(node.id);
    return uniqueName(base, "-", [&](const QString& id) { return ids.contains(id); });
}

void Graph::forEachLink(const std::function<void(const Node&, Link&)>& visit) {
    for (Node& node : nodes)
        for (auto& [pin, input] : node.inputs)
            if (auto* link = std::get_if<Link>(&input))
                visit(node, *link);
}

const Node* Graph::find(const QString& id) const {
    return findBy(nodes, &Node::id, id);
}

Node* Graph::find(const QString& id) {
    return findBy(nodes, &Node::id, id);
}

void Material::forEachValue(const std::function<void(Value&)>& visit) {
    for (auto& [name, value] : parameters)
        visit(value);
    for (Node& node : graph.nodes)
        for (auto& [pin, input] : node.inputs)
            if (auto* value = std::get_if<Value>(&input))
                visit(*value);
}

std::vector<TextureRef> Material::textures() const {
    std::vector<TextureRef> found;
    Material(*this).forEachValue([&](const Value& value) {
        if (const auto* texture = std::get_if<TextureRef>(&value); texture && texture->isSet())
            found.push_back(*texture);
    });
    return found;
}

} // namespace toon
