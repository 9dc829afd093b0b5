#include "core/assets/image.h"
#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/document/exporting/export_source.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/model_fixtures.h"

#include <QRegularExpression>

using namespace toon;
using namespace toon::test;

namespace {

QString wren() {
    return sourcePath("resources/samples/wren/wren.toonlook");
}

Json manifestOf(const ExportPlan& plan) {
    return Json::parse(plan.files.back().bytes);
}

QString textAt(const Json& json) {
    return QString::fromStdString(json.get<std::string>());
}

QStringList namesIn(const Json& entries) {
    QStringList names;
    for (const Json& entry : entries)
        names << textAt(entry["name"]);
    return names;
}

glm::vec3 vectorAt(const Json& parameter) {
    const Json& value = parameter.at("value");
    return {value[0].get<float>(), value[1].get<float>(), value[2].get<float>()};
}

ExportPlan planOfNode(const QByteArray& type, const QByteArray& inputs) {
    const Folder folder;
    return planOf(
        folder.writeJson("m.toonmat",
                         "{'toonmat': 1, 'nodes': [{'id': 'out', 'type': 'surface-output'}, {'id': 'it', 'type': '" +
                             type + "', 'inputs': {" + inputs + "}}]}"),
        "unreal");
}

std::shared_ptr<const Model> meshOf(const ExportPlan& plan) {
    const Folder folder;
    return loadModel(folder.write("mesh.glb", bytesOf(plan, textAt(manifestOf(plan)["mesh"]["file"]))));
}

size_t trianglesOf(const Model& model, const QString& slot) {
    size_t count = 0;
    for (const MeshPart& part : model.parts)
        count += model.slots[part.slot].name == slot ? part.indexCount / 3 : 0;
    return count;
}

} // namespace

class UnrealExportTest : public QObject {
    Q_OBJECT

    ExportSource m_source;
    ExportPlan m_wren;

private Q_SLOTS:
    void initTestCase() {
        m_source = exportSourceOf(Document(openContents(wren(), "builtin:cube")));
        m_wren = planOf(wren(), "unreal", sourcePath("out"));
    }

    void parametersKeepTheirNamesAndAreLinear() {
        const Folder folder;
        const ExportPlan plan =
            planOf(folder.writeInstance("art/hero.toonmat", "builtin:two-tone", "'litColor': '#e08040'"), "unreal",
                   folder.path("game"));
        const Json manifest = manifestOf(plan);
        QCOMPARE(plan.files.back().path, "hero.unreal.json");
        QCOMPARE(textAt(manifest["source"]), "../art/hero.toonmat");
        QVERIFY(!manifest.contains("mesh"));
        const Json& material = manifest["materials"][0];
        QCOMPARE(textAt(material["blend"]), "opaque");
        QCOMPARE(textAt(material["parameters"]["In_lit_color"]["name"]), "litColor");
        COMPARE_NEAR(vectorAt(material["parameters"]["In_lit_color"]), linearOf(QColor("#e08040")), 1e-5f);
        QVERIFY(!material.contains("offset"));
        QVERIFY(!bytesOf(plan, "Plugins/Toonsmith/Content/Python/init_unreal.py").isEmpty());
        QVERIFY(!manifestOf(planOf("builtin:two-tone", "unreal")).contains("source"));
    }

    void exportsRepeatAndHoldNoAbsolutePath() {
        const ExportPlan again = planOf(wren(), "unreal", sourcePath("out"));
        QCOMPARE(again.files.size(), m_wren.files.size());
        for (const PlannedFile& file : m_wren.files) {
            QVERIFY2(bytesOf(again, file.path) == file.bytes, qPrintable(file.path));
            QVERIFY2(!file.bytes.contains(sourcePath({}).toUtf8()), qPrintable(file.path));
        }
    }

