#include "core/base/paths.h"
#include "core/document/look/look.h"
#include "core/material/material_file.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

using namespace toon;
using namespace toon::test;

namespace {

constexpr const char* everyKindOfValue =
    "'litColor': [0.1, 1.5, 0.3], 'outlineColor': '#ABC', 'opacity': 0.30000001, 'rim': true, 'alphaMode': 'mask', "
    "'baseMap': 'maps\\\\a.png', 'normalMap': {'image': 'n.png', 'wrapU': 'clamp', 'channel': 'red', 'scale': [2, 2]}, "
    "'ramp': {'rows': [{'warm': [{'position': 1, 'color': '#ffffff'}, {'position': 0, 'color': '#000000'}]}]}";

Look lookWithEverySetting(const Folder& folder) {
    const Color peach = Color::fromBytes(0xf0, 0xb0, 0x90);
    Look look{folder.path("a.glb")};
    look.head = HeadFrame{"Head", {0.0f, 1.5f, 0.1f}, 0.12f, {1, 0, 0}, {0, 0, 1}};
    look.lighting.extraLights = {{Light::Point, {0, 1, 2}},
                                 {Light::Spot, {1, 2, 3}, peach, 2.0f, 5.0f, {0, -1, -1}, 10.0f, 40.0f}};
    look.lighting.horizon = peach;
    look.lighting.panorama = folder.path("skies/dusk.exr");
    look.lighting.panoramaStrength = 0.7f;
    look.lighting.shadowBlur = 0.02f;
    look.lighting.effects = {{true, peach, 1.0f, 7.0f},
                             {false, 1.5f, 0.3f},
                             {true, peach, 3.0f, 0.1f, 70.0f, false},
                             {true, 0.2f, 0.4f},
                             ToneMapping::Filmic};
    return look;
}

} // namespace

class MaterialFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void templatesAreCleanAndStoredAsTheyWouldBeSaved() {
        QVERIFY(builtinTemplates().contains("builtin:two-tone"));
        for (const QString& reference : builtinTemplates()) {
            QCOMPARE(textOf(resolveFile(reference).problems), "");
            const QString path = materialPath(reference);
            QCOMPARE(serializeMaterial(loadMaterial(reference), path), readFile(path));
        }
    }

    void savingAgainChangesNoByte() {
        const Folder folder;
        const QString path = folder.writeInstance("a.toonmat", "builtin:ramp", everyKindOfValue);
        const QByteArray saved = serializeMaterial(loadMaterial(path), path);
        QCOMPARE(serializeMaterial(loadMaterial(folder.write("a.toonmat", saved)), path), saved);
        VERIFY_CONTAINS(saved, "\"baseMap\": \"maps/a.png\"");
        VERIFY_CONTAINS(serializeMaterial(loadMaterial(path), folder.path("deeper/b.toonmat")), "\"../maps/a.png\"");
    }

    void anUnknownNodeSurvivesASave() {
        const Folder folder;
        const QString path = folder.writeJson(
            "a.toonmat", "{'toonmat': 1, 'studio': {'id': 7}, 'nodes': [{'id': 'x', 'type': 'from-the-future', "
                         "'inputs': {'odd': {'a': [1, [2]]}, 'tint': '#123456'}, 'flavour': [true]}]}");
        const QByteArray saved = serializeMaterial(loadMaterial(path), path);
        QCOMPARE(QJsonDocument::fromJson(saved), QJsonDocument::fromJson(folder.read("a.toonmat")));
    }

    void theNearestAncestorWins() {
        const Folder folder;
        folder.writeInstance("base/grand.toonmat", "builtin:two-tone",
                             "'litColor': '#111111', 'shadeColor': '#222222', 'baseMap': 'a.png'");
        folder.writeInstance("parent.toonmat", "base/grand.toonmat", "'shadeColor': '#333333'");
        const ResolvedMaterial child =
            resolveFile(folder.writeInstance("child.toonmat", "parent.toonmat", "'softness': 0.25"));
        QCOMPARE(child.parameter<Color>("litColor")->hex(), "#111111");
        QCOMPARE(child.parameter<Color>("shadeColor")->hex(), "#333333");
        QCOMPARE(child.parameter<float>("softness"), 0.25f);
        QCOMPARE(child.parameter<TextureRef>("baseMap")->path, folder.path("base/a.png"));
    }

    void badInputNamesTheFileAndTheCause_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        const auto instance = [](const char* parameters) {
            return QByteArray("{'toonmat': 1, 'parent': 'builtin:two-tone', 'parameters': {") + parameters + "}}";
        };
        QTest::newRow("not an object") << QByteArray("[1]") << "not a .toonmat";
        QTest::newRow("newer") << QByteArray("{'toonmat': 2}") << "newer";
        QTest::newRow("neither") << QByteArray("{'toonmat': 1}") << "either";
        QTest::newRow("no parent") << QByteArray("{'toonmat': 1, 'parent': 'gone.toonmat'}")
                                   << "gone.toonmat: file not found";
        QTest::newRow("no template") << QByteArray("{'toonmat': 1, 'parent': 'builtin:nope'}") << "builtin:nope";
        QTest::newRow("own parent") << QByteArray("{'toonmat': 1, 'parent': 'bad.toonmat'}") << "cycle";
        QTest::newRow("parent cycle") << QByteArray("{'toonmat': 1, 'parent': 'other.toonmat'}")
                                      << "bad.toonmat -> other.toonmat -> bad.toonmat";
        QTest::newRow("folders") << "{'toonmat': 1, 'nodes': [], 'nodeFolders': [" + QByteArray("'a',").repeated(64) +
                                        "'a']}"
                                 << "limit of 64";
        QTest::newRow("bad colour") << instance("'litColor': '#12'") << "litColor";
        QTest::newRow("wrong type") << instance("'softness': true") << "expected a number";
        QTest::newRow("out of range") << instance("'softness': 7") << "from 0 to 1";
        QTest::newRow("misspelt") << instance("'litColour': '#ffffff'") << "no parameter \"litColour\"";
        QTest::newRow("unknown node") << singleNodeMaterial("nope") << "unknown type \"nope\"";
        QTest::newRow("no output") << singleNodeMaterial("add", "sum") << "no output \"sum\"";
        QTest::newRow("too narrow") << singleNodeMaterial("uv", "uv") << "too few components";
        QTest::newRow("link cycle") << singleNodeMaterial("add", "result", "'a': {'link': 'it.result'}")
                                    << "cycle: it -> it";
    }
    void badInputNamesTheFileAndTheCause() {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        const Folder folder;
        folder.writeInstance("other.toonmat", "bad.toonmat");
        QString text;
        const QString thrown =
            failureOf([&] { text = textOf(resolveFile(folder.writeJson("bad.toonmat", json)).problems); });
        text += thrown;
        VERIFY_CONTAINS(text, "bad.toonmat");
        VERIFY_CONTAINS(text, cause);
    }

    void aLookKeepsItsLightsEffectsAndHead() {
        const Folder folder;
        const Look look = lookWithEverySetting(folder);
        const Look loaded = loadLook(folder.write("a.toonlook", serializeLook(look, folder.path("a.toonlook"))));
        QVERIFY(loaded.lighting == look.lighting);
        QVERIFY(loaded.head == look.head);
        VERIFY_CONTAINS(folder.read("a.toonlook"), "\"skies/dusk.exr\"");
    }

    void whatWeWriteFitsTheSchemas() {
        if (jsonschemaProgram().isEmpty())
            QSKIP("jsonschema is not installed");
        const Folder folder;
        const auto fits = [](const QString& path) {
            const QString schemas = sourcePath("docs/schemas/");
            return runProgram(jsonschemaProgram(), {"--base-uri", QUrl::fromLocalFile(schemas).toString(), "-i", path,
                                                    schemas + suffixOf(path) + ".schema.json"})
                       .exitCode == 0;
        };
        const QString instance = folder.writeInstance("a.toonmat", "builtin:ramp", everyKindOfValue);
        Look look = lookWithEverySetting(folder);
        look.materials = {{"hair", instance}};
        look.camera = Camera();
        look.placement = Placement::standingOn(Axis::PlusZ);
        look.pose = {{{"smile", 1.0f}}, {{"head", {0, 30, 0}}}};
        look.physics = {false, {1, 0, 0}, 0.5f, {{"tail", {}}}};
        look.exports = {{"godot", {folder.path("game"), true}}};
        QVERIFY(fits(folder.write("a.toonmat", serializeMaterial(loadMaterial(instance), instance))));
        QVERIFY(fits(materialPath("builtin:mtoon")));
        QVERIFY(fits(folder.write("a.toonramp", serializeRamp({}))));
        QVERIFY(fits(folder.write("a.toonlook", serializeLook(look, folder.path("a.toonlook")))));
        QVERIFY(
            !fits(folder.writeJson("bad.toonlook", "{'toonlook': 1, 'model': 'a', 'effects': {'fog': {'far': 1}}}")));
        QVERIFY(!fits(folder.writeJson("bad.toonmat", "{'toonmat': 1}")));
        QVERIFY(!fits(folder.writeInstance("bad.toonmat", "builtin:ramp", "'ramp': {'rows': []}")));
    }
};

TOON_SUITE(MaterialFileTest)
#include "material_file_test.moc"
