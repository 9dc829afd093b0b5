#include "core/document/look/motion_json.h"

#include "core/base/json.h"

namespace toon {
namespace {

std::vector<std::pair<QString, JsonReader>> entriesOf(const JsonReader& reader, const char* key) {
    const auto object = reader.find(key);
    return object ? object->members() : std::vector<std::pair<QString, JsonReader>>();
}

SpringSettings readSpringSettings(const JsonReader& reader) {
    reader.allowOnly({"stiffness", "drag", "gravity", "radius"});
    const SpringSettings usual;
    return {reader.numberWithin("stiffness", 0.0f, Physics::strongest, usual.stiffness),
            reader.numberWithin("drag", 0.0f, 1.0f, usual.drag),
            reader.numberWithin("gravity", 0.0f, Physics::strongest, usual.gravity),
            reader.numberWithin("radius", 0.0f, Physics::strongest, usual.radius)};
}

} // namespace

Placement readPlacement(const JsonReader& reader) {
    reader.allowOnly({"up", "forward", "scale"});
    Placement placement = Placement::standingOn(reader.choice("up", axisNames, Placement().up));
    placement.forward = reader.choice("forward", axisNames, placement.forward);
    placement.scale = reader.numberWithin("scale", Placement::leastScale, Placement::mostScale, 1.0f);
    if (!placement.isValid())
        reader.fail("up and forward cannot lie on the same axis");
    return placement;
}

Pose readPose(const JsonReader& reader) {
    reader.allowOnly({"expressions", "bones"});
    Pose pose;
    for (const auto& [name, weight] : entriesOf(reader, "expressions"))
        pose.expressions[name] = std::clamp(weight.as<float>(), -Pose::mostWeight, Pose::mostWeight);
    for (const auto& [name, degrees] : entriesOf(reader, "bones"))
        pose.turns[name] = degrees.as<glm::vec3>();
    return pose;
}

Physics readPhysics(const JsonReader& reader) {
    reader.allowOnly({"enabled", "wind", "gravity", "chains"});
    Physics physics{reader.get("enabled", true), reader.get("wind", glm::vec3(0.0f)),
                    reader.numberWithin("gravity", 0.0f, Physics::strongest, 0.0f)};
    if (!(glm::length(physics.wind) <= 2.0f * Physics::strongest))
        reader["wind"].fail(QString("is stronger than the limit of %1 m/s").arg(Physics::strongest));
    for (const auto& [bone, settings] : entriesOf(reader, "chains"))
        physics.chains[bone] = readSpringSettings(settings);
    return physics;
}

Json placementToJson(const Placement& placement) {
    if (placement == Placement())
        return nullptr;
    return {{"up", axisNames[int(placement.up)]},
            {"forward", axisNames[int(placement.forward)]},
            {"scale", toJson(placement.scale)}};
}

Json poseToJson(const Pose& pose) {
    Json json;
    for (const auto& [name, weight] : pose.expressions)
        json["expressions"][name.toStdString()] = toJson(weight);
    for (const auto& [name, degrees] : pose.turns)
        json["bones"][name.toStdString()] = toJson(degrees);
    return json;
}

Json physicsToJson(const Physics& physics) {
    Json json;
    if (!physics.isOn)
        json["enabled"] = false;
    if (physics.wind != glm::vec3(0.0f))
        json["wind"] = toJson(physics.wind);
    if (physics.gravity != 0.0f)
        json["gravity"] = toJson(physics.gravity);
    for (const auto& [bone, settings] : physics.chains)
        json["chains"][bone.toStdString()] = {{"stiffness", toJson(settings.stiffness)},
                                              {"drag", toJson(settings.drag)},
                                              {"gravity", toJson(settings.gravity)},
                                              {"radius", toJson(settings.radius)}};
    return json;
}

} // namespace toon
