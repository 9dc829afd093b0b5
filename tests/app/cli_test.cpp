#include "core/material/ramps/ramp_file.h"
#include "tests/support/command_line.h"
#include "tests/support/model_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace toon;
using namespace toon::test;

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rendersTheSmallestMaterialWithNoDisplay() {
        const Folder folder;
        const QString material =
            folder.writeInstance("a.toonmat", "builtin:two-tone", "'litColor': '#e08040', 'shadeColor': '#403080'");
        const Finished run = cli({"render", material, "-o", folder.path("a.png"), "--plain", "--size", "120x100",
                                  "--eye", "0,0,3", "--light", "-1,0,0", "--background", "transparent", "--set",
                                  "threshold=0.01", "--set", "shadeColor=#102030"});
        QCOMPARE(run.errors, "");
        QCOMPARE(run.exitCode, 0);
        const QImage picture(folder.path("a.png"));
        QCOMPARE(picture.size(), QSize(120, 100));
        COMPARE_COLOR(picture.pixelColor(45, 50), "#e08040", 1);
        COMPARE_COLOR(picture.pixelColor(75, 50), "#102030", 1);
        QCOMPARE(picture.pixelColor(2, 2).alpha(), 0);
    }

    void rendersManyInputsAsEachAlone() {
        const Folder folder;
        folder.writeImage("green.png", Qt::green);
        const QStringList inputs{folder.writeInstance("red.toonmat", "builtin:two-tone", "'litColor': '#ff0000'"),
                                 folder.writeSquares("squares.gltf", "{'name': 'Lid'}"),
                                 folder.writeInstance("leaf.toonmat", "builtin:two-tone", "'baseMap': 'green.png'")};
        const QStringList options{"--size", "32x32", "-o"};
        const Finished run = cli(QStringList{"render", folder.write("bad.toonmat", "{")} + inputs + options +
                                 QStringList{folder.path("out")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, "bad.toonmat");
        QCOMPARE(QDir(folder.path("out")).entryList(QDir::Files).join(' '), "leaf.png red.png squares.png");
        for (const QString& input : inputs) {
            cli(QStringList{"render", input} + options + QStringList{folder.path("alone.png")});
            QCOMPARE(folder.read("out/" + QFileInfo(input).baseName() + ".png"), folder.read("alone.png"));
        }
    }

    void picturesReplaceNeitherTexturesNorEachOther() {
        const Folder folder;
        folder.writeImage("skin.png", Qt::green);
        const QByteArray texture = folder.read("skin.png");
        const Finished run =
            cli({"render", folder.writeInstance("skin.toonmat", "builtin:two-tone"),
                 folder.writeInstance("face.toonmat", "builtin:two-tone", "'baseMap': 'skin.png'"),
                 folder.writeSquares("Face.gltf", "{'name': 'Lid'}"), "--size", "8x8", "-o", folder.path()});
        VERIFY_CONTAINS(run.errors, "skin.png: error: is one of an input's own textures");
        VERIFY_CONTAINS(run.errors, "Face.gltf: error: would replace the picture of");
        QCOMPARE(folder.read("skin.png"), texture);
        QCOMPARE(QImage(folder.path("face.png")).size(), QSize(8, 8));
    }

    void importsWithRolesFoundOrGiven() {
        const Folder folder;
        const QString model = folder.writeSquares("box.gltf", "{'name': 'Lid'}, {'name': 'Trim'}");
        const QStringList import{"import", model, "--auto", "-o", folder.path("out"), "--role"};
        VERIFY_CONTAINS(cli(import + QStringList{"Trim=wood"}).errors, "there is no role \"wood\"");
        QCOMPARE(cli(import + QStringList{"Trim=metal"}).errors, "");
        VERIFY_CONTAINS(cli({"info", folder.path("out/box.toonlook")}).out, "Lid (other)\n  Trim (metal)");
        QCOMPARE(cli({"check", folder.path("out/box.toonlook")}).errors, "");
        QVERIFY(!folder.read("out/box.toonlook").contains("camera"));
    }

    void addsAnEffectAndSetsItsPins() {
        const Folder folder;
        const QStringList render{"render", "builtin:two-tone", "-o", folder.path("a.png"), "--plain", "--size", "9x9"};
        QCOMPARE(cli(render + QStringList{"--add", "color-blend", "--set", "color-blend.layer=#204060"}).errors, "");
        COMPARE_COLOR(QImage(folder.path("a.png")).pixelColor(4, 4), "#204060", 1);
        VERIFY_CONTAINS(cli(render + QStringList{"--add", "sine"}).errors, "\"sine\" is not a node that can be added");
    }

    void everythingListedCanBeUsed() {
        const QStringList templates = cli({"list", "templates"}).out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(templates.contains("builtin:mtoon"));
        QCOMPARE(cli(QStringList{"check"} + templates).exitCode, 0);
        QVERIFY(cli({"list", "nodes"}).out.split('\n').contains("cel-shade"));
    }

    void infoDescribesAModel() {
        const Folder folder;
        const QJsonDocument info = QJsonDocument::fromJson(
            cli({"info", folder.writeSquares("a.gltf", "{'name': 'Hair'}, {'name': 'prop'}"), "--json"}).out.toUtf8());
        QCOMPARE(info["triangles"].toInt(), 4);
        QCOMPARE(info["bones"].toInt(-1), 0);
        QVERIFY(info["animations"].isArray());
        QCOMPARE(info["bounds"]["max"].toArray(), QJsonArray({1.5, 0.5, 0}));
        QCOMPARE(info["materials"][0].toObject(), QJsonObject({{"name", "Hair"}, {"role", "hair"}}));
    }

    void aMovingModelRendersTheSameEachTime() {
        const Folder folder;
        const QString arm = armSketch().write(folder);
        const auto picture = [&](const QStringList& options) {
            const Finished run =
                cli(QStringList{"render", arm, "-o", folder.path("a.png"), "--size", "96x96"} + options);
            return run.exitCode == 0 ? QImage(folder.path("a.png")) : QImage();
        };
        const QImage bent = picture({"--animation", "bend", "--time", "0.5"});
        QVERIFY(!bent.isNull() && bent != picture({}));
        QCOMPARE(picture({"--bone", "elbow=0,0,45"}), bent);
        const QStringList windy{"--spring", "elbow", "--wind", "-5,0,0", "--time", "1.3", "--morph", "wide=1"};
        QCOMPARE(picture(windy), picture(windy));
        QVERIFY(picture(windy) != picture(windy + QStringList{"--no-springs"}));

        const Finished unknown = cli({"render", arm, "-o", folder.path("b.png"), "--animation", "wave"});
        QCOMPARE(unknown.exitCode, 1);
        VERIFY_CONTAINS(unknown.errors, "there is no animation \"wave\"; there are bend");
    }

    void anImportKeepsItsAxesAndScale() {
        const Folder folder;
        QCOMPARE(cli({"import", armSketch().write(folder), "-o", folder.path(), "--up", "-z", "--scale", "2"}).exitCode,
                 0);
        const QJsonDocument info =
            QJsonDocument::fromJson(cli({"info", folder.path("model.toonlook"), "--json"}).out.toUtf8());
        QCOMPARE(info["bounds"]["max"].toArray(), QJsonArray({0.2, 0, 4}));
        QCOMPARE(info["bones"].toInt(), 3);
        QCOMPARE(info["animations"].toArray(), QJsonArray({"bend"}));
    }

    void anImportLooksLikeItsModelAndKeepsTunedFiles() {
        const Folder folder;
        const QString model = folder.writeSquares(
            "a.gltf", "{'name': 'red', 'pbrMetallicRoughness': {'baseColorFactor': [0.7, 0.1, 0.1, 1]}}");
        QCOMPARE(cli({"import", model, "-o", folder.path("out")}).exitCode, 0);
        cli({"render", model, "--size", "64x64", "-o", folder.path("model.png")});
        cli({"render", folder.path("out/a.toonlook"), "--size", "64x64", "-o", folder.path("look.png")});
        QCOMPARE(folder.read("look.png"), folder.read("model.png"));

        QCOMPARE(cli({"import", model, "-o", folder.path("out")}).exitCode, 0);
        const QByteArray tuned = readFile(folder.writeInstance("out/red.toonmat", "builtin:ramp"));
        QCOMPARE(cli({"import", model, "-o", folder.path("out")}).exitCode, 1);
        QCOMPARE(folder.read("out/red.toonmat"), tuned);
    }

    void aRampBecomesAPngSampledAtTexelCentres() {
        const Folder folder;
        QCOMPARE(cli({"ramp", folder.write("a.toonramp", serializeRamp({})), "-o", folder.path("a.png"), "--width", "4",
                      "--bits", "16"})
                     .exitCode,
                 0);
        const QImage image(folder.path("a.png"));
        QCOMPARE(image.size(), QSize(4, 1));
        QCOMPARE(image.pixelColor(1, 0).rgba64().red(), qRound(65535 * 0.375));
    }

    void exportWritesTheFixedNames() {
        const Folder folder;
        QCOMPARE(cli({"export", "builtin:two-tone", "--to", "godot", "-o", folder.path()}).exitCode, 0);
        QCOMPARE(cli({"export", "builtin:mtoon", "--to", "gltf", "-o", folder.path()}).exitCode, 0);
        QVERIFY(folder.read("two-tone.tres").startsWith("[gd_resource") && folder.read("mtoon.glb").startsWith("glTF"));
    }

    void benchPrintsItsMedians() {
        const QJsonDocument result =
            QJsonDocument::fromJson(cli({"bench", "builtin:ramp", "--size", "64x64", "--frames", "3"}).out.toUtf8());
        for (const char* key : {"frame_ms", "ramp_edit_ms", "graph_edit_ms", "hot_reload_ms"})
            QVERIFY2(result[key].toDouble() > 0.0, key);
    }

    void badUsageExitsWithTwo() {
        const QStringList render{"render", "builtin:ramp", "-o", "unwritten.png"};
        for (const QStringList& arguments : {QStringList(),
                                             {"paint"},
                                             {"render", "builtin:ramp"},
                                             render + QStringList{"--size", "0x5"},
                                             render + QStringList{"--eye", "1,2"},
                                             render + QStringList{"--light", "0,0,0"},
                                             {"export", "builtin:ramp", "--to", "abacus", "-o", "."}})
            QVERIFY2(cli(arguments).exitCode == 2, qPrintable(arguments.join(' ')));
    }

    void badInputExitsWithOneAndWritesNothing() {
        const Folder folder;
        folder.write("nodes/mine.glsl", constantNode("mine", "undeclared"));
        const std::map<QString, QString> causes{
            {folder.write("cut.toonmat", "{\"toonmat\": 1,"), "cut off"},
            {folder.writeInstance("texture.toonmat", "builtin:ramp", "'baseMap': 'gone.png'"), "gone.png"},
            {folder.writeJson("shader.toonmat", singleNodeMaterial("mine")), "mine.glsl:6:"},
            {folder.path("absent.glb"), "not found"}};
        for (const auto& [input, cause] : causes) {
            for (const Finished& run : {cli({"render", input, "-o", folder.path("out.png")}), cli({"check", input})}) {
                QCOMPARE(run.exitCode, 1);
                VERIFY_CONTAINS(run.errors, cause);
            }
        }
        QVERIFY(!QFile::exists(folder.path("out.png")));
    }

    void withoutOpenGlRenderSaysSoAndCheckStillWorks() {
        const Folder folder;
        const QStringList noDriver{"__EGL_VENDOR_LIBRARY_FILENAMES=" + folder.path("none.json")};
        const Finished run = cli({"render", "builtin:ramp", "-o", folder.path("a.png")}, noDriver);
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, "OpenGL");
        QCOMPARE(cli({"check", "builtin:ramp"}, noDriver).exitCode, 0);
    }
};

TOON_SUITE(CliTest)
#include "cli_test.moc"
