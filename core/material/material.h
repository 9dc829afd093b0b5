#pragma once

#include "core/material/value.h"

#include <functional>
#include <map>

namespace toon {

struct Link {
    QString node;
    QString output;

    bool operator==(const Link&) const = default;
};

/// Exposes a pin to instances and engines. The parameter takes its type, range and help from the pin.
struct ParameterRef {
    QString name;

    bool operator==(const ParameterRef&) const = default;
};

using Input = std::variant<Value, ParameterRef, Link>;

/// Among a node's inputs, the switch that bypasses it. Like any other, it can be bound to a parameter.
inline const QString enabledPin = QStringLiteral("enabled");

struct Node {
    QString id;
    QString type;
    QString title; ///< Replaces the type's title.
    glm::vec2 position{0.0f};
    std::map<QString, Input> inputs; ///< Absent pins take their default.
    QString unreadMembers;

    const Link* link(const QString& pin) const;
    const ParameterRef* parameter(const QString& pin) const;
    bool operator==(const Node&) const = default;
};

/// A titled frame on the canvas.
struct Comment {
    QString text;
    glm::vec2 position{0.0f};
    glm::vec2 size{300.0f, 200.0f};

    bool operator==(const Comment&) const = default;
};

/// The node that the canvas draws as a bend in a wire.
inline const QString rerouteType = QStringLiteral("reroute");

struct Graph {
    static constexpr int mostNodes = 2000;

    std::vector<Node> nodes;
    std::vector<Comment> comments;
    QStringList nodeFolders; ///< Where its custom nodes are, besides the nodes/ folder next to its file.

    QString unusedId(const QString& base) const;
    void forEachLink(const std::function<void(const Node& into, Link& link)>& visit);
    const Node* find(const QString& id) const;
    Node* find(const QString& id);
    bool operator==(const Graph&) const = default;
};

using Parameters = std::map<QString, Value>;

/// What a .toonmat holds: a graph and its parameters' values, or a parent and overrides.
struct Material {
    QString parent;
    Parameters parameters;
    Graph graph;
    QString description;
    QString unreadMembers;

    bool isInstance() const { return !parent.isEmpty(); }
    /// Visits the parameters and every value typed into a pin.
    void forEachValue(const std::function<void(Value&)>& visit);
    /// Those that are set.
    std::vector<TextureRef> textures() const;
    bool operator==(const Material&) const = default;
};

struct PinAddress {
    QString node;
    QString pin;

    bool operator==(const PinAddress&) const = default;
};

} // namespace toon
