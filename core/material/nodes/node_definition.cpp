#include "core/material/nodes/node_definition.h"

#include "core/base/diagnostic.h"
#include "core/base/lookup.h"
#include "core/base/names.h"
#include "core/material/nodes/node_signatures.h"
#include "core/material/value_json.h"

#include <QRegularExpression>

namespace toon {
namespace {

constexpr size_t mostPins = 256;

const QRegularExpression& headerPattern() {
    static const QRegularExpression pattern(R"(\A(?:\s|//[^\r\n]*)*+/\*\s*toonnode\b(.*?)(?:\*/|\z))",
                                            QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

QString readName(const JsonReader& reader) {
    static const QRegularExpression pattern(R"(\A[a-z][A-Za-z0-9]*\z)");
    auto name = reader.as<QString>();
    if (!pattern.match(name).hasMatch())
        reader.fail(inQuotes(name) + " must be a name such as litColor: letters and digits, starting in lower case");
    return name;
}

Range readRange(const JsonReader& reader) {
    const auto ends = reader.as<glm::vec2>();
    if (ends.x >= ends.y)
        reader.fail("expected the smaller number first");
    return {ends.x, ends.y};
}

Value emptyValue(const InputPin& pin) {
    switch (pin.type) {
    case ValueType::Color:
        return Color{glm::vec3(1.0f)};
    case ValueType::Bool:
        return false;
    case ValueType::Choice:
        return pin.options.front();
    case ValueType::Texture:
        return TextureRef();
    case ValueType::Ramp:
        return RampValue();
    default:
        return *coerce(0.0f, pin.type);
    }
}

void readDefault(const JsonReader& reader, InputPin& pin) {
    pin.defaultValue = emptyValue(pin);
    if (const auto given = reader.find("default")) {
        const std::optional<Value> value = coerce(readValue(*given), pin.type);
        if (!value || (pin.type == ValueType::Choice && !pin.options.contains(std::get<QString>(*value))))
            given->fail(given->text().left(60) + " does not suit this " + valueTypeNames[int(pin.type)] + " input");
        pin.defaultValue = *value;
    }
    if (const auto source = reader.find("source")) {
        pin.source = findSceneInput(source->as<QString>());
        if (!pin.source)
            pin.computedBy = readName(*source);
        else if (pin.source->width != widthOf(pin.type))
            source->fail(source->text() + " is not a scene input of this type");
    }
}

InputPin readInput(const JsonReader& reader) {
    reader.allowOnly({"name", "label", "help", "type", "default", "source", "range", "limits", "options", "colorSpace",
                      "unset", "missing", "setting", "whole", "linear", "usedIf", "lookup"});
    InputPin pin;
    pin.name = readName(reader["name"]);
    pin.label = reader.get("label", labelFor(pin.name));
    pin.help = reader.get<QString>("help");
    pin.type = reader["type"].choice<ValueType>(valueTypeNames);
    if (const auto limits = reader.find("limits"))
        pin.sliderRange = pin.limits = readRange(*limits);
    if (const auto range = reader.find("range"))
        pin.sliderRange = readRange(*range);
    for (const JsonReader& option : reader.items("options"))
        pin.options << readName(option);
    if (pin.type == ValueType::Choice && pin.options.isEmpty())
        reader.fail("a choice needs \"options\"");
    pin.colorSpace = reader.choice("colorSpace", colorSpaceNames, ColorSpace::Srgb);
    pin.unsetColor = reader.get("unset", pin.unsetColor);
    pin.missingColor = reader.get("missing", pin.unsetColor);
    pin.isSetting = reader.get<bool>("setting");
    pin.isWhole = reader.get<bool>("whole");
    const auto condition = reader.get<QString>("usedIf");
    pin.usedIf = condition.section('=', 0, 0);
    pin.usedWith = condition.section('=', 1).split('|', Qt::SkipEmptyParts);
    pin.isLookup = reader.get<bool>("lookup");
    pin.isLinear = reader.get<bool>("linear");
    readDefault(reader, pin);
    return pin;
}

OutputPin readOutput(const JsonReader& reader, const NodeDefinition& node) {
    reader.allowOnly({"name", "type", "bypass", "feeds"});
    OutputPin pin{readName(reader["name"]), reader["type"].choice<ValueType>(valueTypeNames),
                  reader.get<QString>("bypass"), reader.get<QString>("feeds")};
    if (node.output(pin.name))
        reader.fail(inQuotes(pin.name) + " is declared twice");
    if (!isNumeric(pin.type))
        reader["type"].fail("an output is a float, a vector, a color or a number");
    const InputPin* bypass = node.input(pin.bypass);
    if (!pin.bypass.isEmpty() && (!bypass || widthOf(bypass->type) != widthOf(pin.type) || !isNumeric(bypass->type)))
        reader["bypass"].fail(inQuotes(pin.bypass) + " is not an input of the same type");
    return pin;
}

bool hasSoundCondition(const InputPin& pin, const NodeDefinition& node) {
    const InputPin* gate = node.input(pin.usedIf);
    if (!gate || pin.usedWith.isEmpty())
        return gate ? gate->type == ValueType::Bool : pin.usedIf.isEmpty();
    if (gate->type == ValueType::Texture)
        return pin.usedWith == QStringList{"set"} || pin.usedWith == QStringList{"unset"};
    return std::ranges::all_of(pin.usedWith, [&](const QString& option) { return gate->options.contains(option); });
}

void readNeeds(const JsonReader& header, NodeDefinition& node) {
    node.needsTexture = header["needs"].as<QString>();
    const InputPin* pin = node.input(node.needsTexture);
    if (!pin || pin->type != ValueType::Texture || !node.canSwitchOff())
        header["needs"].fail("expected the name of a texture input, on a node whose outputs all have a \"bypass\"");
    node.needsUnless = header.get<QString>("unless");
    if (const InputPin* gate = node.input(node.needsUnless);
        !node.needsUnless.isEmpty() && (!gate || gate->type != ValueType::Bool))
        header["unless"].fail("expected the name of a bool input");
}

void readHeader(const JsonReader& header, NodeDefinition& node) {
    static const QRegularExpression idPattern(R"(\A[a-z][a-z0-9]*([-_][a-z0-9]+)*\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    header.allowOnly({"id", "title", "category", "help", "role", "layer", "needs", "unless", "inputs", "outputs"});
    node.id = header["id"].as<QString>();
    if (!idPattern.match(node.id).hasMatch())
        header["id"].fail("expected words joined by hyphens, such as cel-shade");
    node.title = header.get("title", labelFor(node.id));
    node.category = header.get<QString>("category", "Custom");
    node.help = header.get<QString>("help");
    node.role = header.choice<NodeRole>(
        "role", {"function", "sumLights", "surfacePass", "outlinePass", "overlayPass", "displacement", "state"});
    node.layer = header.choice<Layer>("layer", {"body", "behindFringe", "fringe"});
    if (header.items("inputs").size() + header.items("outputs").size() > mostPins)
        header.fail(QString("there are more than the limit of %1 inputs and outputs").arg(mostPins));
    for (const JsonReader& input : header.items("inputs")) {
        InputPin pin = readInput(input);
        if (node.input(pin.name))
            input.fail(inQuotes(pin.name) + " is declared twice");
        if (!hasSoundCondition(pin, node))
            input["usedIf"].fail(
                "expected an earlier bool input, a choice as in mode=add|screen, or a texture as in map=set");
        node.inputs.push_back(std::move(pin));
    }
    for (const JsonReader& output : header.items("outputs"))
        node.outputs.push_back(readOutput(output, node));
    if (node.outputs.empty() && node.role != NodeRole::State)
        header["outputs"].fail("a node needs an output");
    if (header.find("needs"))
        readNeeds(header, node);
}

} // namespace

const InputPin* NodeDefinition::input(const QString& name) const {
    return findBy(inputs, &InputPin::name, name);
}

const OutputPin* NodeDefinition::output(const QString& name) const {
    return findBy(outputs, &OutputPin::name, name);
}

bool NodeDefinition::canSwitchOff() const {
    return role > NodeRole::SurfacePass ||
           std::ranges::none_of(outputs, [](const OutputPin& pin) { return pin.bypass.isEmpty(); });
}

bool isNodeSource(const QString& source) {
    return headerPattern().match(source).hasMatch();
}

NodeDefinition parseNodeDefinition(const QString& source, const QString& file) {
    const QRegularExpressionMatch header = headerPattern().match(source);
    if (!header.hasMatch())
        throw InputError(file, "a node file starts with a /* toonnode { ... } */ header", 1);
    const int headerLine = 1 + int(source.left(header.capturedStart(1)).count('\n'));
    NodeDefinition node;
    try {
        readHeader(JsonReader::parse(header.captured(1), file, headerLine), node);
    } catch (const InputError& error) {
        throw InputError(file, "in the header: " + error.diagnostic().message,
                         std::max(error.diagnostic().line, headerLine));
    }
    node.code = parseShaderModule(source, file);
    checkSignatures(node);
    return node;
}

QString shaderTypeName(ValueType type) {
    return type == ValueType::Number   ? "genType"
           : type == ValueType::Bool   ? "bool"
           : type == ValueType::Choice ? "int"
                                       : shaderTypeName(widthOf(type));
}

QString shaderTypeName(int width) {
    return width == 1 ? "float" : "vec" + QString::number(width);
}

} // namespace toon
