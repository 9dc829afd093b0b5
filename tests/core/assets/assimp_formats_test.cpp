#include "core/assets/image.h"
#include "core/assets/stance.h"
#include "tests/support/model_fixtures.h"
#include "tests/support/text_models.h"

#include <QVector3D>

using namespace toon;
using namespace toon::test;

namespace {

const QByteArray triangleObj = "v 0 0 0\nv 1 0 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl skin\nf 1/1 2/2 3/3\n";

} // namespace

class AssimpFormatsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    std::shared_ptr<const Model> load(const QString& name, const QByteArray& bytes) {
        return loadModel(m_folder.write(name, bytes));
    }

private Q_SLOTS:
    void anFbxInCentimetresWithZUpStandsInMetres() {
        const auto model = load("Парус.fbx", asciiFbx({}));
        COMPARE_NEAR(model->bounds.max, glm::vec3(1, 2, 0), 1e-5f);
        COMPARE_NEAR(model->vertices[0].normal, glm::vec3(0, 0, 1), 1e-5f);
    }

    // By the FBX SDK's chain: translation, pivot, pre-rotation, rotation, and the pivot undone. The file's Y is our -Z.
    void anFbxClipHonoursPreRotationAndPivots_data() {
        QTest::addColumn<QByteArray>("properties");
        QTest::addColumn<QVector3D>("atStart");
        QTest::addColumn<QVector3D>("atEnd");
        const QByteArray lifted = "P: \"Lcl Translation\", \"Lcl Translation\", \"\", \"A\",0,0,300\n";
        QTest::newRow("plain") << lifted << QVector3D(1, 3, 0) << QVector3D(0, 2, 0);
        QTest::newRow("pre-rotation") << lifted + R"(P: "PreRotation", "Vector3D", "Vector", "",0,90,0)"
                                      << QVector3D(0, 2, 0) << QVector3D(-1, 3, 0);
        QTest::newRow("pivot") << lifted + R"(P: "RotationPivot", "Vector3D", "Vector", "",50,0,0)"
                               << QVector3D(1, 3, 0) << QVector3D(0.5f, 2.5f, 0);
        QTest::newRow("geometric") << lifted + R"(P: "GeometricTranslation", "Vector3D", "Vector", "",100,0,0)"
                                   << QVector3D(2, 3, 0) << QVector3D(0, 1, 0);
    }

    void anFbxClipHonoursPreRotationAndPivots() {
        QFETCH(QByteArray, properties);
        QFETCH(QVector3D, atStart);
        QFETCH(QVector3D, atEnd);
        const auto model = load("a.fbx", asciiFbx(properties));
        QCOMPARE(model->rig->clipNames(), QStringList{"Turn"});
        const glm::vec3 start(atStart.x(), atStart.y(), atStart.z());
        COMPARE_NEAR(model->vertices[1].position, start, 1e-4f);
        COMPARE_NEAR(verticesAt(model, {}, {}, {"Turn", 0.0})[1].position, start, 1e-4f);
        COMPARE_NEAR(verticesAt(model, {}, {}, {"Turn", 1.0})[1].position, glm::vec3(atEnd.x(), atEnd.y(), atEnd.z()),
                     1e-4f);
    }

    void colladaNumbersMayStartWithSpaces() {
        const auto model = load("a.dae", spacedCollada);
        COMPARE_NEAR(model->bounds.min, glm::vec3(0.5f, 0, 0), 1e-5f);
        COMPARE_NEAR(model->bounds.max, glm::vec3(1.5f, 2, 0), 1e-5f);
    }

    void aColladaSkinBoundInItsArmaturesSpaceIsMended() {
        // As Blender writes an armature of scale 0.01: only the bone's inverse bind matrix knows of that scale.
        QByteArray skinned = spacedCollada;
        skinned.replace("<unit meter=\"0.01\"/>", "");
        const QByteArray source =
            "<source id='%1'><%2_array id='%1a' count='%3'>%4</%2_array><technique_common><accessor "
            "source='#%1a' count='1' stride='%3'><param type='%5'/></accessor></technique_common></source>";
        const QString joints = "<input semantic='JOINT' source='#j'";
        const QString controller =
            "<library_controllers><controller id='c'><skin source='#g'>" +
            QString(source).arg("j", "Name", "1", "bone", "name") +
            QString(source).arg("m", "float", "16", "100 0 0 0 0 100 0 0 0 0 100 0 0 0 0 1", "float4x4") +
            QString(source).arg("w", "float", "1", "1", "float") + "<joints>" + joints +
            "/><input semantic='INV_BIND_MATRIX' source='#m'/></joints><vertex_weights count='3'>" + joints +
            " offset='0'/><input semantic='WEIGHT' source='#w' offset='1'/><vcount>1 1 1</vcount><v>0 0 0 0 0 0</v>"
            "</vertex_weights></skin></controller></library_controllers>";
        skinned = skinned.left(skinned.indexOf("<library_visual_scenes>")) + controller.toUtf8() +
                  "<library_visual_scenes><visual_scene id='s'><node id='armature'><scale>0.01 0.01 0.01</scale>"
                  "<node id='bone' sid='bone' type='JOINT'/><node id='n'><instance_controller url='#c'/></node></node>"
                  "</visual_scene></library_visual_scenes><scene><instance_visual_scene url='#s'/></scene></COLLADA>";
        const auto model = load("a.dae", skinned);
        QCOMPARE(model->rig->skeletonSize(), 1);
        COMPARE_NEAR(model->bounds.max, glm::vec3(1, 2, 0), 1e-4f);
    }

    void aColladaMorphIsLeftOutAndSaysSo() {
        QByteArray morphing = spacedCollada;
        morphing.replace("<instance_geometry url=\"#g\"/>", "<instance_controller url=\"#m\"/>");
        morphing.replace("<library_visual_scenes>",
                         "<library_controllers><controller id=\"m\"><morph source=\"#g\"></morph>"
                         "</controller></library_controllers><library_visual_scenes>");
        const auto model = load("a.dae", morphing);
        QCOMPARE(model->triangleCount(), 1);
        VERIFY_CONTAINS(textOf(model->warnings), "morphs");
    }

    void aModelInAUnityProjectTakesTheMaterialsAssignedThere() {
        const QByteArray materialId(32, 'a');
        const QByteArray textureId(32, 'b');
        m_folder.writeImage("Assets/Art/eyes.png", Qt::red);
        m_folder.write("Assets/Art/eyes.png.meta", "fileFormatVersion: 2\nguid: " + textureId);
        m_folder.write("Assets/Looks/Eye.mat.meta", "fileFormatVersion: 2\r\nguid: " + materialId);
        m_folder.write(
            "Assets/Looks/Eye.mat",
            "  m_SavedProperties:\n    - _MainTex:\n        m_Texture: {fileID: 2800000, guid: " + textureId +
                ", type: 3}\n        m_Scale: {x: 2, y: 1}\n        m_Offset: {x: 0, y: 0}\n"
                "    - _RimFresnelPower: 1e+01\n    - _RimLift: 1e99\n"
                "    - _AlphaMode: 2\n    - _ShadingToonyFactor: 0.25\n    - _ShadeColor: {r: 0.2, g: 0.4, b: 0.6, a: "
                "1}\n");
        m_folder.write("Assets/Models/a.obj.meta",
                       "  - first:\n      type: UnityEngine:Material\n      assembly: UnityEngine.CoreModule\n"
                       "      name: \"\\u76EE\"\n    second: {fileID: 2100000, guid: " +
                           materialId + ", type: 2}\n");
        const auto model = load("Assets/Models/a.obj", QByteArray(triangleObj).replace("skin", "目"));
        QCOMPARE(model->slots[0].name, "目");
        QCOMPARE(textOf(model->warnings), "");
        const ResolvedMaterial eye = describedBy(*model);
        QCOMPARE(textOf(eye.problems), "");
        QCOMPARE(eye.parameter<float>("rimPower"), 10.0f);
        QCOMPARE(eye.parameter<float>("rimLift"), 0.0f);
        QCOMPARE(eye.parameter<TextureRef>("baseMap")->path, m_folder.path("Assets/Art/eyes.png"));
        QCOMPARE(eye.parameter<TextureRef>("baseMap")->transform.scale, glm::vec2(2, 1));
        QCOMPARE(eye.parameter<Color>("shadeColor")->hex(), "#336699");
        QCOMPARE(eye.parameter<float>("shadingToony"), 0.25f);
        QCOMPARE(eye.parameter<QString>("alphaMode"), "blend");
    }

    void anObjFindsItsLibraryAndTextureHoweverItWasSaved() {
        m_folder.writeImage("テクスチャ.png", Qt::red);
        const auto asSaved = [](QByteArray text) { return "\xef\xbb\xbf" + text.replace("\n", "\r\n"); };
        m_folder.write("My Skin.MTL", asSaved("newmtl skin\nmap_Kd .\\テクスチャ.png\n"));
        const auto model = load("a.obj", asSaved("mtllib C:\\gone\\my skin.mtl\n" + triangleObj));
        QCOMPARE(textOf(model->warnings), "");
        QCOMPARE(model->slots.size(), 1);
        QCOMPARE(describedBy(*model).parameter<TextureRef>("baseMap")->path, m_folder.path("テクスチャ.png"));
        QCOMPARE(model->vertices[0].uv, glm::vec2(0, 1));
        QVERIFY(model->companions.contains(m_folder.path("My Skin.MTL")));
        VERIFY_CONTAINS(textOf(load("b.obj", "mtllib lost.mtl\n" + triangleObj)->warnings),
                        "\"lost.mtl\" was not found");
    }

    void aSeparateOpacityMapJoinsTheColour() {
        m_folder.writeImage("hair.png", Qt::red);
        m_folder.writeImage("mask.png", QColor(128, 128, 128));
        m_folder.write("c.mtl", "newmtl skin\nmap_Kd hair.png\nmap_d mask.png\n");
        const ResolvedMaterial material = describedBy(*load("c.obj", "mtllib c.mtl\n" + triangleObj));
        QCOMPARE(decodeImage(readImageBytes(*material.parameter<TextureRef>("baseMap")), {}).pixel(0, 0),
                 qRgba(255, 0, 0, 128));
        QCOMPARE(material.parameter<QString>("alphaMode"), "blend");
    }

    void sheetsShowBothSidesAndAnOutlineHullOne() {
        const auto model = load("f.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nusemtl cape\nf 1 2 3\n"
                                         "usemtl hull\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n");
        QCOMPARE(describedBy(*model, 0).parameter<bool>("doubleSided"), true);
        QCOMPARE(describedBy(*model, 1).parameter<bool>("doubleSided"), false);
    }

    void madeNormalsAreSmoothUpToACrease() {
        const auto normalOnFold = [&](const QByteArray& farCorner) {
            return load("d.obj", "v 0 0 0\nv 0 1 0\nv -1 0 0\nv " + farCorner + "\nf 1 2 3\nf 1 4 2\n")
                ->vertices[0]
                .normal;
        };
        COMPARE_NEAR(normalOnFold("1 0 -1"), glm::vec3(std::sin(glm::radians(22.5f)), 0, std::cos(glm::radians(22.5f))),
                     1e-5f);
        COMPARE_NEAR(normalOnFold("0 0 -1"), glm::vec3(0, 0, 1), 1e-5f);
    }

    void aModelWithNoUnitsIsBroughtToAPlausibleSize() {
        const auto ofHeight = [&](const QByteArray& height, const QByteArray& comment = {}) {
            return load("e.obj", comment + "v 0 0 0\nv 1 0 0\nv 0 " + height + " 0\nf 1 2 3\n");
        };
        QCOMPARE(ofHeight("1.7")->bounds.max.y, 1.7f);
        QCOMPARE(ofHeight("170")->bounds.max.y, 1.7f);
        VERIFY_CONTAINS(textOf(ofHeight("1700")->warnings), "millimetres");
        QCOMPARE(
            ofHeight("17", "# This file uses centimeters as units for non-parametric coordinates.\n")->bounds.max.y,
            0.17f);
    }

    void aSkeletonShowsWhichWayItsModelStands() {
        const auto stanceWith = [](glm::vec3 head, glm::vec3 leftFoot, float handSide = 1.0f) {
            const Rig rig{{{"mixamorig:Head", -1, {head}, true},
                           {"hand.L", -1, {handSide * leftFoot}, true},
                           {"wrist_r", -1, {-handSide * leftFoot}, true},
                           {"Bip01 L Foot", -1, {leftFoot}, true},
                           {"RightFoot", -1, {-leftFoot}, true}}};
            return stanceOfSkeleton({.rig = std::make_shared<const Rig>(rig)});
        };
        QVERIFY(stanceWith({0, 1.6f, 0}, {0.1f, 0, 0}) == Placement());
        QVERIFY(stanceWith({0, 1.6f, 0}, {-0.1f, 0, 0}) == Placement({Axis::PlusY, Axis::MinusZ}));
        QVERIFY(stanceWith({0, 0, 1.6f}, {0.1f, 0, 0}) == Placement({Axis::PlusZ, Axis::MinusY}));
        QVERIFY(stanceWith({0, 0.6f, 1}, {0.1f, 0, 0}) == Placement());           // On all fours.
        QVERIFY(stanceWith({0, 1.6f, 0}, {0.1f, 0, 0.5f}, -1.0f) == Placement()); // Running.
    }

    void cutOffFilesAreRefused() {
        for (const auto& [name, whole] : {std::pair("cut.fbx", asciiFbx({})), std::pair("cut.dae", spacedCollada)})
            for (qsizetype size = 0; size < whole.size() - 3; size += 61)
                VERIFY_CONTAINS(failureOf([&, &name = name, &whole = whole] { load(name, whole.left(size)); }), name);
        VERIFY_CONTAINS(failureOf([&] { load("cut.obj", triangleObj + "f 1/1 2/2 3"); }), "cut off");
        QCOMPARE(load("whole.obj", triangleObj.trimmed())->triangleCount(), 1);
    }

    void aFileThatWouldCrashAssimpIsOnlyRefused() {
        VERIFY_CONTAINS(failureOf([&] { load("a.dae", QByteArray(spacedCollada).replace("0 1 2", "0 1 99999999")); }),
                        "a.dae: error");
        VERIFY_CONTAINS(
            failureOf([&] { load("a.dae", QByteArray(spacedCollada).replace("count=\"9\"", "count=\"1\"")); }),
            "a.dae: error");
        VERIFY_CONTAINS(failureOf([&] { load("a.ply", "ply\nformat ascii 1.0\nelement vertex 8\nprop"); }), "cut off");
        VERIFY_CONTAINS(failureOf([&] {
                            load("a.ply",
                                 "ply\nformat ascii 1.0\nelement vertex 200000000\nproperty float x\nend_header\n0\n");
                        }),
                        "cut off before its end");
    }

    void anAccessorThatOverstatesItsCountIsReadUpToItsArraysEnd() {
        QByteArray overstated = QByteArray(spacedCollada).replace("count=\"3\"", "count=\"9\"");
        QCOMPARE(load("a.dae", overstated)->triangleCount(), 1);
        VERIFY_CONTAINS(failureOf([&] { load("b.dae", overstated.replace("0 1 2", "0 1 3")); }), "b.dae: error");
    }

    void seedSanStandsInMetresAndNamesHisMissingTexture() {
        if (corpusPath("characters/seed_san_fbx").isEmpty())
            QSKIP("the shared corpus is not there");
        const auto model = loadModel(corpusPath("characters/seed_san_fbx/Models/new_seedsan_betterfbx.fbx"));
        QVERIFY(model->bounds.max.y > 1.4f && model->bounds.max.y < 1.8f);
        QSet<QString> missing;
        for (const MaterialSlot& slot : model->slots)
            for (const TextureRef& texture : slot.described.textures())
                if (texture.mayBeMissing)
                    missing << QFileInfo(texture.path).fileName();
        QCOMPARE(missing, QSet<QString>{"wear.png"});
        QVERIFY(model->rig->expressionNames().contains("lip_a"));
    }
};

TOON_SUITE(AssimpFormatsTest)
#include "assimp_formats_test.moc"
