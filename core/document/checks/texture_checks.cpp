#include "core/base/paths.h"
#include "core/document/checks/checks.h"

namespace toon::checks {
namespace {

/// A plain Texture node may hold anything, so what it is wired to tells.
std::optional<ColorSpace> spaceByUse(const ResolvedMaterial& material, const Node& texture) {
    std::set<std::optional<ColorSpace>> uses;
    for (const Node& reader : material.graph.nodes) {
        for (const auto& [name, input] : reader.inputs) {
            const auto* link = std::get_if<Link>(&input);
            if (!link || link->node != texture.id || link->output == "alpha" || !material.isActive(reader))
                continue;
            const InputPin* pin = material.definition(reader)->input(name);
            const ValueType type = pin ? pin->type : ValueType::Number;
            uses.insert(type == ValueType::Color && link->output == "color" ? std::optional(ColorSpace::Srgb)
                        : type == ValueType::Float                          ? std::optional(ColorSpace::Linear)
                                                                            : std::nullopt);
        }
    }
    return uses.size() == 1 ? *uses.begin() : std::nullopt;
}

/// Nothing where either may be meant.
std::optional<ColorSpace> fittingSpace(const ResolvedMaterial& material, const Node& node, const InputPin& pin) {
    // These default to sRGB, but are as often grey masks as colours.
    static const QStringList masks{"emission.map", "mtoon-rim.mask", "mtoon-shade.shiftMap"};
    if (node.type == "texture")
        return spaceByUse(material, node);
    return masks.contains(node.type + '.' + pin.name) ? std::nullopt : std::optional(pin.colorSpace);
}

} // namespace

Findings colorSpaces(const CheckSubject& subject) {
    Findings findings;
    std::set<std::pair<MaterialId, QString>> reportedParameters;
    forEachNode(subject, {}, [&](const CheckedMaterial& material, const Node& node) {
        for (const InputPin& pin : material.resolved->definition(node)->inputs) {
            if (pin.type != ValueType::Texture || !material.resolved->isUsed(node, pin))
                continue;
            auto texture = valueOf<TextureRef>(material, node, pin.name);
            // No colour space applies to alpha or to floats.
            if (!texture.isSet() || texture.channel == Channel::Alpha || suffixOf(texture.path) == "exr")
                continue;
            const std::optional<ColorSpace> fitting = fittingSpace(*material.resolved, node, pin);
            if (!fitting || fitting == texture.colorSpace.value_or(pin.colorSpace))
                continue;
            const ParameterRef* parameter = node.parameter(pin.name);
            if (parameter && !reportedParameters.emplace(material.id, parameter->name).second)
                continue;
            const bool isData = fitting == ColorSpace::Linear;
            const QString use = fileNameOf(texture.path) + " (" + material.resolved->title(node) + ')';
            texture.colorSpace = fitting == pin.colorSpace ? std::nullopt : fitting;
            findings.push_back(
                finding(material, node,
                        isData ? "reads the data map " + use + " as sRGB, which turns 0.5 into 0.21"
                               : "reads the colour map " + use + " as linear, which washes it out",
                        settingPin(isData ? Document::tr("Read as Linear") : Document::tr("Read as sRGB"),
                                   {node.id, pin.name}, texture)));
        }
    });
    return findings;
}

Findings shadeTextures(const CheckSubject& subject) {
    Findings findings;
    forEachNode(subject, "mtoon-shade", [&](const CheckedMaterial& material, const Node& node) {
        const TextureRef base = material.resolved->parameter<TextureRef>("baseMap").value_or(TextureRef());
        // Black shade is black with any texture, which is how an unlit material is often made.
        if (base.isSet() && !valueOf<TextureRef>(material, node, "shadeMap").isSet() &&
            valueOf<Color>(material, node, "shadeColor").srgb != glm::vec3(0.0f))
            findings.push_back(finding(material, node,
                                       "has a base texture but no shade texture, so its paint vanishes in the shade",
                                       settingPin(Document::tr("Use the Base Texture"), {node.id, "shadeMap"}, base)));
    });
    return findings;
}

Findings textureCounts(const CheckSubject& subject) {
    Findings findings;
    for (const CheckedMaterial& material : subject.materials) {
        const auto count = std::ranges::count_if(material.prepared->program->samplers, &Sampler::isBound);
        if (count > Program::mostTexturesBesideLookups)
            findings.push_back(finding(material, {},
                                       QString("uses %1 textures and ramps; above %2, too few units are left for depth "
                                               "effects and an engine's own maps, so pack grey maps into one")
                                           .arg(count)
                                           .arg(Program::mostTexturesBesideLookups)));
    }
    return findings;
}

} // namespace toon::checks
