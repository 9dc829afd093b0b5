#include "core/assets/gltf/gltf_file.h"
#include "core/assets/image.h"
#include "core/assets/model_loader.h"
#include "core/material/validation.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/model_fixtures.h"

#include <ImfRgbaFile.h>
#include <QFloat16> // QCOMPARE asks whether a Json converts to one.
#include <QtEndian>

using namespace toon;
using namespace toon::test;

namespace {

GltfFile exportOf(const QString& input) {
    return GltfFile::parse(planOf(input, "gltf").files.at(0).bytes, "export.glb");
}

Json jsonOf(QByteArray text) {
    return Json::parse(text.replace('\'', '"').toStdString());
}

/// A look of the model "model.vrm" that gives its material "skin" this one.
QString lookWith(const Folder& folder, const QByteArray& parent, const QByteArray& parameters,
                 const QByteArray& more = {}) {
    folder.writeInstance("skin.toonmat", parent, parameters);
    return folder.writeJson("a.toonlook",
                            "{'toonlook': 1, 'model': 'model.vrm', 'materials': {'skin': 'skin.toonmat'}" + more + '}');
}

/// Its first texture is the material's, and its second the thumbnail.
void writeVrm0(const Folder& folder, const QByteArray& more = {}) {
    folder.writeImage("old.png", Qt::red);
    folder.writeImage("thumbnail.png", Qt::green);
    folder.writeImage("new.png", Qt::blue);
    armSketch()
        .with("'textures': [{'source': 0}, {'source': 1}], 'images': [{'uri': 'old.png'}, {'uri': 'thumbnail.png'}], "
              "'extensionsUsed': ['VRM', 'KHR_materials_unlit'], 'extensions': {'VRM': {" +
              more +
              "'meta': {'licenseName': 'CC_BY', 'texture': 1}, 'humanoid': {'humanBones': [{'bone': 'hips', 'node': "
              "0}]}, 'materialProperties': [{'name': 'skin', 'shader': 'VRM/MToon', 'floatProperties': "
              "{'_ReceiveShadowRate': 0.5}, 'textureProperties': {'_MainTex': 0}}]}}")
        .write(folder, "model.vrm");
}

QByteArray imageOfTexture(const GltfFile& file, const JsonReader& index) {
    const JsonReader root = file.reader();
    return file.embeddedImage(root["images"].at(root["textures"].at(index.as<int>())["source"].as<int>()))
        .value_or(QByteArray());
}

} // namespace

class GltfExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void vertexColoursThatTheLookIgnoresDoNotTintAPlainMaterial() {
        const Folder folder;
        folder.write("a.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nusemtl skin\nf 1 2 3\n");
        const QString look =
            folder.writeJson("a.toonlook", "{'toonlook': 1, 'model': 'a.obj', 'materials': {'skin': 'skin.toonmat'}}");
        for (const bool isTinted : {false, true}) {
            folder.writeInstance("skin.toonmat", "builtin:pbr",
                                 isTinted ? "'vertexColor': true" : "'vertexColor': false");
            QCOMPARE(exportOf(look).json()["meshes"][0]["primitives"][0]["attributes"].contains("COLOR_0"), isTinted);
        }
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
        QCOMPARE(reportOf(plan), "");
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
            "true, 'queueOffset': 3, "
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
        QCOMPARE(reportOf(plan), "");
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

    void anImageOfFloatsIsEncodedForEachOfItsUses() {
        const Folder folder;
        {
            const Imf::Rgba grey(0.25f, 0.25f, 0.25f);
            Imf::RgbaOutputFile exr(qPrintable(folder.path("a.exr")), 1, 1);
            exr.setFrameBuffer(&grey, 1, 1);
            exr.writePixels(1);
        }
        const GltfFile file =
            exportOf(folder.writeInstance("m.toonmat", "builtin:mtoon", "'baseMap': 'a.exr', 'normalMap': 'a.exr'"));
        const auto texelOf = [&](const JsonReader& texture) {
            return decodeImage(imageOfTexture(file, texture["index"]), {}).pixelColor(0, 0);
        };
        const JsonReader material = file.reader()["materials"].at(0);
        COMPARE_COLOR(texelOf(material["pbrMetallicRoughness"]["baseColorTexture"]), encodeSrgb(glm::dvec3(0.25)), 1);
        COMPARE_COLOR(texelOf(material["normalTexture"]), QColor(64, 64, 64), 1);
    }

