#include "core/material/resolved_material.h"

#include "core/base/lookup.h"
#include "core/material/value_json.h"

namespace toon {
namespace {

Value valueOrDefault(const Value* given, const InputPin& pin, const std::map<QString, Ramp>& sharedRamps) {
    Value value = given && objectionToValue(*given, pin).isEmpty() ? *coerce(*given, pin.type) : pin.defaultValue;
    if (auto* ramp = std::get_if<RampValue>(&value))
        if (const Ramp* shared = findIn(sharedRamps, ramp->path))
            ramp->ramp = *shared;
    return value;
}

QString expectationOf(const InputPin& pin) {
    switch (pin.type) {
    case ValueType::Float:
        return "a number";
    case ValueType::Number:
        return "a number, a vector or a colour";
    case ValueType::Color:
        return "a colour such as \"#e08040\"";
    case ValueType::Bool:
        return "true or false";
    case ValueType::Choice:
        return "one of " + pin.options.join(", ");
    case ValueType::Texture:
        return "an image file";
    case ValueType::Ramp:
        return "a ramp or a .toonramp file";
    default:
        return QString("%1 numbers").arg(widthOf(pin.type));
    }
}

} // namespace

QString ResolvedMaterial::title(const Node& node) const {
    const NodeDefinition* known = definition(node);
    return !node.title.isEmpty() ? node.title : known ? known->title : node.type;
}

ResolvedMaterial ResolvedMaterial::expanded() const {
    ResolvedMaterial flat = *this;
    if (expandedGraph)
        flat.graph = *std::exchange(flat.expandedGraph, std::nullopt);
    return flat;
}

Value ResolvedMaterial::value(const Node& node, const InputPin& pin) const {
    const ParameterRef* bound = node.parameter(pin.name);
    const Value* given = bound ? findIn(parameters, bound->name) : std::get_if<Value>(findIn(node.inputs, pin.name));
    return valueOrDefault(given, pin, sharedRamps);
}

Value ResolvedMaterial::inheritedValue(const Node& node, const InputPin& pin) const {
    const ParameterRef* bound = node.parameter(pin.name);
    return valueOrDefault(bound ? findIn(inherited, bound->name) : nullptr, pin, sharedRamps);
}

bool ResolvedMaterial::isUsed(const Node& node, const InputPin& pin) const {
    const InputPin* gate = definition(node)->input(pin.usedIf);
    if (!gate)
        return true;
    const Value held = value(node, *gate);
    if (!isUsed(node, *gate))
        return false;
    if (const auto* texture = std::get_if<TextureRef>(&held))
        return pin.usedWith.contains(texture->isSet() ? u"set" : u"unset");
    return pin.usedWith.isEmpty() ? std::get<bool>(held) : pin.usedWith.contains(std::get<QString>(held));
}

bool ResolvedMaterial::isEnabled(const Node& node) const {
    const NodeDefinition* known = definition(node);
    return !known || !known->canSwitchOff() || std::get<bool>(value(node, enabledPinDefinition()));
}

bool ResolvedMaterial::isActive(const Node& node) const {
    const NodeDefinition* known = definition(node);
    const InputPin* needed = known ? known->input(known->needsTexture) : nullptr;
    if (!needed || std::get<TextureRef>(value(node, *needed)).isSet())
        return known && isEnabled(node);
    const InputPin* waiver = known->input(known->needsUnless);
    return waiver && isEnabled(node) && std::get<bool>(value(node, *waiver));
}

const Node* ResolvedMaterial::findRole(NodeRole role) const {
    for (const Node& node : graph.nodes)
        if (const NodeDefinition* known = definition(node); known && known->role == role && isActive(node))
            return &node;
    return nullptr;
}

std::optional<ResolvedMaterial::BoundPin> ResolvedMaterial::findParameter(const QString& name) const {
    for (const Node& node : graph.nodes)
        for (const auto& [pinName, input] : node.inputs)
            if (const auto* bound = std::get_if<ParameterRef>(&input); bound && bound->name == name)
                if (const NodeDefinition* known = definition(node))
                    if (const InputPin* pin = findPin(*known, pinName))
                        return BoundPin{&node, pin};
    return std::nullopt;
}

const InputPin& enabledPinDefinition() {
    static const InputPin pin{.name = enabledPin, .label = "Enabled", .type = ValueType::Bool, .defaultValue = true};
    return pin;
}

const InputPin* findPin(const NodeDefinition& definition, const QString& name) {
    return name == enabledPin ? &enabledPinDefinition() : definition.input(name);
}

QString objectionToValue(const Value& value, const InputPin& pin) {
    if (const auto* unread = std::get_if<UnreadValue>(&value))
        return unread->cause.mid(unread->cause.indexOf(": ") + 1).trimmed();
    const std::optional<Value> typed = coerce(value, pin.type);
    if (!typed || (pin.type == ValueType::Choice && !pin.options.contains(std::get<QString>(*typed))))
        return "expected " + expectationOf(pin) + ", found " + describeValue(value);
    if (const auto* number = std::get_if<float>(&*typed))
        if (*number < pin.limits.minimum || *number > pin.limits.maximum)
            return QString("expected a number from %1 to %2, found %3")
                .arg(pin.limits.minimum)
                .arg(pin.limits.maximum)
                .arg(*number);
    return {};
}

} // namespace toon
