#include "core/export/unreal/unreal_parameters.h"

#include "core/export/unreal/custom_expression.h"
#include "core/export/unreal/unreal_names.h"
#include "core/render/sky.h"

namespace toon {

namespace {

constexpr float centimetresPerMetre = 100.0f;

glm::vec3 inUnrealAxes(glm::vec3 vector) {
    return {vector.x, vector.z, vector.y};
}

Json entryOf(const QString& name, const char* group, const Value& value) {
    const int width = widthOf(value);
    glm::vec4 numbers = shaderValue(value);
    if (width < 4)
        numbers.w = 1.0f;
    return {{"name", name},
            {"group", group},
            {"type", std::array{"scalar", "vector", "vector", "vector4"}.at(width - 1)},
            {"value", width == 1 ? toJson(numbers.x) : toJson(numbers)}};
}

/// What the hand-written HLSL asks for. Their names are their pins.
std::vector<Json> sceneParameters(const ExportSource& source) {
    const auto leftToUser = [](Json entry) {
        entry["isOnlyADefault"] = true;
        return entry;
    };
    const Lighting& lighting = source.lighting;
    const HeadFrame& head = source.head;
    return {entryOf("ToonHeadCenter", "Head", centimetresPerMetre * inUnrealAxes(head.center)),
            entryOf("ToonHeadRadius", "Head", centimetresPerMetre * head.radius),
            entryOf("ToonHeadForward", "Head", inUnrealAxes(head.forward)),
            entryOf("ToonHeadUp", "Head", inUnrealAxes(head.up)),
            leftToUser(entryOf("ToonHairGap", "Head", 0.8f)),
            leftToUser(entryOf("ToonBakedNormals", "Mesh", source.isLook ? 1.0f : 0.0f)),
            leftToUser(entryOf("ToonLevelLight", "Light", 1.0f)),
            entryOf("ToonSunDirection", "Light", inUnrealAxes(lighting.sun.place)),
            entryOf("ToonSunColor", "Light", lighting.sun.color.linear() * lighting.sun.strength),
            entryOf("ToonSkyColor", "Light", lighting.sky),
            entryOf("ToonHorizonColor", "Light", horizonOf(lighting)),
            entryOf("ToonGroundColor", "Light", lighting.ground)};
}

} // namespace

std::map<QString, Json> unrealParameters(const EngineMaterial& material, const ExportSource& source,
                                         const QStringList& textureAssets) {
    UnrealNames names;
    std::map<QString, Json> byPin;
    for (const Json& entry : sceneParameters(source))
        byPin[names.claimParameter(QString::fromStdString(entry["name"]))] = entry;
    for (const auto& [index, identifier] : material.names.uniforms) {
        const Uniform& uniform = material.program.uniforms[index];
        Json& entry = byPin[parameterPin(identifier)] =
            entryOf(names.claimParameter(uniform.name), "Material", uniform.value);
        if (uniform.sliderRange)
            entry["slider"] = toJson(glm::vec2(uniform.sliderRange->minimum, uniform.sliderRange->maximum));
    }
    for (const auto& [index, identifier] : material.names.samplers)
        byPin[parameterPin(identifier)] = {{"name", names.claimParameter(material.program.samplers[index].name)},
                                           {"group", "Material"},
                                           {"type", "texture"},
                                           {"value", textureAssets[material.textures.at(index)]}};
    return byPin;
}

} // namespace toon
