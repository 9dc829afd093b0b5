#include "core/document/look/lighting_json.h"

#include "core/base/json.h"
#include "core/base/paths.h"

namespace toon {
namespace {

constexpr float farthest = 1e6f;
const QStringList toneMappingNames{"none", "neutral", "filmic"};

glm::vec3 readDirection(const JsonReader& reader, const char* key, glm::vec3 fallback) {
    const glm::vec3 direction = reader.get(key, fallback);
    if (!(glm::length(direction) > 1e-6f))
        reader[key].fail("a direction cannot be zero");
    return direction;
}

Light readLight(const JsonReader& reader) {
    reader.allowOnly({"direction", "position", "color", "strength", "range", "aim", "innerAngle", "outerAngle"});
    Light light;
    light.kind = reader.find("aim") ? Light::Spot : reader.find("position") ? Light::Point : Light::Directional;
    light.place = light.kind == Light::Directional ? readDirection(reader, "direction", light.place)
                                                   : reader["position"].as<glm::vec3>();
    light.color = reader.get("color", light.color);
    light.strength = reader.numberWithin("strength", 0.0f, farthest, light.strength);
    light.range = reader.numberWithin("range", 0.001f, farthest, light.range);
    light.aim = readDirection(reader, "aim", light.aim);
    light.innerAngle = reader.numberWithin("innerAngle", 0.0f, 90.0f, light.innerAngle);
    light.outerAngle = reader.numberWithin("outerAngle", 0.0f, 90.0f, light.outerAngle);
    return light;
}

Json lightToJson(const Light& light) {
    Json json{{light.kind == Light::Directional ? "direction" : "position", toJson(light.place)},
              {"color", toJson(light.color)},
              {"strength", toJson(light.strength)}};
    if (light.kind != Light::Directional)
        json["range"] = toJson(light.range);
    if (light.kind == Light::Spot)
        json.update({{"aim", toJson(light.aim)},
                     {"innerAngle", toJson(light.innerAngle)},
                     {"outerAngle", toJson(light.outerAngle)}});
    return json;
}

/// Calls `visit(effect name, effect, member name, member, limits)` for each setting but the switches.
template <typename Effects, typename Visit>
void forEachSetting(Effects& effects, Visit visit) {
    const glm::vec2 positive(0.0f, farthest);
    visit("fog", effects.fog, "color", &Fog::color, positive);
    visit("fog", effects.fog, "start", &Fog::start, positive);
    visit("fog", effects.fog, "end", &Fog::end, positive);
    visit("bloom", effects.bloom, "threshold", &Bloom::threshold, positive);
    visit("bloom", effects.bloom, "intensity", &Bloom::intensity, positive);
    visit("lines", effects.lines, "color", &ScreenLines::color, positive);
    visit("lines", effects.lines, "width", &ScreenLines::width, glm::vec2(0.0f, 100.0f));
    visit("lines", effects.lines, "depthStep", &ScreenLines::depthStep, positive);
    visit("lines", effects.lines, "creaseAngle", &ScreenLines::creaseAngle, glm::vec2(0.0f, 180.0f));
    visit("lines", effects.lines, "materials", &ScreenLines::partsMaterials, positive);
    visit("occlusion", effects.occlusion, "radius", &ScreenOcclusion::radius, glm::vec2(0.001f, farthest));
    visit("occlusion", effects.occlusion, "strength", &ScreenOcclusion::strength, glm::vec2(0.0f, 1.0f));
}

} // namespace

Lighting readLighting(const JsonReader& reader) {
    reader.allowOnly({"sun", "extraLights", "shadows", "shadowBlur", "sky", "horizon", "ground", "panorama",
                      "panoramaStrength", "background"});
    Lighting lighting;
    if (const auto sun = reader.find("sun")) {
        sun->allowOnly({"direction", "color", "strength"});
        lighting.sun = readLight(*sun);
    }
    for (const JsonReader& light : reader.items("extraLights"))
        lighting.extraLights.push_back(readLight(light));
    if (lighting.extraLights.size() > Lighting::mostExtraLights)
        reader["extraLights"].fail(QString("there are more than the limit of %1").arg(Lighting::mostExtraLights));
    lighting.castsShadows = reader.get("shadows", lighting.castsShadows);
    lighting.shadowBlur = reader.numberWithin("shadowBlur", 0.0f, 1.0f, lighting.shadowBlur);
    lighting.sky = reader.get("sky", lighting.sky);
    if (const auto horizon = reader.find("horizon"))
        lighting.horizon = horizon->as<Color>();
    lighting.ground = reader.get("ground", lighting.ground);
    if (const auto panorama = reader.find("panorama"))
        lighting.panorama = panorama->reference();
    lighting.panoramaStrength = reader.numberWithin("panoramaStrength", 0.0f, farthest, lighting.panoramaStrength);
    lighting.background = reader.get("background", lighting.background);
    return lighting;
}

Json lightingToJson(const Lighting& lighting, const QString& folder) {
    Json json{{"sun", lightToJson(lighting.sun)}};
    for (const Light& light : lighting.extraLights)
        json["extraLights"].push_back(lightToJson(light));
    json["shadows"] = lighting.castsShadows;
    if (lighting.shadowBlur != 0.0f)
        json["shadowBlur"] = toJson(lighting.shadowBlur);
    json["sky"] = toJson(lighting.sky);
    if (lighting.horizon)
        json["horizon"] = toJson(*lighting.horizon);
    json["ground"] = toJson(lighting.ground);
    if (!lighting.panorama.isEmpty())
        json["panorama"] = relativeReference(lighting.panorama, folder);
    if (lighting.panoramaStrength != Lighting().panoramaStrength)
        json["panoramaStrength"] = toJson(lighting.panoramaStrength);
    json["background"] = toJson(lighting.background);
    return json;
}

PostEffects readEffects(const JsonReader& reader) {
    PostEffects effects;
    std::map<QString, QStringList> known;
    forEachSetting(effects, [&](const char* name, auto& effect, const char* key, auto member, glm::vec2 limits) {
        known[name] << key;
        const std::optional<JsonReader> given = reader.find(name);
        if (!given)
            return;
        effect.isOn = given->get("enabled", true);
        if constexpr (std::is_same_v<decltype(effect.*member), float&>)
            effect.*member = given->numberWithin(key, limits.x, limits.y, effect.*member);
        else
            effect.*member = given->get(key, effect.*member);
    });
    QStringList names{"toneMapping"};
    for (const auto& [name, keys] : known) {
        names << name;
        if (const auto given = reader.find(qPrintable(name)))
            given->allowOnly(keys + QStringList{"enabled"});
    }
    reader.allowOnly(names);
    effects.toneMapping = reader.choice("toneMapping", toneMappingNames, effects.toneMapping);
    return effects;
}

Json effectsToJson(const PostEffects& effects) {
    Json json;
    forEachSetting(
        effects, [&]<typename Effect>(const char* name, const Effect& effect, const char* key, auto member, glm::vec2) {
            if (effect == Effect())
                return;
            if (!effect.isOn)
                json[name]["enabled"] = false;
            if constexpr (std::is_same_v<decltype(effect.*member), const bool&>)
                json[name][key] = effect.*member;
            else
                json[name][key] = toJson(effect.*member);
        });
    if (effects.toneMapping != ToneMapping::None)
        json["toneMapping"] = toneMappingNames[int(effects.toneMapping)];
    return json;
}

HeadFrame readHead(const JsonReader& reader) {
    reader.allowOnly({"bone", "center", "radius", "forward", "up"});
    HeadFrame head{reader.get<QString>("bone"), reader["center"].as<glm::vec3>()};
    head.radius = reader.numberWithin("radius", 1e-4f, farthest, head.radius);
    head.forward = readDirection(reader, "forward", head.forward);
    head.up = readDirection(reader, "up", head.up);
    if (!(glm::length(glm::cross(glm::normalize(head.forward), glm::normalize(head.up))) > 1e-3f))
        reader.fail("forward and up cannot lie along one line");
    return head;
}

Json headToJson(const HeadFrame& head) {
    Json json = head.bone.isEmpty() ? Json::object() : Json{{"bone", head.bone}};
    json.update({{"center", toJson(head.center)},
                 {"radius", toJson(head.radius)},
                 {"forward", toJson(head.forward)},
                 {"up", toJson(head.up)}});
    return json;
}

} // namespace toon
