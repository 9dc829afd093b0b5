#include "core/document/look/look.h"

#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/base/versioned_file.h"
#include "core/document/look/lighting_json.h"
#include "core/document/look/motion_json.h"

namespace toon {
namespace {

constexpr FileFormat format{"toonlook", 1};

Camera readCamera(const JsonReader& reader) {
    reader.allowOnly({"eye", "target", "fov", "orthographic"});
    const Camera camera{reader["eye"].as<glm::vec3>(), reader["target"].as<glm::vec3>(),
                        reader.numberWithin("fov", 1.0f, 170.0f, Camera().fovDegrees),
                        reader.get<bool>("orthographic")};
    if (!(glm::distance(camera.eye, camera.target) > 0.0f))
        reader.fail("the eye and the target cannot be in the same place");
    return camera;
}

ExportDestination readDestination(const JsonReader& reader) {
    reader.allowOnly({"folder", "onSave"});
    const QString folder = reader["folder"].reference();
    if (folder.isEmpty() || isBuiltin(folder))
        reader["folder"].fail("expected a folder");
    return {folder, reader.get<bool>("onSave")};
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
    if (const auto effects = root.find("effects"))
        look.lighting.effects = readEffects(*effects);
    if (const auto head = root.find("head"))
        look.head = readHead(*head);
    if (const auto camera = root.find("camera"))
        look.camera = readCamera(*camera);
    if (const auto placement = root.find("placement"))
        look.placement = readPlacement(*placement);
    if (const auto pose = root.find("pose"))
        look.pose = readPose(*pose);
    if (const auto physics = root.find("physics"))
        look.physics = readPhysics(*physics);
    if (const auto exports = root.find("exports"))
        for (const auto& [target, destination] : exports->members())
            look.exports[target] = readDestination(destination);
    look.unreadMembers = root.membersOtherThan({format.name, "model", "placement", "pose", "physics", "head",
                                                "materials", "lighting", "effects", "camera", "exports"});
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
    if (look.head)
        json["head"] = headToJson(*look.head);
    json["lighting"] = lightingToJson(look.lighting, folder);
    if (const Json effects = effectsToJson(look.lighting.effects); !effects.is_null())
        json["effects"] = effects;
    if (look.camera) {
        json["camera"] = {{"eye", toJson(look.camera->eye)},
                          {"target", toJson(look.camera->target)},
                          {"fov", toJson(look.camera->fovDegrees)}};
        if (look.camera->isOrthographic)
            json["camera"]["orthographic"] = true;
    }
    for (const auto& [target, destination] : look.exports) {
        Json& entry = json["exports"][target.toStdString()];
        entry["folder"] = relativeReference(destination.folder, folder);
        if (destination.isOnSave)
            entry["onSave"] = true;
    }
    appendMembers(json, look.unreadMembers);
    return json;
}

} // namespace toon