    void anUntouchedMaterialKeepsWhatToonsmithDoesNotRead() {
        const Folder folder;
        const QByteArray material = "{'name': 'a', 'extensions': {'VRMC_materials_mtoon': {'specVersion': '1.0', "
                                    "'extras': {'mine': 1}}, 'KHR_materials_sheen': {}}}";
        QCOMPARE(exportOf(folder.writeSquares("a.gltf", material)).json()["materials"][0], jsonOf(material));
    }

    void anUnlitMaterialStaysUnlitWhenItIsRecoloured() {
        const Folder folder;
        GltfFile file = exportOf(folder.writeInstance(
            "m.toonmat", "builtin:mtoon", "'litColor': '#00ff00', 'shadeColor': '#00ff00', 'skyLight': false"));
        QCOMPARE(file.json()["materials"][0]["extensions"], jsonOf("{'KHR_materials_unlit': {}}"));
    }

    void aPhysicalMaterialReadsBackAsOne() {
        const Folder folder;
        const auto model = loadModel(folder.write("a.glb", planOf("builtin:pbr", "gltf").files.at(0).bytes));
        QCOMPARE(model->slots[0].described.parent, "builtin:pbr");
    }

    void extensionsAndImagesGoWithTheMaterialThatUsedThem() {
        const Folder folder;
        folder.writeImage("a.png", Qt::red);
        GltfSketch sketch = armSketch();
        sketch.with("'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}], 'extensionsUsed': "
                    "['KHR_materials_sheen', 'KHR_mesh_quantization'], 'extensionsRequired': ['KHR_materials_sheen'], "
                    "'materials': [{'name': 'skin', 'extensions': {'KHR_materials_sheen': {'sheenColorTexture': "
                    "{'index': 0}}}}]");
        sketch.write(folder, "model.vrm");
        const QString look = lookWith(folder, "builtin:two-tone", "");
        GltfFile file = exportOf(look);
        QCOMPARE(file.json()["extensionsUsed"],
                 jsonOf("['KHR_mesh_quantization', 'KHR_materials_unlit', 'VRMC_materials_mtoon']"));
        for (const char* key : {"extensionsRequired", "textures", "images"})
            QVERIFY2(!file.json().contains(key), key);

        sketch.with("'extensions': {'ACME_decals': {'picture': 0}}").write(folder, "model.vrm");
        const GltfFile unknown = exportOf(look);
        QCOMPARE(imageOfTexture(unknown, unknown.reader()["extensions"]["ACME_decals"]["picture"]),
                 folder.read("a.png"));
    }

    void aMeshWithoutUvsGetsThoseThatItsTexturesRead() {
        const Folder folder;
        folder.writeImage("a.png", Qt::red);
        GltfSketch sketch = armSketch();
        sketch.file.json()["meshes"][0]["primitives"][0]["attributes"].erase("TEXCOORD_0");
        sketch.write(folder, "model.vrm");
        const GltfFile file = exportOf(lookWith(folder, "builtin:mtoon", "'baseMap': 'a.png'"));
        const JsonReader attributes = file.reader()["meshes"].at(0)["primitives"].at(0)["attributes"];
        QCOMPARE(file.reader()["accessors"].at(attributes["TEXCOORD_0"].as<int>())["count"].as<int>(),
                 file.reader()["accessors"].at(attributes["POSITION"].as<int>())["count"].as<int>());
    }

