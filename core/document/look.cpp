#include "core/document/look.h"

#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/document/motion_json.h"

namespace toon {
namespace {

constexpr FileFormat format{"toonlook", 1};
constexpr float farthest = 1e6f;

Light readLight(const JsonReader& reader) {
    reader.allowOnly({"direction", "position", "color", "strength", "range"});
    Light light;
    light.kind = reader.find("position") ? Light::Point : Light::Directional;
    light.place = reader.get(light.kind == Light::Point ? "position" : "direction", light.place);
    if (light.kind == Light::Directional && !(glm::length(light.place) > 1e-6f))
        reader["direction"].fail("a direction cannot be zero");
    light.color = reader.get("color", light.color);
    light.strength = reader.numberWithin("strength", 0.0f, farthest, light.strength);
    light.range = reader.numberWithin("range", 0.001f, farthest, light.range);
    return light;
}

Json lightToJson(const Light& light) {
    Json json{{light.kind == Light::Point ? "position" : "direction", toJson(light.place)},
              {"color", toJson(light.color)},
              {"strength", toJson(light.strength)}};
    if (light.kind == Light::Point)
        json["range"] = toJson(light.range);
    return json;
}

Lighting readLighting(const JsonReader& reader) {
    reader.allowOnly({"sun", "extraLights", "shadows", "sky", "ground", "background"});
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
    lighting.sky = reader.get("sky", lighting.sky);
    lighting.ground = reader.get("ground", lighting.ground);
    lighting.background = reader.get("background", lighting.background);
    return lighting;
}

Json lightingToJson(const Lighting& lighting) {
    Json json{{"sun", lightToJson(lighting.sun)}};
    for (const Light& light : lighting.extraLights)
        json["extraLights"].push_back(lightToJson(light));
    json["shadows"] = lighting.castsShadows;
    json["sky"] = toJson(lighting.sky);
    json["ground"] = toJson(lighting.ground);
    json["background"] = toJson(lighting.background);
    return json;
}

Camera readCamera(const JsonReader& reader) {
    reader.allowOnly({"eye", "target", "fov", "orthographic"});
    const Camera camera{reader["eye"].as<glm::vec3>(), reader["target"].as<glm::vec3>(),
                        reader.numberWithin("fov", 1.0f, 170.0f, Camera().fovDegrees),
                        reader.get<bool>("orthographic")};
    if (!(glm::distance(camera.eye, camera.target) > 0.0f))
        reader.fail("the eye and the target cannot be in the same place");
    return camera;
}

} // namespace

bool standsFor(const QString& name, const MaterialSlot& slot, const Model& model) {
    return name == slot.name ||
           (withoutCopyNumber(name) == withoutCopyNumber(slot.name) && !findBy(model.slots, &MaterialSlot::name, name));
}

const SlotAssignment* assignmentFor(const MaterialSlot& slot, const Model& model,
                                    const std::vector<SlotAssignment>& assignments) {
    if (const SlotAssignment* own = findBy(assignments, &SlotAssignment::slot, slot.name))
        return own;
    return findBy(
        assignments, [&](const SlotAssignment& each) { return standsFor(each.slot, slot, model); }, true);
}

Look loadLook(const QString& path) {
    return readLook(readVersionedFile(path, format));
}

QByteArray serializeLook(const Look& look, const QString& path) {
    return formatJson(lookToJson(look, path));
}

Look readLook(const JsonReader& root) {
    Look look{root["model"].reference()};
    if (const auto materials = root.find("materials"))
        for (const auto& [slot, material] : materials->members())
            look.materials.push_back({slot, material.reference()});
    if (const auto lighting = root.find("lighting"))
        look.lighting = readLighting(*lighting);
    if (const auto camera = root.find("camera"))
        look.camera = readCamera(*camera);
    if (const auto placement = root.find("placement"))
        look.placement = readPlacement(*placement);
    if (const auto pose = root.find("pose"))
        look.pose = readPose(*pose);
    if (const auto physics = root.find("physics"))
        look.physics = readPhysics(*physics);
    look.unreadMembers = root.membersOtherThan(
        {format.name, "model", "placement", "pose", "physics", "materials", "lighting", "camera"});
    return look;
}

Json lookToJson(const Look& look, const QString& path) {
    const QString folder = folderOf(path);
    Json json{
        {format.name, format.version}, {"model", relativeReference(look.model, folder)}, {"materials", Json::object()}};
    for (const SlotAssignment& assignment : look.materials)
        json["materials"][assignment.slot.toStdString()] = relativeReference(assignment.material, folder);
    for (const auto& [key, member] :
         {std::pair("placement", placementToJson(look.placement)), std::pair("pose", poseToJson(look.pose)),
          std::pair("physics", physicsToJson(look.physics))})
        if (!member.is_null())
            json[key] = member;
    json["lighting"] = lightingToJson(look.lighting);
    if (look.camera) {
        json["camera"] = {{"eye", toJson(look.camera->eye)},
                          {"target", toJson(look.camera->target)},
                          {"fov", toJson(look.camera->fovDegrees)}};
        if (look.camera->isOrthographic)
            json["camera"]["orthographic"] = true;
    }
    appendMembers(json, look.unreadMembers);
    return json;
}

} // namespace toon
