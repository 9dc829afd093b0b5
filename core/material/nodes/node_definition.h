#pragma once

#include "core/material/nodes/scene_input.h"
#include "core/material/nodes/shader_module.h"
#include "core/material/value.h"

#include <limits>

namespace toon {

struct NodeGroup;

struct Range {
    float minimum = std::numeric_limits<float>::lowest();
    float maximum = std::numeric_limits<float>::max();

    bool operator==(const Range&) const = default;
};

struct InputPin {
    QString name;
    QString label;
    QString help;
    ValueType type = ValueType::Float;
    Value defaultValue;
    const SceneInput* source = nullptr; ///< Read in place of a default value.
    QString computedBy;                 ///< Likewise, a function of the node.
    Range sliderRange{0.0f, 1.0f};
    Range limits;
    QStringList options;
    ColorSpace colorSpace = ColorSpace::Srgb;
    glm::vec4 unsetColor{1.0f};   ///< What an unset texture reads as, in linear.
    glm::vec4 missingColor{1.0f}; ///< And one whose file cannot be used.
    QString usedIf;               ///< A switch among the inputs. While it is off, this pin is zero and costs nothing.
    QStringList usedWith;         ///< If `usedIf` is a choice, the options that count as on.
    bool isLookup = false;        ///< A texture that is a table: it is clamped, and has no mipmaps.
    bool isSetting = false;       ///< Render state: it takes no link.
    bool isWhole = false;         ///< Its control steps by one.
    bool isLinear = false;        ///< The node's outputs grow in proportion to it, so lights may be added after it.

    /// The scene input or function that it reads while it holds nothing; empty if it has a default value instead.
    QString sourceName() const { return source ? source->name : computedBy; }
    bool acceptsLinks() const { return isNumeric(type) && !isSetting; }
};

struct OutputPin {
    QString name;
    ValueType type = ValueType::Float;
    QString bypass; ///< The input that passes through while the node is off.
    QString feeds;  ///< The signal that it carries. Adding the node links it to every input of this name.
};

enum class NodeRole {
    Function,
    SumLights,    ///< Its output is evaluated once per light and added up.
    SurfacePass,  ///< Gives color, alpha and cutoff, and holds the render state.
    OutlinePass,  ///< Gives color and offset.
    OverlayPass,  ///< A second draw: gives color, alpha and offset, and holds its own render state.
    Displacement, ///< Gives an offset that moves vertices in every pass.
    State,        ///< Has only settings, which add to the surface's render state.
};

/// Solid surfaces are drawn in this order, so that the stencil can tell where nothing but hair covers an eye.
enum class Layer { Body, BehindFringe, Fringe };

/// One file of the node library: a JSON header, and a function for each output.
struct NodeDefinition {
    QString id;
    QString title;
    QString category;
    QString help;
    NodeRole role = NodeRole::Function;
    std::vector<InputPin> inputs;
    std::vector<OutputPin> outputs;
    QString needsTexture; ///< The node counts as off while this texture input is unset.
    QString needsUnless;  ///< A switch that lets it work without.
    Layer layer = Layer::Body;
    ShaderModule code;
    std::shared_ptr<const NodeGroup> group; ///< In place of code, for a node that is a graph.

    const InputPin* input(const QString& name) const;
    const OutputPin* output(const QString& name) const;
    /// Whether it acts on the drawing, and not on other nodes.
    bool isPass() const { return role >= NodeRole::SurfacePass; }
    bool canSwitchOff() const;
};

/// Whether `source` starts with a node's header; other shader files are includes.
bool isNodeSource(const QString& source);
/// Throws InputError.
NodeDefinition parseNodeDefinition(const QString& source, const QString& file);

/// "vec3" for a colour, "genType" for a number, "int" for a choice.
QString shaderTypeName(ValueType type);
QString shaderTypeName(int width);

} // namespace toon
