#include "core/assets/gltf/vrm0_materials.h"

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/gltf/material_pointer.h"
#include "core/assets/gltf/vrm0_fields.h"
#include "core/material/texture_ref.h"

#include <QVersionNumber>

#include <set>

namespace toon {
namespace {

/// One entry of materialProperties.
class UnityMaterial {
public:
    explicit UnityMaterial(const JsonReader& entry) : m_entry(entry), m_shader(entry.get<QString>("shader")) {}

    bool isMtoon() const { return m_shader == "VRM/MToon"; }
    bool isUnlit() const { return m_shader.startsWith("VRM/Unlit"); }
    bool blends() const { return hasKeyword("_ALPHABLEND_ON") || m_shader.startsWith("VRM/UnlitTransparent"); }
    bool clips() const { return hasKeyword("_ALPHATEST_ON") || m_shader == "VRM/UnlitCutout"; }
    bool blendsWithDepth() const { return blends() && (number("_ZWrite") == 1.0f || m_shader.endsWith("ZWrite")); }
    int queue() const { return m_entry.get<int>("renderQueue"); }

    float number(const char* name, float fallback = 0.0f) const {
        const auto value = m_entry.find({"floatProperties", name});
        return value && value->isNumber() ? value->as<float>() : fallback;
    }

    glm::vec4 vector(const char* name, glm::vec4 fallback) const {
        const auto value = m_entry.find({"vectorProperties", name});
        for (int i = 0; value && i < std::min(int(value->json().size()), 4); ++i)
            fallback[i] = value->at(i).as<float>();
        return fallback;
    }

    glm::vec3 color(const char* name, glm::vec3 fallback = glm::vec3(0.0f)) const {
        return linearVrm0Color(name, vector(name, {fallback, 1.0f}));
    }

    void putTexture(Json& json, const Vrm0Texture& field) const {
        const auto index = m_entry.find({"textureProperties", field.property});
        if (!index || index->as<int>() < 0)
            return;
        Json& info = json[materialPointer(field.place)] = {{"index", index->as<int>()}};
        const glm::vec4 tiling = vector("_MainTex", {0, 0, 1, 1});
        const UvTransform transform = UvTransform::fromUpwardV(tiling, {tiling.z, tiling.w});
        if (field.isTiled)
            info["extensions"]["KHR_texture_transform"] = {{"offset", toJson(transform.offset)},
                                                           {"scale", toJson(transform.scale)}};
    }

private:
    bool hasKeyword(const char* name) const {
        const auto value = m_entry.find({"keywordMap", name});
        return value && value->json() == true;
    }