    void drawOrdersAreSlidIntoMtoonsRange_data() {
        QTest::addColumn<bool>("writesDepth");
        QTest::addColumn<QList<int>>("wanted");
        QTest::addColumn<QList<int>>("written");
        QTest::newRow("slid") << false << QList{2, -1} << QList{0, -3};
        QTest::newRow("closed up") << false << QList{9, -1, -2} << QList{0, -8, -9};
        QTest::newRow("with depth") << true << QList{-9, 1, 2} << QList{0, 8, 9};
        QTest::newRow("too many") << true << QList{-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
                                  << QList{0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    }

    void drawOrdersAreSlidIntoMtoonsRange() {
        QFETCH(const bool, writesDepth);
        QFETCH(const QList<int>, wanted);
        QFETCH(const QList<int>, written);
        const Folder folder;
        QByteArrayList slotList, assignments;
        for (const int offset : wanted) {
            const QByteArray name = QByteArray::number(offset);
            folder.writeInstance(name + ".toonmat", "builtin:mtoon",
                                 "'alphaMode': 'blend', 'queueOffset': " + name +
                                     (writesDepth ? ", 'depthWrite': true" : ""));
            slotList << "{'name': '" + name + "'}";
            assignments << "'" + name + "': '" + name + ".toonmat'";
        }
        folder.writeSquares("model.gltf", slotList.join(','));
        const ExportPlan plan =
            planOf(folder.writeJson("a.toonlook", "{'toonlook': 1, 'model': 'model.gltf', 'materials': {" +
                                                      assignments.join(',') + "}}"),
                   "gltf");
        GltfFile file = GltfFile::parse(bytesOf(plan, "a.glb"), {});
        QList<int> offsets;
        for (const Json& material : file.json()["materials"])
            offsets << material["extensions"]["VRMC_materials_mtoon"]["renderQueueOffsetNumber"].get<int>();
        QCOMPARE(offsets, written);
        QCOMPARE(reportOf(plan).contains("\"Draw order\""), wanted.size() > 10);
    }

    void droppedVertexColoursLeaveNoSetWithoutItsFirst() {
        const Folder folder;
        GltfSketch sketch = armSketch();
        sketch.file.json()["meshes"][0]["primitives"][0]["attributes"].update({{"COLOR_0", 1}, {"COLOR_1", 1}});
        sketch.write(folder, "model.vrm");
        GltfFile file = exportOf(lookWith(folder, "builtin:pbr", "'vertexColor': false"));
        const Json attributes = file.json()["meshes"][0]["primitives"][0]["attributes"];
        QVERIFY(attributes.contains("NORMAL") && !attributes.contains("COLOR_0") && !attributes.contains("COLOR_1"));
    }

    void anImageKeepsItsFormatOnlyWhereAnExtensionAsksForIt() {
        const Folder folder;
        // One red pixel, of 32 bits in the order RGBA.
        QByteArray dds("DDS ");
        dds.resize(132, '\0');
        for (const auto& [offset, word] : std::map<int, quint32>{{4, 124},
                                                                 {8, 0x1007},
                                                                 {12, 1},
                                                                 {16, 1},
                                                                 {76, 32},
                                                                 {80, 0x41},
                                                                 {88, 32},
                                                                 {92, 0xff},
                                                                 {96, 0xff00},
                                                                 {100, 0xff0000},
                                                                 {104, 0xff000000},
                                                                 {128, 0xff0000ff}})
            qToLittleEndian(word, dds.data() + offset);
        folder.write("a.dds", dds);
        const GltfFile file = exportOf(
            folder.writeSquares("a.gltf", "{'name': 'a', 'emissiveTexture': {'index': 0}}",
                                "'images': [{'uri': 'a.dds'}, {'uri': 'a.dds'}], "
                                "'textures': [{'source': 0, 'extensions': {'MSFT_texture_dds': {'source': 1}}}], "));
        const JsonReader images = file.reader()["images"];
        QCOMPARE(images.at(0)["mimeType"].as<QString>(), "image/png");
        QCOMPARE(images.at(1)["mimeType"].as<QString>(), "image/vnd-ms.dds");
        QCOMPARE(file.embeddedImage(images.at(1)), dds);
    }

    void aVrm0StaysOneWithItsLicenceAndThumbnail() {
        const Folder folder;
        writeVrm0(folder);
        const QString look =
            lookWith(folder, "builtin:two-tone", "'baseMap': 'new.png'", ", 'placement': {'scale': 2}");
        const ExportPlan plan = planOf(look, "gltf");
        VERIFY_CONTAINS(reportOf(plan), "axes and scale\" is left out");
        GltfFile file = GltfFile::parse(bytesOf(plan, "a.vrm"), "a.vrm");
        GltfFile source = GltfFile::read(folder.path("model.vrm"));
        const JsonReader vrm = file.reader()["extensions"]["VRM"];
        QCOMPARE(vrm["meta"]["licenseName"].as<QString>(), "CC_BY");
        QCOMPARE(imageOfTexture(file, vrm["meta"]["texture"]), folder.read("thumbnail.png"));
        QCOMPARE(imageOfTexture(file, vrm["materialProperties"].at(0)["textureProperties"]["_MainTex"]),
                 folder.read("new.png"));
        QCOMPARE(file.json()["images"].size(), 2);
        QCOMPARE(vrm["humanoid"].json(), source.json()["extensions"]["VRM"]["humanoid"]);
        QCOMPARE(file.json()["nodes"], source.json()["nodes"]);
        QCOMPARE(file.json()["extensionsUsed"], jsonOf("['VRM', 'KHR_materials_unlit']"));
    }

    void mtoonIsWrittenInTheUnitsOfVrm0() {
        const Folder folder;
        writeVrm0(folder);
        const GltfFile file = exportOf(lookWith(
            folder, "builtin:mtoon",
            "'litColor': [0.5, 0.25, 1], 'shadingToony': 0.75, 'shadingShift': 0.25, 'giEqualization': 0.75, "
            "'outline': true, 'outlineWidth': 0.02, 'uvAnimation': true, 'uvScroll': [1, 2], 'emission': true, "
            "'emissionColor': '#ff0000', 'emissionIntensity': 3, 'alphaMode': 'blend', 'queueOffset': -2, "
            "'doubleSided': true, 'baseMap': {'image': 'new.png', 'offset': [0.125, 0.25], 'scale': [2, 0.5]}"));
        const JsonReader entry = file.reader()["extensions"]["VRM"]["materialProperties"].at(0);
        // The blend runs from N.L = -0.5 to 0, which is mix(1, -0.5, 2/3).
        for (const auto& [property, value] : std::map<const char*, float>{{"_ShadeShift", -0.5f},
                                                                          {"_ShadeToony", 2.0f / 3.0f},
                                                                          {"_IndirectLightIntensity", 0.25f},
                                                                          {"_OutlineWidth", 2.0f},
                                                                          {"_OutlineWidthMode", 1.0f},
                                                                          {"_UvAnimScrollY", -2.0f},
                                                                          {"_BlendMode", 2.0f},
                                                                          {"_ZWrite", 0.0f},
                                                                          {"_CullMode", 0.0f},
                                                                          {"_ReceiveShadowRate", 0.5f}})
            QVERIFY2(std::abs(entry["floatProperties"][property].as<float>() - value) < 1e-5f, property);
        COMPARE_NEAR(entry["vectorProperties"]["_Color"].as<glm::vec4>(), glm::vec3(0.5f, 0.25f, 1), 1e-5f);
        COMPARE_NEAR(entry["vectorProperties"]["_EmissionColor"].as<glm::vec4>(), glm::vec3(3, 0, 0), 1e-5f);
        QCOMPARE(entry["vectorProperties"]["_MainTex"].as<glm::vec4>(), glm::vec4(0.125f, 0.25f, 2, 0.5f));
        QCOMPARE(entry["renderQueue"].as<int>(), 2998);
        QCOMPARE(entry["keywordMap"].json(), jsonOf("{'MTOON_OUTLINE_WIDTH_WORLD': true, 'MTOON_OUTLINE_COLOR_MIXED': "
                                                    "true, '_ALPHABLEND_ON': true}"));
    }

    void aFaultThatOnlyWritingMeetsIsAnError() {
        const Folder folder;
        armSketch()
            .with("'extensions': {'VRM': {'materialProperties': [{'shader': 'VRM/MToon', 'tagMap': [1]}]}}")
            .write(folder, "model.vrm");
        VERIFY_CONTAINS(reportOf(planOf(lookWith(folder, "builtin:mtoon", "'litColor': '#123456'"), "gltf")),
                        "model.vrm: error: is not valid glTF");
    }

    void mtoonWithANormalMapHasNoTangents() {
        const Folder folder;
        folder.writeImage("a.png", Qt::blue);
        for (const auto& [parent, keepsThem] : {std::pair("builtin:two-tone", false), std::pair("builtin:pbr", true)}) {
            GltfFile file = exportOf(folder.writeInstance("m.toonmat", parent, "'normalMap': 'a.png'"));
            QCOMPARE(file.json()["meshes"][0]["primitives"][0]["attributes"].contains("TANGENT"), keepsThem);
        }
    }

    void whatVrm0LacksIsTold() {
        const Folder folder;
        writeVrm0(folder, "'blendShapeMaster': {'blendShapeGroups': [{'name': 'Blush', 'materialValues': "
                          "[{'materialName': 'skin', 'propertyName': '_Color', 'targetValue': [1, 0, 0, 1]}]}]}, ");
        const QString report =
            reportOf(planOf(lookWith(folder, "builtin:mtoon",
                                     "'shadingShiftMap': 'new.png', 'baseMap': {'image': 'new.png', 'rotation': 1}"),
                            "gltf"));
        VERIFY_CONTAINS(report, "\"Shift texture\" (skin) is left out");
        VERIFY_CONTAINS(report, "\"Texture tiling\" (skin) is approximated");
        VERIFY_CONTAINS(reportOf(planOf(lookWith(folder, "builtin:two-tone", ""), "gltf")),
                        "\"Expression colours\" (skin) is approximated");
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
};

TOON_SUITE(GltfExportTest)
#include "gltf_export_test.moc"
