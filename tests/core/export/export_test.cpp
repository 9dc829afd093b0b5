#include "core/assets/gltf/gltf_file.h"
#include "core/assets/model_loader.h"
#include "core/base/lookup.h"
#include "core/document/export_source.h"
#include "core/material/graph_edits.h"
#include "core/material/material_file.h"
#include "core/material/validation.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

ExportPlan planOf(const QString& input, const QString& target) {
    return planExport(exportSourceOf(Document(openContents(input, "builtin:cube"))),
                      *findBy(exportTargets(), &ExportTarget::id, target));
}

QByteArray bytesOf(const ExportPlan& plan, const QString& path) {
    const PlannedFile* file = findBy(plan.files, &PlannedFile::path, path);
    return file ? file->bytes : QByteArray();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void godotGetsNamedParametersAndAnOutlinePass() {
        const Folder folder;
        const ExportPlan plan = planOf(
            folder.writeInstance("hero.toonmat", "builtin:mtoon", "'litColor': '#ff0033', 'outline': true"), "godot");
        QCOMPARE(textOf(plan.report), "");
        const QString tres = bytesOf(plan, "hero.tres");
        VERIFY_CONTAINS(tres, "shader_parameter/lit_color = Color(1.0, 0.0, 0.2, 1.0)");
        VERIFY_CONTAINS(tres, "next_pass = SubResource");
        QVERIFY(!tres.contains("Texture") && !tres.contains("res://"));
        VERIFY_CONTAINS(bytesOf(plan, "hero-outline.gdshader"), "cull_front");
        VERIFY_CONTAINS(bytesOf(plan, "hero.gdshader"), "SPECULAR_LIGHT +=");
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

    void namesStayTextInGodot() {
        const Folder folder;
        const ExportPlan plan = planOf(
            folder.writeSquares("a.gltf", "{'name': '../x\\'\\n[node]'}, {'name': 'Skin'}, {'name': 'skin'}"), "godot");
        VERIFY_CONTAINS(bytesOf(plan, "__x__[node].tres"), "resource_name = \"../x\\\"\\n[node]\"");
        QVERIFY(!bytesOf(plan, "skin-2.tres").isEmpty());

        const ExportPlan odd =
            planOf(folder.writeJson("b.toonmat", singleNodeMaterial("color", "result",
                                                                    "'value': {'parameter': 'a; } void light() {'}")),
                   "godot");
        VERIFY_CONTAINS(bytesOf(odd, "b.gdshader"), "uniform vec3 a_void_light :");
    }

    void aPlacedModelKeepsItsRigAndItsPhysicalMaterial() {
        const Folder folder;
        folder.writeImage("a.png", Qt::red);
        armSketch()
            .with("'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}], 'materials': [{'occlusionTexture': "
                  "{'index': 0, 'texCoord': 1}, 'pbrMetallicRoughness': {'roughnessFactor': 0.25}}]")
            .write(folder);
        const ExportPlan plan =
            planOf(folder.writeJson("a.toonlook",
                                    "{'toonlook': 1, 'model': 'model.glb', 'placement': {'up': '+x', 'scale': 2}}"),
                   "gltf");
        QCOMPARE(textOf(plan.report), "");
        const auto model = loadModel(folder.write("a.glb", bytesOf(plan, "a.glb")));
        COMPARE_NEAR(verticesAt(model, {}, {}, {"bend", 1.0})[5].position, glm::vec3(-2.2f, -2, 0), 1e-5f);
        QCOMPARE(describedBy(*model).parameter<float>("roughness"), 0.25f);
        QCOMPARE(describedBy(*model).parameter<float>("metallic"), 1.0f);
        QVERIFY(describedBy(*model).parameter<TextureRef>("occlusionMap")->usesSecondUvs);
    }

    void everyMtoonValueSurvivesGltf() {
        const Folder folder;
        folder.writeImage("a.png", Qt::red);
        const QString source = folder.writeInstance(
            "m.toonmat", "builtin:mtoon",
            "'litColor': '#e08040', 'shadeColor': '#403080', 'opacity': 0.75, 'alphaMode': 'blend', 'depthWrite': "
            "true, 'queueOffset': -3, "
            "'doubleSided': true, 'shadingToony': 0.3, 'shadingShift': 0.2, 'shadingShiftMap': 'a.png', "
            "'shadingShiftScale': 0.5, "
            "'giEqualization': 0.4, 'normalMap': 'a.png', 'normalStrength': 0.7, 'rim': true, 'rimColor': '#102030', "
            "'rimPower': 2, "
            "'rimLift': 0.1, 'rimLighting': 0.6, 'rimMap': 'a.png', 'matcapMap': 'a.png', 'matcapColor': '#aabbcc', "
            "'emission': true, "
            "'emissionColor': '#332211', 'emissionIntensity': 4, 'emissionMap': 'a.png', 'outline': true, "
            "'outlineUnits': 'screen', "
            "'outlineWidth': 0.02, 'outlineColor': '#010203', 'outlineLighting': 0.5, 'outlineWidthMap': 'a.png', "
            "'uvAnimation': true, "
            "'uvScroll': [0.5, -1], 'uvSpin': 2, 'uvAnimationMask': 'a.png', 'shadeMap': 'a.png', "
            "'baseMap': {'image': 'a.png', 'wrapV': 'mirror', 'mipmaps': 'none', 'offset': [0.5, 0], 'rotation': 1}");
        const ExportPlan plan = planOf(source, "gltf");
        QCOMPARE(textOf(plan.report), "");
        const ResolvedMaterial before = resolveFile(source);
        const ResolvedMaterial after = MaterialResolver().resolve(
            loadModel(folder.write("m.glb", bytesOf(plan, "m.glb")))->slots[0].described, {});
        for (const QString& name : parameterNames(before.graph)) {
            const auto bound = *before.findParameter(name);
            Value value = after.value(*bound.node, *bound.pin);
            if (auto* texture = std::get_if<TextureRef>(&value);
                texture && texture->embedded && *texture->embedded == folder.read("a.png")) {
                texture->embedded.reset();
                texture->path = folder.path("a.png");
            }
            QVERIFY2(value == before.value(*bound.node, *bound.pin), qPrintable(name));
        }
    }

    void otherMaterialsAreFittedAndTheLossIsTold() {
        const Folder folder;
        const ExportPlan plan =
            planOf(folder.writeInstance("m.toonmat", "builtin:two-tone",
                                        "'shadeColor': '#0000ff', 'threshold': 0.25, 'highlight': true"),
                   "gltf");
        VERIFY_CONTAINS(textOf(plan.report), "\"Highlight\" does not convert");
        const JsonReader mtoon = GltfFile::read(folder.write("m.glb", bytesOf(plan, "m.glb")))
                                     .reader()["materials"]
                                     .at(0)["extensions"]["VRMC_materials_mtoon"];
        QCOMPARE(mtoon["shadeColorFactor"].as<glm::vec3>(), glm::vec3(0, 0, 1));
        QCOMPARE(mtoon["shadingShiftFactor"].as<float>(), -0.25f);
        QCOMPARE(mtoon["shadingToonyFactor"].as<float>(), 1.0f);
    }

    void aCharacterTemplateKeepsItsColoursInMtoon() {
        const Folder folder;
        const QString material = folder.writeInstance(
            "coat.toonmat", "builtin:character-body",
            "'plainColor': '#ff0080', 'rowRamp': {'rows': [{'warm': [{'position': 0, 'color': '#0000ff', "
            "'interpolation': 'constant'}, {'position': 0.875, 'color': '#ffffff'}]}]}");
        const ResolvedMaterial fitted =
            describedBy(*loadModel(folder.write("coat.glb", bytesOf(planOf(material, "gltf"), "coat.glb"))));
        QCOMPARE(fitted.parameter<Color>("litColor")->hex(), "#ff0080");
        QCOMPARE(fitted.parameter<Color>("shadeColor")->hex(), "#000080");
    }

    void aVrmStaysAVrmWithItsThumbnail() {
        const Folder folder;
        const QByteArray png = readFile(folder.writeImage("t.png", Qt::red));
        const QString source = folder.writeSquares(
            "a.gltf", "{'name': 'a'}",
            "'images': [{'uri': 'unused.png'}, {'uri': 'data:image/png;base64," + png.toBase64() +
                "'}], 'extensions': {'VRMC_vrm': {'meta': {'authors': ['A'], 'thumbnailImage': 1}}}, ");
        const GltfFile file = GltfFile::read(folder.write("out.vrm", bytesOf(planOf(source, "gltf"), "a.vrm")));
        const JsonReader meta = file.reader()["extensions"]["VRMC_vrm"]["meta"];
        QCOMPARE(meta["authors"].at(0).as<QString>(), "A");
        QCOMPARE(file.embeddedImage(file.reader()["images"].at(meta["thumbnailImage"].as<int>())), png);
    }

    void aFileThatIsNoImageIsNotCarriedOff() {
        const Folder folder;
        folder.write("secret.png", "not an image");
        for (const char* target : {"godot", "gltf"})
            VERIFY_CONTAINS(
                textOf(planOf(folder.writeInstance("m.toonmat", "builtin:mtoon", "'baseMap': 'secret.png'"), target)
                           .report),
                "error: texture");
    }

    void onlyOurOwnFilesCountAsReplaceable() {
        const Folder folder;
        writeExport(planOf(folder.writeInstance("m.toonmat", "builtin:two-tone"), "godot"), folder.path("out"));
        const ExportPlan changed = planOf(folder.writeInstance("m.toonmat", "builtin:ramp"), "godot");
        QVERIFY(foreignFiles(changed, folder.path("out")).isEmpty());
        folder.write("out/m.gdshader", "// edited by hand");
        QCOMPARE(foreignFiles(changed, folder.path("out")), QStringList{folder.path("out/m.gdshader")});
    }
};

TOON_SUITE(ExportTest)
#include "export_test.moc"