    void theManifestChangesWithAnyFile() {
        const Folder folder;
        const QString file = folder.writeInstance("m.toonmat", "builtin:mtoon", "'baseMap': {'image': 'a.png'}");
        folder.writeImage("a.png", Qt::red);
        const Json before = manifestOf(planOf(file, "unreal"));
        QCOMPARE(before["textures"].size(), 1);
        folder.writeImage("a.png", Qt::blue);
        QVERIFY(manifestOf(planOf(file, "unreal")) != before);
    }

    void eachOutlineGetsACopyOfItsSection() {
        const Json manifest = manifestOf(m_wren);
        const std::shared_ptr<const Model> mesh = meshOf(m_wren);
        QCOMPARE(mesh->slots.size(), manifest["mesh"]["slots"].size());
        int outlines = 0;
        for (const MaterialSlot& slot : m_source.model->slots) {
            const size_t triangles = trianglesOf(*m_source.model, slot.name);
            QCOMPARE(trianglesOf(*mesh, slot.name), triangles);
            const QString outline = textAt(manifest["mesh"]["slots"].at(slot.name.toStdString())) + "_Outline";
            const bool hasOutline = namesIn(manifest["materials"]).contains(outline);
            QCOMPARE(trianglesOf(*mesh, slot.name + "_Outline"), hasOutline ? triangles : 0);
            outlines += hasOutline;
        }
        QVERIFY(outlines > 1 && outlines < int(m_source.model->slots.size()));
    }

    void aBoneAndTheParametersHoldTheHeadFrame() {
        const HeadFrame head = m_source.head;
        const std::shared_ptr<const Model> mesh = meshOf(m_wren);
        const int bone = mesh->rig->findBone("ToonHead");
        QVERIFY(bone >= 0 && mesh->rig->bones[bone].isInSkeleton);
        QCOMPARE(mesh->rig->bones[mesh->rig->bones[bone].parent].name, head.bone);
        const glm::mat4 marker = mesh->restPose()[bone];
        COMPARE_NEAR(marker[0], head.forward, 1e-4f);
        COMPARE_NEAR(marker[1], head.up, 1e-4f);
        COMPARE_NEAR(marker[3], head.center, 1e-4f);

        Json parameters = Json::object();
        for (const Json manifest = manifestOf(m_wren); const Json& material : manifest["materials"])
            parameters.update(material["parameters"]);
        // Unreal's glTF importer swaps Y and Z, and counts in centimetres.
        COMPARE_NEAR(vectorAt(parameters["ToonHeadForward"]), glm::vec3(0, 1, 0), 1e-4f);
        COMPARE_NEAR(vectorAt(parameters["ToonHeadUp"]), glm::vec3(0, 0, 1), 1e-4f);
        const glm::vec3 sun = m_source.lighting.sun.place;
        COMPARE_NEAR(vectorAt(parameters["ToonSunDirection"]), glm::vec3(sun.x, sun.z, sun.y), 1e-4f);
        QCOMPARE(parameters["ToonHeadRadius"]["value"].get<float>(), 100.0f * head.radius);
        QCOMPARE(parameters["ToonBakedNormals"]["value"].get<float>(), 1.0f);
    }

    void theFaceIsDrawnAgainOverWhatShowsThroughHair() {
        GltfFile mesh = GltfFile::parse(bytesOf(m_wren, "wren.unreal/wren.glb"), {});
        const QStringList order = namesIn(mesh.json()["materials"]);
        QVERIFY(order.contains("Hair_Depth") && !order.contains("Hair_Cover") && !order.contains("Face_Depth"));
        QVERIFY(order.indexOf("Hair_Depth") < order.indexOf("Eyes_Overlay"));
        QVERIFY(order.indexOf("Eyes_Overlay") < order.indexOf("Face_Cover"));
    }

    void aLoneMaterialUsesTheMeshsOwnNormals() {
        const ExportPlan plan = planOfNode("outline", "");
        const Json outline = manifestOf(plan)["materials"][1];
        QCOMPARE(outline["parameters"]["ToonBakedNormals"]["value"].get<float>(), 0.0f);
        QVERIFY(outline["twoSided"] == true && outline["blend"] == "masked" && outline["castsShadows"] == false);
        VERIFY_CONTAINS(reportOf(plan), "Overlay Material");
    }

