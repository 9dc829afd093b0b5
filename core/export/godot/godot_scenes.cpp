#include "core/export/godot/godot_scenes.h"

#include "core/assets/model.h"
#include "core/base/paths.h"
#include "core/export/export_resource.h"
#include "core/export/godot/resource_writer.h"
#include "core/export/model/engine_model.h"
#include "core/render/sky.h"

namespace toon {

namespace {

const QString scriptFile = "toon_character.gd";

template <typename T>
QString property(const QString& name, const T& value) {
    return name + " = " + ResourceWriter::literal(value);
}

QString typed(const QString& type) {
    return "type=" + ResourceWriter::literal(type);
}

/// Cameras and lights look down their own -Z.
QString placed(glm::vec3 position, glm::vec3 aim) {
    return "transform = " + ResourceWriter::literal(Camera{position, position + aim}.axes(), position);
}

QByteArray characterScene(const ExportSource& source, const std::vector<EngineMaterial>& materials,
                          const QString& modelFile) {
    ResourceWriter writer;
    QStringList assignments;
    for (size_t slot = 0; slot < source.model->slots.size(); ++slot)
        assignments << ResourceWriter::literal(source.model->slots[slot].name) + ": " +
                           writer.addExternal("Material", materials[source.slotMaterials[slot]].stem + ".tres");
    const HeadFrame& head = source.head;
    writer.addNode("Character", typed("Node3D"),
                   {"script = " + writer.addExternal("Script", scriptFile),
                    "materials = {\n" + assignments.join(",\n") + "\n}", property("head_bone", head.bone),
                    property("head_center", head.center), property("head_radius", head.radius),
                    property("head_forward", head.forward), property("head_up", head.up),
                    property("model_center", source.model->bounds.center())});
    writer.addNode("Model", "instance=" + writer.addExternal("PackedScene", modelFile), {});
    return writer.scene();
}

void addCamera(const Camera& camera, const Bounds& bounds, ResourceWriter& writer) {
    const float distance = glm::distance(camera.eye, camera.target);
    QStringList properties{placed(camera.eye, camera.target - camera.eye), property("fov", camera.fovDegrees),
                           property("near", 0.05f * distance), property("far", 20.0f * (distance + bounds.radius()))};
    if (camera.isOrthographic)
        properties << "projection = 1" << property("size", camera.heightAtTarget());
    writer.addNode("Camera", typed("Camera3D"), properties);
}

void addLight(const QString& name, const Light& light, QStringList properties, ResourceWriter& writer) {
    properties << property("light_color", light.color) << property("light_energy", light.strength);
    const QString prefix = light.kind == Light::Spot ? "spot" : "omni";
    if (light.kind == Light::Directional)
        properties << placed({}, -light.place);
    else
        properties << placed(light.place, light.aim) << property(prefix + "_range", light.range)
                   << property(prefix + "_attenuation", 2.0f);
    if (light.kind == Light::Spot)
        properties << property("spot_angle", light.outerAngle);
    writer.addNode(name, typed(std::array{"DirectionalLight3D", "OmniLight3D", "SpotLight3D"}[light.kind]), properties);
}

void addLighting(const Lighting& lighting, float shadowReach, ResourceWriter& writer) {
    addLight("Sun", lighting.sun,
             lighting.castsShadows
                 ? QStringList{"shadow_enabled = true", property("directional_shadow_max_distance", shadowReach)}
                 : QStringList(),
             writer);
    for (size_t i = 0; i < lighting.extraLights.size(); ++i)
        addLight("Light" + QString::number(i + 1), lighting.extraLights[i], {}, writer);
    const Color ambient = Color::fromLinear(horizonOf(lighting));
    // Both the background and the ambient light are a plain colour.
    const QString environment =
        writer.addSubResource("Environment", {"background_mode = 1", property("background_color", lighting.background),
                                              "ambient_light_source = 2", property("ambient_light_color", ambient)});
    writer.addNode("Environment", typed("WorldEnvironment"), {"environment = " + environment});
}

QByteArray demoScene(const ExportSource& source, const QString& shownFile) {
    ResourceWriter writer;
    writer.addNode("Demo", typed("Node3D"), {});
    if (source.isLook)
        writer.addNode("Character", "instance=" + writer.addExternal("PackedScene", shownFile), {});
    else
        writer.addNode("Sphere", typed("MeshInstance3D"),
                       {"material_override = " + writer.addExternal("Material", shownFile),
                        "mesh = " + writer.addSubResource("SphereMesh", {})});
    const Bounds& bounds = source.model->bounds;
    Camera camera;
    if (source.isLook)
        camera.frame(bounds, 16.0f / 9.0f);
    if (source.isLook && source.camera)
        camera = *source.camera;
    addCamera(camera, bounds, writer);
    Lighting lighting = source.lighting;
    lighting.castsShadows &= source.isLook; // A sphere has nothing to cast one on.
    addLighting(lighting, 2.0f * (glm::distance(camera.eye, camera.target) + bounds.radius()), writer);
    return writer.scene();
}

} // namespace

void planGodotScenes(const ExportSource& source, const std::vector<EngineMaterial>& materials, ExportPlan& plan) {
    const QString stem = FileNamer().claim(source.name);
    plan.files.push_back({scriptFile, exportResource("godot/" + scriptFile)});
    if (source.isLook) {
        const QString modelFile = "models/" + stem + ".glb";
        plan.files.push_back({modelFile, engineModel(source, plan, UvSets::WithRestFrames).toGlb()});
        plan.files.push_back({modelFile + ".import", exportResource("godot/model.import"), true});
        plan.files.push_back({stem + ".tscn", characterScene(source, materials, modelFile)});
    }
    plan.files.push_back(
        {stem + "-demo.tscn", demoScene(source, source.isLook ? stem + ".tscn" : materials.front().stem + ".tres")});
}

} // namespace toon
