#include "core/assets/gltf/vrm0_materials.h"

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/gltf/mtoon_fields.h"
#include "core/material/texture_ref.h"

#include <QVersionNumber>
#include <glm/gtc/constants.hpp>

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

    /// Adds it to `holder` if it is set. All but the matcap share the main texture's tiling.
    void putTexture(Json& holder, const char* key, const char* name) const {
        const auto index = m_entry.find({"textureProperties", name});
        if (!index || index->as<int>() < 0)
            return;
        holder[key] = {{"index", index->as<int>()}};
        const glm::vec4 tiling = vector("_MainTex", {0, 0, 1, 1});
        const UvTransform transform = UvTransform::fromUpwardV(tiling, {tiling.z, tiling.w});
        if (qstrcmp(name, "_SphereAdd") != 0)
            holder[key]["extensions"]["KHR_texture_transform"] = {{"offset", toJson(transform.offset)},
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

void putShading(const UnityMaterial& unity, Json& mtoon) {
    // 0.x blends from shade to light between N.L = shift and mix(1, shift, toony); 1.0 gives that stretch's middle
    // and half its length.
    const float from = unity.number("_ShadeShift");
    const float to = std::lerp(1.0f, from, unity.number("_ShadeToony", 0.9f));
    mtoon["shadingShiftFactor"] = toJson(-0.5f * (from + to));
    mtoon["shadingToonyFactor"] = toJson(1.0f - 0.5f * (to - from));
    mtoon["shadeColorFactor"] = toJson(unity.color("_ShadeColor", {0.97f, 0.81f, 0.86f}));
    unity.putTexture(mtoon, "shadeMultiplyTexture", "_ShadeTexture");
    mtoon["giEqualizationFactor"] = toJson(1.0f - unity.number("_IndirectLightIntensity", 0.1f));

    unity.putTexture(mtoon, "matcapTexture", "_SphereAdd");
    unity.putTexture(mtoon, "rimMultiplyTexture", "_RimTexture");
    mtoon["parametricRimColorFactor"] = toJson(unity.color("_RimColor"));
    mtoon["parametricRimFresnelPowerFactor"] = toJson(std::max(unity.number("_RimFresnelPower", 1.0f), 0.0f));
    mtoon["parametricRimLiftFactor"] = toJson(unity.number("_RimLift"));
    mtoon["rimLightingMixFactor"] = toJson(unity.number("_RimLightingMix"));

    unity.putTexture(mtoon, "uvAnimationMaskTexture", "_UvAnimMaskTexture");
    mtoon["uvAnimationScrollXSpeedFactor"] = toJson(unity.number("_UvAnimScrollX"));
    mtoon["uvAnimationScrollYSpeedFactor"] = toJson(0.0f - unity.number("_UvAnimScrollY"));
    mtoon["uvAnimationRotationSpeedFactor"] = toJson(glm::two_pi<float>() * unity.number("_UvAnimRotation"));
}

void putOutline(const UnityMaterial& unity, Json& mtoon) {
    const float mode = unity.number("_OutlineWidthMode");
    mtoon["outlineWidthMode"] = mode == 1.0f ? "worldCoordinates" : mode == 2.0f ? "screenCoordinates" : "none";
    // Centimetres, or 1/200 of the picture's height, which is 1/100 of the half that builtin:mtoon measures in.
    mtoon["outlineWidthFactor"] = toJson(std::max(unity.number("_OutlineWidth"), 0.0f) / 100.0f);
    unity.putTexture(mtoon, "outlineWidthMultiplyTexture", "_OutlineWidthTexture");
    mtoon["outlineColorFactor"] = toJson(unity.color("_OutlineColor"));
    mtoon["outlineLightingMixFactor"] =
        toJson(unity.number("_OutlineColorMode") == 1.0f ? unity.number("_OutlineLightingMix", 1.0f) : 0.0f);
}

Json upgraded(const UnityMaterial& unity, const JsonReader& core, int queueOffset) {
    Json json{{"name", core.get<QString>("name")}};
    Json& base = json["pbrMetallicRoughness"];
    base["baseColorFactor"] =
        toJson(glm::vec4(unity.color("_Color", glm::vec3(1.0f)), unity.vector("_Color", glm::vec4(1.0f)).a));
    unity.putTexture(base, "baseColorTexture", "_MainTex");
    Json mtoon{{"transparentWithZWrite", unity.blendsWithDepth()}, {"renderQueueOffsetNumber", queueOffset}};
    if (unity.isUnlit()) {
        mtoon["shadeColorFactor"] = base["baseColorFactor"];
        unity.putTexture(mtoon, "shadeMultiplyTexture", "_MainTex");
    } else {
        putShading(unity, mtoon);
        putOutline(unity, mtoon);
        unity.putTexture(json, "normalTexture", "_BumpMap");
        if (json.contains("normalTexture"))
            json["normalTexture"]["scale"] = toJson(unity.number("_BumpScale", 1.0f));
        unity.putTexture(json, "emissiveTexture", "_EmissionMap");
        const glm::vec3 emission = unity.color("_EmissionColor");
        const float strength = std::max({emission.r, emission.g, emission.b, 1.0f});
        json["emissiveFactor"] = toJson(emission / strength);
        if (strength > 1.0f)
            json["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = toJson(strength);
    }
    json["alphaMode"] = unity.blends() ? "BLEND" : unity.clips() ? "MASK" : "OPAQUE";
    if (unity.clips())
        json["alphaCutoff"] = toJson(unity.number("_Cutoff", 0.5f));
    json["doubleSided"] = unity.isMtoon() ? unity.number("_CullMode", 2.0f) != 2.0f : core.get<bool>("doubleSided");
    json["extensions"][mtoonExtension] = std::move(mtoon);
    return json;
}

/// 1.0 has ten places for each kind of blending, so only the order of the queues carries over.
int queueOffsetOf(const UnityMaterial& material, const std::vector<UnityMaterial>& all) {
    std::set<int> beyond;
    for (const UnityMaterial& other : all)
        if (material.blends() && other.blends() && other.blendsWithDepth() == material.blendsWithDepth() &&
            (material.blendsWithDepth() ? other.queue() < material.queue() : other.queue() > material.queue()))
            beyond.insert(other.queue());
    return std::min(int(beyond.size()), 9) * (material.blendsWithDepth() ? 1 : -1);
}

/// Before 0.107, UniVRM wrote the emission of other materials in Unity's gamma space.
void linearizeEmission(const JsonReader& core, Json& json) {
    if (const auto factor = core.find("emissiveFactor"))
        json["emissiveFactor"] = toJson(Color{factor->as<glm::vec3>()}.linear());
    for (const auto& [extension, key] : emissiveStrengthPlaces)
        if (const auto strength = core.find({"extensions", extension, key}))
            json["extensions"][extension][key] = toJson(std::pow(std::max(strength->as<float>(), 0.0f), 2.2f));
}

} // namespace

void upgradeVrm0Materials(GltfFile& file) {
    const JsonReader vrm = file.reader()["extensions"]["VRM"];
    const auto exporter = vrm.get<QString>("exporterVersion");
    const bool hasGammaEmission =
        exporter.startsWith("UniVRM-") && QVersionNumber::fromString(exporter.section('-', 1)) < QVersionNumber(0, 107);
    std::vector<UnityMaterial> all;
    for (const JsonReader& entry : vrm.items("materialProperties"))
        all.emplace_back(entry);
    const std::vector<JsonReader> cores = file.reader().items("materials");
    for (size_t i = 0; i < std::min(all.size(), cores.size()); ++i) {
        if (all[i].isMtoon() || all[i].isUnlit())
            file.json()["materials"][i] = upgraded(all[i], cores[i], queueOffsetOf(all[i], all));
        else if (hasGammaEmission)
            linearizeEmission(cores[i], file.json()["materials"][i]);
    }
}

glm::vec3 linearVrm0Color(const QString& property, glm::vec3 stored) {
    // Unity stores the rim as linear too, but three-vrm, which builtin:mtoon is held to, reads it as sRGB.
    return property == "_EmissionColor" ? stored : Color{stored}.linear();
}

} // namespace toon
