#include "core/material/edits/material_edits.h"

#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/material/edits/graph_edits.h"

#include <QFileInfo>

namespace toon {
namespace {

const QString surfacePin = QStringLiteral("surface");

/// As a PMX material with no toon map has. Whoever chooses another template wants its shading, not this lack of any.
bool shadesNothing(const Value& value) {
    const auto* ramp = std::get_if<RampValue>(&value);
    return ramp && ramp->ramp.rows.size() == 1 && ramp->ramp.rows.front().warm.size() == 1;
}

/// Lit and shade colours become a ramp's bands, and a ramp's ends become them. MToon's shade has a texture of its own.
Parameters convertedTones(const ResolvedMaterial& current, const ResolvedMaterial& next) {
    const Color white{glm::vec3(1.0f)};
    const Color lit = current.parameter<Color>("litColor").value_or(white);
    const std::optional<Color> shade = current.parameter<Color>("shadeColor");
    const std::optional<RampValue> ramp = current.parameter<RampValue>("ramp");
    Parameters tones;
    if (shade && next.findParameter("ramp")) {
        const Color middle = *Color::fromHex(Color{0.5f * (shade->srgb + lit.srgb)}.hex());
        const Gradient bands{{0.0f, *shade, 1.0f, Interpolation::Constant},
                             {0.5f, middle, 1.0f, Interpolation::Constant},
                             {0.6f, lit, 1.0f, Interpolation::Constant}};
        tones = {{"ramp", RampValue{{{{{}, bands}}}}}, {"litColor", white}};
    } else if (ramp && !shadesNothing(*ramp) && next.findParameter("shadeColor")) {
        const Gradient& stops = ramp->ramp.rows.front().warm;
        const auto tinted = [&](const Color& color) {
            return lit == white ? color : Color::fromLinear(color.linear() * lit.linear());
        };
        tones = {{"shadeColor", tinted(stops.front().color)}, {"litColor", tinted(stops.back().color)}};
    }
    if (const std::optional<TextureRef> base = current.parameter<TextureRef>("baseMap");
        base && !current.findParameter("shadeMap"))
        tones.emplace("shadeMap", *base);
    return tones;
}

} // namespace

void setPin(Material& material, const ResolvedMaterial& resolved, const PinAddress& address,
            const std::optional<Value>& value) {
    const Node* node = resolved.graph.find(address.node);
    if (!node)
        return;
    const auto assign = [&](auto& map, const QString& key) {
        if (value)
            map[key] = *value;
        else
            map.erase(key);
    };
    if (const ParameterRef* bound = node->parameter(address.pin)) {
        assign(material.parameters, bound->name);
    } else {
        copyGraphFromParent(material, resolved);
        assign(material.graph.find(address.node)->inputs, address.pin);
    }
}

bool setsPin(const Material& material, const Node& node, const QString& pin) {
    if (const ParameterRef* bound = node.parameter(pin))
        return material.parameters.contains(bound->name);
    return !material.isInstance() && node.inputs.contains(pin) && !node.link(pin);
}

void copyGraphFromParent(Material& material, const ResolvedMaterial& resolved) {
    if (!material.isInstance())
        return;
    material.parent.clear();
    material.graph = resolved.graph;
    material.graph.nodeFolders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    material.parameters.insert(resolved.inherited.begin(), resolved.inherited.end());
}

void removeNode(Material& material, const ResolvedMaterial& resolved, const QString& id) {
    if (!resolved.graph.find(id))
        return;
    copyGraphFromParent(material, resolved);
    const Node removed = *material.graph.find(id);
    const NodeDefinition* definition = resolved.definition(removed);
    std::erase_if(material.graph.nodes, [&](const Node& node) { return node.id == id; });
    for (Node& node : material.graph.nodes) {
        for (auto entry = node.inputs.begin(); entry != node.inputs.end();) {
            const auto* link = std::get_if<Link>(&entry->second);
            if (!link || link->node != id) {
                ++entry;
                continue;
            }
            const OutputPin* output = definition ? definition->output(link->output) : nullptr;
            const QString bypass = output ? output->bypass : surfacePin;
            // A value goes back to the pin that it was taken from.
            const bool isReturned = output && entry->first == output->feeds && !removed.link(bypass);
            if (const Link* through = removed.link(bypass); through && through->node != id)
                (entry++)->second = *through;
            else if (const Input* held = isReturned ? findIn(removed.inputs, bypass) : nullptr)
                (entry++)->second = *held;
            else
                entry = node.inputs.erase(entry);
        }
    }
    dropUnusedParameters(material);
}

Parameters convertedOutline(const ResolvedMaterial& material) {
    constexpr float pixelsPerHalfPicture = 540.0f;
    constexpr float millimetresPerMetre = 1000.0f;
    for (const Node& node : material.graph.nodes) {
        const bool isMtoon = node.type == "mtoon-outline";
        if ((!isMtoon && node.type != "outline") || !material.isActive(node))
            continue;
        const auto read = [&](const char* name, const Value& fallback) {
            const InputPin* pin = material.definition(node)->input(name);
            const Value value = pin ? material.value(node, *pin) : fallback;
            return value.index() == fallback.index() ? value : fallback;
        };
        const bool isOnScreen = read("units", QString()) != Value(QString(isMtoon ? "world" : "millimetres"));
        const float scale = isOnScreen ? pixelsPerHalfPicture : millimetresPerMetre;
        const float width = std::get<float>(read("width", 0.0f));
        Parameters converted{{"outlineColor", read("lineColor", Color())},
                             {"outlineTinted", read("tinted", false)},
                             {"outlineWidthMap", read("widthMap", TextureRef())}};
        if (isMtoon)
            converted.merge(Parameters{{"lineWidth", width * scale},
                                       {"lineUnits", QString(isOnScreen ? "pixels" : "millimetres")},
                                       {"outlineTint", read("lighting", 0.0f)}});
        else
            converted.merge(Parameters{{"outlineWidth", width / scale},
                                       {"outlineUnits", QString(isOnScreen ? "screen" : "world")},
                                       {"outlineLighting", read("tint", 0.0f)}});
        return converted;
    }
    return {};
}

Parameters carriedParameters(const ResolvedMaterial& current, const ResolvedMaterial& next) {
    Parameters carried;
    Parameters chosen = convertedTones(current, next);
    chosen.merge(Parameters(current.parameters));
    chosen.merge(convertedOutline(current));
    // A colour that the artist chose must not be multiplied by the one that the next template shows off with.
    const Color white{glm::vec3(1.0f)};
    if (const auto* lit = std::get_if<Color>(findIn(chosen, "litColor"));
        lit && *lit != white && !current.parameter<TextureRef>("baseMap").value_or(TextureRef()).isSet())
        chosen.emplace("plainColor", white);
    for (const auto& [name, value] : chosen) {
        const Value* inherited = findIn(current.inherited, name);
        const bool isTemplateDefault = inherited && *inherited == value && isBuiltin(current.graphFile);
        const auto bound = next.findParameter(name);
        // MToon's rim and the templates' share a switch and none of their settings.
        const auto was = current.findParameter(name);
        const bool isAnotherEffect = name == "rim" && bound && was && bound->node->type != was->node->type;
        if (!isTemplateDefault && !isAnotherEffect && !shadesNothing(value) && bound &&
            objectionToValue(value, *bound->pin).isEmpty() && value != next.value(*bound->node, *bound->pin))
            carried.emplace(name, value);
    }
    return carried;
}

} // namespace toon
