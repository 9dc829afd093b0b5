#include "core/assets/gltf/gltf_accessor.h"
#include "core/assets/gltf/gltf_file.h"
#include "core/base/lookup.h"
#include "core/material/edits/graph_edits.h"
#include "core/material/material_file.h"
#include "tests/support/captures.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

/// Of the pass of a .tres that has this name.
int priorityOf(const QString& tres, const QString& pass) {
    return captures(tres, "resource_name = \"" + pass + "\"\nrender_priority = (-?\\d+)").value(0, "999").toInt();
}

ExportPlan planWithNode(const Folder& folder, const QString& type, const std::map<QString, Value>& settings,
                        const QString& base = "builtin:two-tone") {
    Material material = loadMaterial(base);
    const QString id = addNode(material, type, {});
    for (const auto& [pin, value] : settings)
        findBy(material.graph.nodes, &Node::id, id)->inputs[pin] = value;
    return planOf(folder.write("m.toonmat", serializeMaterial(material, {})), "godot");
}

} // namespace

class GodotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void parametersKeepTheirNamesAndTheOutlineIsTheNextPass() {
        const Folder folder;
        const ExportPlan plan = planOf(
            folder.writeInstance("hero.toonmat", "builtin:mtoon", "'litColor': '#ff0033', 'outline': true"), "godot");
        QVERIFY(!findBy(plan.losses, &Loss::kind, Loss::LeftOut));
        const QString tres = bytesOf(plan, "hero.tres");
        VERIFY_CONTAINS(tres, "shader_parameter/lit_color = Color(1.0, 0.0, 0.2, 1.0)");
        VERIFY_CONTAINS(tres, "next_pass = SubResource");
        QVERIFY(!tres.contains("Texture") && !tres.contains("res://"));
        VERIFY_CONTAINS(bytesOf(plan, "passes/hero.outline.gdshader"), "cull_front");
        VERIFY_CONTAINS(bytesOf(plan, "hero.gdshader"), "SPECULAR_LIGHT +=");
    }

    void noLocalSharesAUniformsName() {
        const QString shader = bytesOf(planOf("builtin:two-tone", "godot"), "two-tone.gdshader");
        VERIFY_CONTAINS(shader, "uniform float threshold ");
        for (const QString& name : captures(shader, "uniform \\w+ (\\w+)"))
            QCOMPARE(captures(shader, "(float|vec.|sampler2D) " + name + "\\b").size(), 1);
    }

    void everyReferenceOfALookIsAFileOfIt() {
        const ExportPlan plan = planOf(sourcePath("resources/samples/wren/wren.toonlook"), "godot");
        QStringList references;
        for (const PlannedFile& file : plan.files)
            if (file.path.endsWith(".tres") || file.path.endsWith(".tscn"))
                references << captures(file.bytes, "ext_resource [^\n]* path=\"([^\"]+)");
        for (const char* needed : {"wren.tscn", "models/wren.glb", "toon_character.gd", "Hair.tres"})
            QVERIFY2(references.contains(needed), needed);
        for (const QString& path : references)
            QVERIFY2(!bytesOf(plan, path).isEmpty(), qPrintable(path));
        VERIFY_CONTAINS(bytesOf(plan, "wren.tscn"), "\"Hair\": ExtResource(");
        VERIFY_CONTAINS(bytesOf(plan, "wren.tscn"), "head_bone = \"head\"");
    }

    void theFacesPassesComeInTheOrderThatTheyDependOn() {
        const ExportPlan plan = planOf(sourcePath("resources/samples/wren/wren.toonlook"), "godot");
        const auto priority = [&](const char* material, const char* pass) {
            return priorityOf(bytesOf(plan, material + QString(".tres")), pass);
        };
        const std::vector order{priority("Hair", "outline"),      priority("Hair", "fringe-shadow"),
                                priority("Face", "under-fringe"), priority("Face", "occluder"),
                                priority("Eyes", "through-hair"), 0};
        QVERIFY(std::ranges::is_sorted(order, std::less_equal()));
        const auto stencilOf = [&](const char* file) {
            return captures(bytesOf(plan, file), "stencil_mode (.*?);").value(0);
        };
        QCOMPARE(stencilOf("Hair.gdshader"), "write, compare_always, 128");
        QCOMPARE(stencilOf("passes/Eyes.through-hair.gdshader"), "read, compare_equal, 128");
        QCOMPARE(stencilOf("passes/Hair.fringe-shadow.gdshader"), "read, write, compare_greater, 96");
        QCOMPARE(stencilOf("passes/Face.under-fringe.gdshader"), "read, compare_equal, 96");
    }

    // Reading the depth or writing ALPHA would make it transparent to Godot, and so cast no shadow.
    void aSolidSurfaceLeavesItsDepthRimToALaterPass() {
        const Folder folder;
        const ExportPlan plan = planOf(folder.writeInstance("m.toonmat", "builtin:hair"), "godot");
        const QByteArray surface = bytesOf(plan, "m.gdshader");
        QVERIFY(!surface.contains("hint_depth_texture") && !surface.contains("ALPHA ="));
        VERIFY_CONTAINS(bytesOf(plan, "passes/m.depth.gdshader"), "hint_depth_texture");
        VERIFY_CONTAINS(reportOf(plan), "\"Fringe Shadow\" (m) needs setting up");
    }

    void aMaterialForAnyMeshTakesNoInstanceUniforms() {
        for (const PlannedFile& file : planOf("builtin:prop", "godot").files)
            QVERIFY2(!file.bytes.contains("instance uniform"), qPrintable(file.path));
    }

    void stateIsKeptWhereGodotHasItAndElseReported() {
        const Folder folder;
        const ExportPlan adding = planWithNode(
            folder, "render-state", {{"destinationBlend", QString("one")}, {"depthTest", QString("always")}});
        VERIFY_CONTAINS(bytesOf(adding, "m.gdshader"), "blend_add, depth_test_disabled");
        QVERIFY(!findBy(adding.losses, &Loss::feature, "Blend mode"));
        VERIFY_CONTAINS(reportOf(planWithNode(folder, "render-state", {{"blendOperation", QString("max")}})),
                        "\"Blend mode\"");

        const ExportPlan marking =
            planWithNode(folder, "stencil", {{"stencilPass", QString("replace")}, {"stencilReference", 5.0f}});
        VERIFY_CONTAINS(bytesOf(marking, "m.gdshader"), "stencil_mode write, compare_always, 5;");
        QCOMPARE(reportOf(marking), "");
        VERIFY_CONTAINS(reportOf(planWithNode(folder, "stencil", {{"stencilPass", QString("invert")}})), "\"Stencil\"");
    }

    void aStencilNodeOnAnEyeIsNotTakenForTheEyesOwnMark() {
        const Folder folder;
        const ExportPlan plan =
            planWithNode(folder, "stencil",
                         {{"stencilPass", QString("replace")}, {"stencilReference", 4.0f}, {"stencilWriteMask", 4.0f}},
                         "builtin:eye");
        VERIFY_CONTAINS(bytesOf(plan, "m.gdshader"), "stencil_mode write, compare_always, 4;");
    }

    void anyUseOfTheHeadAsksForTheScript() {
        const Folder folder;
        folder.write("nodes/mine.glsl", constantNode("mine", "headRight").replace("color()", "color(vec3 headRight)"));
        VERIFY_CONTAINS(reportOf(planOf(folder.writeJson("m.toonmat", singleNodeMaterial("mine")), "godot")),
                        "\"Head frame\" (m) needs setting up");
    }

    void aMeshThatBendsHoldsItsTangentFrame() {
        const Folder folder;
        const ExportPlan plan = planOf(armSketch().write(folder), "godot");
        const GltfFile file = GltfFile::read(folder.write("out.glb", bytesOf(plan, "models/model.glb")));
        const JsonReader attributes = file.reader()["meshes"].at(0)["primitives"].at(0)["attributes"];
        const auto first = [&](const char* name) { return GltfAccessor(file, attributes[name]).vector(0); };
        const glm::vec4 low = first("TEXCOORD_3");
        const glm::vec4 high = first("TEXCOORD_4");
        const glm::quat frame(high.y, low.x, low.y, high.x);
        COMPARE_NEAR(frame * glm::vec3(1, 0, 0), glm::vec3(first("TANGENT")), 1e-4f);
        COMPARE_NEAR(frame * glm::vec3(0, 0, 1), glm::vec3(first("NORMAL")), 1e-4f);
        QVERIFY(frame.w * first("TANGENT").w > 0.0f);
    }

    void aLargeGraphKeepsWithinGodotsVaryings() {
        Material material = loadMaterial("builtin:two-tone");
        for (int i = 0; i < 30; ++i) {
            const Link chain = *material.graph.find("output")->link("surface");
            const QString sum = addNode(material, "add", {});
            setLink(material, {sum, "a"}, chain);
            setLink(material, {sum, "b"}, Link{addNode(material, "color", {}), "result"});
            setLink(material, {"output", "surface"}, Link{sum, "result"});
        }
        const Folder folder;
        const QByteArray shader =
            bytesOf(planOf(folder.write("m.toonmat", serializeMaterial(material, {})), "godot"), "m.gdshader");
        QVERIFY(shader.contains("void light()") && shader.count("varying ") <= 13);
    }

    void namesStayText() {
        const Folder folder;
        const ExportPlan plan = planOf(
            folder.writeSquares("a.gltf", "{'name': '../x\\'\\n[node]'}, {'name': 'Skin'}, {'name': 'skin'}"), "godot");
        VERIFY_CONTAINS(bytesOf(plan, "__x__[node].tres"), "resource_name = \"../x\\\"\\n[node]\"");
        VERIFY_CONTAINS(bytesOf(plan, "a.tscn"), "\"../x\\\"\\n[node]\": ExtResource");
        QVERIFY(!bytesOf(plan, "skin-2.tres").isEmpty());
        const ExportPlan odd =
            planOf(folder.writeJson("b.toonmat", singleNodeMaterial("color", "result",
                                                                    "'value': {'parameter': 'a; } void light() {'}")),
                   "godot");
        VERIFY_CONTAINS(bytesOf(odd, "b.gdshader"), "uniform vec3 a_void_light :");
    }
};

TOON_SUITE(GodotTest)
#include "godot_test.moc"