    JsonReader m_entry;
    QString m_shader;
};

void putFields(const UnityMaterial& unity, Json& json) {
    for (const Vrm0Texture& field : vrm0Textures)
        unity.putTexture(json, field);
    for (const auto& [property, place, fallback] : vrm0Colors)
        json[materialPointer(place)] = toJson(unity.color(property, {fallback[0], fallback[1], fallback[2]}));
    for (const Vrm0Number& field : vrm0Numbers)
        if (const auto place = materialPointer(field.place); json.contains(place.parent_pointer()))
            json[place] = toJson(
                std::max(field.offset + field.scale * unity.number(field.property, field.fallback), field.least));
}

void putModes(const UnityMaterial& unity, Json& mtoon) {
    // 0.x blends from shade to light between N.L = shift and mix(1, shift, toony); 1.0 gives that stretch's middle
    // and half its length.
    const float from = unity.number("_ShadeShift");
    const float to = std::lerp(1.0f, from, unity.number("_ShadeToony", 0.9f));
    mtoon["shadingShiftFactor"] = toJson(-0.5f * (from + to));
    mtoon["shadingToonyFactor"] = toJson(1.0f - 0.5f * (to - from));
    const float mode = unity.number("_OutlineWidthMode");
    mtoon["outlineWidthMode"] = outlineWidthModes[mode == 1.0f || mode == 2.0f ? size_t(mode) : 0];
    if (unity.number("_OutlineColorMode") != 1.0f)
        mtoon["outlineLightingMixFactor"] = 0.0f;
}

void putEmission(const UnityMaterial& unity, Json& json) {
    const glm::vec3 emission = unity.color("_EmissionColor");
    const float strength = std::max({emission.r, emission.g, emission.b, 1.0f});
    json["emissiveFactor"] = toJson(emission / strength);
    if (strength > 1.0f)
        json["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = toJson(strength);
}

Json upgraded(const UnityMaterial& unity, const JsonReader& core, int queueOffset) {
    const Json baseColor =
        toJson(glm::vec4(unity.color("_Color", glm::vec3(1.0f)), unity.vector("_Color", glm::vec4(1.0f)).a));
    Json json{{"name", core.get<QString>("name")}, {"pbrMetallicRoughness", {{"baseColorFactor", baseColor}}}};
    json["extensions"][mtoonExtension] = {{"transparentWithZWrite", unity.blendsWithDepth()},
                                          {"renderQueueOffsetNumber", queueOffset}};
    if (unity.isUnlit()) {
        json["extensions"][mtoonExtension]["shadeColorFactor"] = baseColor;
        unity.putTexture(json, vrm0Textures.front());
        unity.putTexture(json, {"_MainTex", "~/shadeMultiplyTexture"});
    } else {
        putFields(unity, json);
        putModes(unity, json["extensions"][mtoonExtension]);
        putEmission(unity, json);
    }
    json["alphaMode"] = unity.blends() ? "BLEND" : unity.clips() ? "MASK" : "OPAQUE";
    if (unity.clips())
        json["alphaCutoff"] = toJson(unity.number("_Cutoff", 0.5f));
    json["doubleSided"] = unity.isMtoon() ? unity.number("_CullMode", 2.0f) != 2.0f : core.get<bool>("doubleSided");
    return json;
}

/// 1.0 has ten places for each kind of blending, so only the order of the queues carries over.
class BlendQueues {
public:
    explicit BlendQueues(const std::vector<UnityMaterial>& all) {
        for (const UnityMaterial& material : all)
            if (material.blends())
                (material.blendsWithDepth() ? m_withDepth : m_withoutDepth).insert(material.queue());
    }

    int offsetOf(const UnityMaterial& material) const {
        if (!material.blends())
            return 0;
        const auto offset = material.blendsWithDepth()
                                ? std::distance(m_withDepth.begin(), m_withDepth.find(material.queue()))
                                : -std::distance(m_withoutDepth.upper_bound(material.queue()), m_withoutDepth.end());
        return std::clamp(int(offset), -9, 9);
    }

private:
    std::set<int> m_withDepth;
    std::set<int> m_withoutDepth;
};

void linearizeEmission(const JsonReader& core, Json& json) {
    if (const auto factor = core.find("emissiveFactor"))
        json["emissiveFactor"] = toJson(Color{factor->as<glm::vec3>()}.linear());
    for (const auto& [extension, key] : emissiveStrengthPlaces)
        if (const auto strength = core.find({"extensions", extension, key}))
            json["extensions"][extension][key] = toJson(std::pow(std::max(strength->as<float>(), 0.0f), 2.2f));
}

} // namespace

bool hasGammaEmission(const JsonReader& vrm) {
    const auto exporter = vrm.get<QString>("exporterVersion");
    return exporter.startsWith("UniVRM-") &&
           QVersionNumber::fromString(exporter.section('-', 1)) < QVersionNumber(0, 107);
}

void upgradeVrm0Materials(GltfFile& file) {
    const JsonReader vrm = file.reader()["extensions"]["VRM"];
    std::vector<UnityMaterial> all;
    for (const JsonReader& entry : vrm.items("materialProperties"))
        all.emplace_back(entry);
    const BlendQueues queues(all);
    const std::vector<JsonReader> cores = file.reader().items("materials");
    for (size_t i = 0; i < std::min(all.size(), cores.size()); ++i) {
        if (all[i].isMtoon() || all[i].isUnlit())
            file.json()["materials"][i] = upgraded(all[i], cores[i], queues.offsetOf(all[i]));
        else if (hasGammaEmission(vrm))
            linearizeEmission(cores[i], file.json()["materials"][i]);
    }
}

glm::vec3 linearVrm0Color(const QString& property, glm::vec3 stored) {
    // Unity stores the rim as linear too, but three-vrm, which builtin:mtoon is held to, reads it as sRGB.
    return property == "_EmissionColor" ? stored : Color{stored}.linear();
}

} // namespace toon