    void blendedSectionsFollowTheirDrawOrder() {
        const Folder folder;
        const auto blended = [](const QByteArray& name, const QByteArray& order) {
            return "{'name': '" + name +
                   "', 'alphaMode': 'BLEND', 'extensions': {'VRMC_materials_mtoon': {'specVersion': '1.0', "
                   "'renderQueueOffsetNumber': " +
                   order + "}}}";
        };
        const ExportPlan plan = planOf(
            folder.writeSquares("a.gltf", blended("late", "0") + ", " + blended("early", "-3") + ", {'name': 'solid'}"),
            "unreal");
        GltfFile mesh = GltfFile::parse(bytesOf(plan, "a.unreal/a.glb"), {});
        QCOMPARE(namesIn(mesh.json()["materials"]), QStringList({"solid", "early", "late"}));
    }

    void renderStatesFindTheirBlendMode_data() {
        QTest::addColumn<QByteArray>("inputs");
        QTest::addColumn<QString>("blend");
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("lost");
        const auto row = [](const char* inputs, const char* blend, const char* result, const char* lost = "") {
            QTest::newRow(inputs) << QByteArray(inputs) << blend << result << lost;
        };
        row("'cull': 'none'", "opaque", "return float4(color, 1.0);");
        row("'cull': 'front'", "masked", "isBackFace ? float4(color, 1.0)");
        row("'destinationBlend': 'one', 'writeDepth': false", "composite", "(color), 1.0 - 1.0)");
        row("'destinationBlend': 'one'", "composite", "(color), 1.0 - 1.0)", "Write depth");
        row("'sourceBlend': 'zero', 'destinationBlend': 'sourceColor', 'writeDepth': false", "modulate",
            "float4(color, 1.0)");
        row("'destinationBlend': 'one', 'blendOperation': 'max', 'writeDepth': false", "composite", "(color)",
            "Blending");
        row("'sourceBlend': 'sourceAlpha', 'destinationBlend': 'oneMinusSourceAlpha'", "dithered",
            "float4(color, opacity)", "Blend with Write depth");
        row("'depthTest': 'greater', 'writeDepth': false", "composite", "hiddenBy > depthSlack");
    }
    void renderStatesFindTheirBlendMode() {
        QFETCH(QByteArray, inputs);
        QFETCH(QString, blend);
        QFETCH(QString, result);
        QFETCH(QString, lost);
        const ExportPlan plan = planOfNode("render-state", inputs);
        const Json material = manifestOf(plan)["materials"][0];
        QCOMPARE(textAt(material["blend"]), blend);
        QCOMPARE(material["depthTest"].get<bool>(), !inputs.contains("depthTest"));
        VERIFY_CONTAINS(bytesOf(plan, "m.unreal/M_m.color.hlsl"), result);
        QStringList features = membersOf<QStringList>(plan.losses, &Loss::feature);
        features.removeOne("Exact colour");
        QCOMPARE(features.join(", "), lost);
    }

    void whatUnrealCannotDoIsReported() {
        VERIFY_CONTAINS(reportOf(planOfNode("stencil", "'stencilTest': 'equal'")), "Stencil");
        for (const char* feature : {"Received shadows", "Show Through Hair", "Fringe Shadow", "Head frame"})
            QVERIFY2(findBy(m_wren.losses, &Loss::feature, feature), feature);
        QVERIFY(!findBy(m_wren.losses, &Loss::feature, "Stencil"));
    }

    void aStencilNodeOnHairIsNotTakenForTheHairsOwnMark() {
        const Folder folder;
        const QString material = folder.writeJson(
            "m.toonmat",
            "{'toonmat': 1, 'nodes': [{'id': 'out', 'type': 'surface-output'}, {'id': 'hair', 'type': 'fringe'}, "
            "{'id': 'it', 'type': 'stencil', 'inputs': {'stencilTest': 'equal', 'stencilReference': 0}}]}");
        VERIFY_CONTAINS(reportOf(planOf(material, "unreal")), "\"Stencil\" (m) is left out");
    }

