#include "core/material/inspection.h"

#include "core/base/lookup.h"
#include "core/material/edits/graph_edits.h"

namespace toon {
namespace {

const QString shownId = QStringLiteral("(shown)");

/// The material's own graph, drawing the result of `shown` with its cut-outs but no outline or blending.
Material showing(const ResolvedMaterial& resolved, Node shown) {
    Material material{.parameters = resolved.parameters, .graph = resolved.graph};
    Node output{"(output)", "surface-output"};
    for (const Node& node : resolved.graph.nodes) {
        const NodeDefinition* definition = resolved.definition(node);
        if (!definition || definition->role != NodeRole::SurfacePass)
            continue;
        output = node;
        if (const InputPin* mode = definition->input("alphaMode");
            mode && resolved.value(node, *mode) == Value(QString("blend")))
            output.inputs[mode->name] = Value(QString("mask"));
    }
    shown.id = shownId;
    output.inputs["surface"] = Link{shownId, "color"};
    std::erase_if(material.graph.nodes, [&](const Node& node) { return node.id == output.id; });
    material.graph.nodes.insert(material.graph.nodes.end(), {shown, output});

    NodeIds roots{output.id};
    for (const Node& node : resolved.graph.nodes)
        if (resolved.isActive(node) && resolved.definition(node)->role == NodeRole::Displacement)
            roots.insert(node.id);
    const NodeIds needed = withUpstream(material.graph, roots);
    std::erase_if(material.graph.nodes, [&](const Node& node) { return !needed.contains(node.id); });
    for (Node& node : material.graph.nodes)
        node.position = {}; // So that moving a node does not count as a change.
    material.graph.comments.clear();
    dropUnusedParameters(material);
    return material;
}

Node viewer(const char* type, const std::optional<Input>& value) {
    Node node{.type = type};
    if (value)
        node.inputs["value"] = *value;
    return node;
}

std::optional<Input> firstOutput(const ResolvedMaterial& material, const QStringList& types, const char* output) {
    for (const Node& node : material.graph.nodes)
        if (types.contains(node.type))
            return Link{node.id, output};
    return std::nullopt;
}

/// A ramp's node either works out the position, or is given it.
std::optional<Input> rampInput(const ResolvedMaterial& material, const Node& node, const char* name) {
    const NodeDefinition& definition = *material.definition(node);
    if (definition.output(name))
        return Link{node.id, name};
    if (const Link* link = node.link(name))
        return *link;
    return definition.input(name) ? std::optional<Input>(material.value(node, *definition.input(name))) : std::nullopt;
}

std::optional<Input> firstRampPosition(const ResolvedMaterial& material) {
    for (const Node& node : material.graph.nodes)
        if (const NodeDefinition* definition = material.definition(node);
            definition && findBy(definition->inputs, &InputPin::type, ValueType::Ramp))
            return rampInput(material, node, "position");
    return std::nullopt;
}

} // namespace

Material viewModeMaterial(const ResolvedMaterial& material, ViewMode mode) {
    const std::optional<Input> normal = firstOutput(material, {"normal-map", "mtoon-normal", "face-normal"}, "result");
    switch (mode) {
    case ViewMode::BaseColor:
        return showing(material, viewer("show-color", firstOutput(material, {"base-color", "texture"}, "color")));
    case ViewMode::Normals:
        return showing(material, viewer("show-normal", normal));
    case ViewMode::ShadowMask:
        return showing(material, viewer("show-shadow", normal));
    case ViewMode::RampPosition:
        return showing(material, viewer("show-data", firstRampPosition(material)));
    case ViewMode::Uvs:
        return showing(material, viewer("show-uv", std::nullopt));
    default:
        return showing(material, viewer("show-color", Value(Color::fromBytes(44, 46, 54))));
    }
}

Material pinPreviewMaterial(const ResolvedMaterial& material, const Link& output) {
    const Node& node = *material.graph.find(output.node);
    const NodeDefinition& definition = *material.definition(node);
    if (definition.isPass()) {
        Material whole{.parameters = material.parameters, .graph = material.graph};
        for (Node& each : whole.graph.nodes)
            each.position = {};
        return whole;
    }
    const ValueType type = definition.output(output.output)->type;
    const int width = outputWidth(material, output);
    const bool isColor = type == ValueType::Color || (type == ValueType::Number && width >= 3);
    return showing(material, viewer(isColor ? "show-color" : width == 2 ? "show-uv" : "show-data", output));
}

Material rampFieldMaterial(const ResolvedMaterial& material, const QString& rampNode) {
    const Node* node = material.graph.find(rampNode);
    if (!node)
        return showing(material, viewer("show-data", std::nullopt));
    Node field = viewer("show-ramp-field", rampInput(material, *node, "position"));
    if (const std::optional<Input> row = rampInput(material, *node, "row"))
        field.inputs["row"] = *row;
    return showing(material, field);
}

std::optional<RampReading> decodeRampField(int red, int green, int blue) {
    constexpr float cycles = 16.0f;
    if (blue < 2)
        return std::nullopt;
    const float fine = float(green) / 255.0f;
    return RampReading{(blue + 1) / 3 - 1, (std::round(float(red) / 255.0f * cycles - fine) + fine) / cycles};
}

} // namespace toon