    void onlyTranslucentMaterialsReadSceneDepth() {
        const Json manifest = manifestOf(m_wren);
        QVERIFY(!namesIn(manifest["materials"]).filter(QRegularExpression("_Depth$")).isEmpty());
        for (const Json& material : manifest["materials"]) {
            const bool readsDepth = bytesOf(m_wren, textAt(material["color"]["file"])).contains("CalcSceneDepth");
            QVERIFY(readsDepth ? material["blend"] == "composite" : !textAt(material["name"]).endsWith("_Depth"));
        }
    }

    void imagesSurviveUnrealsImporter() {
        const Folder folder;
        const auto exported = [&](QImage::Format format, const QColor& color, const QByteArray& space) {
            QImage image(4, 4, format);
            image.fill(color);
            folder.write("a_1001.png", encodePng(image));
            const QByteArray map = "'map': {'image': 'a_1001.png', 'colorSpace': '" + space + "'}";
            const ExportPlan plan =
                planOf(folder.writeJson("m.toonmat", singleNodeMaterial("texture", "color", map)), "unreal");
            const Json texture = manifestOf(plan)["textures"].at(0);
            return std::pair(decodeImage(bytesOf(plan, textAt(texture["file"])), {}), texture);
        };
        const auto [colors, colorSettings] = exported(QImage::Format_RGBA64, QColor("#e08040"), "srgb");
        QCOMPARE(colors.depth(), 32);
        COMPARE_COLOR(colors.pixelColor(0, 0), "#e08040", 0);
        QVERIFY(colorSettings["srgb"] == true && colorSettings["compression"] == "bc7");
        QCOMPARE(textAt(colorSettings["file"]), "m.unreal/T_a_n1001.png");

        const auto [thresholds, thresholdSettings] = exported(QImage::Format_RGBA64, Qt::gray, "linear");
        QCOMPARE(thresholds.depth(), 64);
        QVERIFY(thresholdSettings["srgb"] == false && thresholdSettings["compression"] == "half");

        const auto [packed, packedSettings] = exported(QImage::Format_RGBA8888, QColor(255, 255, 255, 0), "linear");
        QCOMPARE(packed.pixelColor(0, 0), QColor(255, 255, 254, 0));
        QCOMPARE(textAt(packedSettings["compression"]), "none");
    }

    void namesStayTextAndApart() {
        const Folder folder;
        const ExportPlan plan = planOf(
            folder.writeSquares("a b.c.gltf", "{'name': '../x\\'\\n.y'}, {'name': 'Skin'}, {'name': 'skin'}, "
                                              "{'name': '顔'}, {'name': 'None'}, {'name': 'a b'}, {'name': 'a-b'}"),
            "unreal");
        const Json manifest = manifestOf(plan);
        QCOMPARE(textAt(manifest["name"]), "a_b_c");
        const QStringList names{"___x___y", "Skin", "skin_2", "顔", "None_2", "a_b", "a_b_2"};
        QCOMPARE(namesIn(manifest["materials"]), names);
        QCOMPARE(membersOf<QStringList>(meshOf(plan)->slots, &MaterialSlot::name), names);

        for (const auto& [written, shown] : {std::pair("none", "none_2"), std::pair("toonsuncolor", "toonsuncolor_2"),
                                             std::pair("色\\n/*", "色 /*")}) {
            const QByteArray material =
                singleNodeMaterial("color", "result", "'value': {'parameter': '" + QByteArray(written) + "'}");
            const Json entries = manifestOf(planOf(folder.writeJson("b.toonmat", material), "unreal"))["materials"][0];
            QVERIFY2(namesIn(entries["parameters"]).contains(shown), written);
        }
    }
};

TOON_SUITE(UnrealExportTest)
#include "unreal_export_test.moc"
