#include "core/assets/mesh_basis.h"
#include "tests/support/command_line.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

QString writeMask(const Folder& folder, const QString& name, const QRect& lit, int side = 100) {
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.setPixel(x, y, lit.contains(x, y) ? 0xffffffff : 0xff000000);
    image.save(folder.path(name));
    return folder.path(name);
}

/// Two squares that meet at a right angle along the Z axis, like the ridge of a roof, each with UVs of its own and a
/// vertex alpha of a quarter.
QString writeRoof(const Folder& folder) {
    const float s = std::sqrt(0.5f);
    GltfSketch roof;
    roof.add<float>("VEC3", {0, 0, 0, 0, 0, 1, 1, -1, 1, 1, -1, 0, 0, 0, 0, -1, -1, 0, -1, -1, 1, 0, 0, 1})
        .add<float>("VEC3", {s, s, 0, s, s, 0, s, s, 0, s, s, 0, -s, s, 0, -s, s, 0, -s, s, 0, -s, s, 0})
        .add<float>("VEC2", {.6f, .1f, .6f, .9f, .9f, .9f, .9f, .1f, .1f, .1f, .1f, .9f, .4f, .9f, .4f, .1f})
        .add<float>("VEC4", std::vector<float>(32, 0.25f))
        .add<quint16>("SCALAR", {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7})
        .with("'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}], 'materials': [{'name': 'tiles'}], 'meshes': "
              "[{'primitives': [{'material': 0, 'indices': 4, 'attributes': {'POSITION': 0, 'NORMAL': 1, "
              "'TEXCOORD_0': 2, 'COLOR_0': 3}}]}]");
    return roof.write(folder, "roof.glb");
}

Model modelOf(const QString& path) {
    return *openContents(path, {}).state.model;
}

} // namespace

class BakeCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void masksAreOrderedByAreaAndComeBack() {
        const Folder folder;
        const QStringList masks{writeMask(folder, "1.png", {0, 0, 50, 100}),
                                writeMask(folder, "10.png", {0, 0, 20, 100}),
                                writeMask(folder, "2.png", {0, 0, 80, 100})};
        QCOMPARE(cli(QStringList{"bake", "face-sdf", "-o", folder.path("map.png")} + masks).errors, "");
        const QImage map(folder.path("map.png"));
        QCOMPARE(map.format(), QImage::Format_Grayscale16);
        const auto* row = reinterpret_cast<const quint16*>(map.constScanLine(40));
        QVERIFY(row[19] == 65535 && row[49] > 32768 && row[50] < 32768 && row[79] > 0 && row[80] == 0);

        QCOMPARE(cli({"bake", "face-masks", folder.path("map.png"), "-o", folder.path(), "--count", "3"}).errors, "");
        QCOMPARE(QImage(folder.path("map-2.png")).convertToFormat(QImage::Format_RGB32), QImage(masks[0]));
    }

    void masksBeyondQtsOwnLimitAreReadWithoutAWord() {
        const Folder folder;
        QImage mask(16384, 2100, QImage::Format_Mono);
        mask.fill(1);
        QVERIFY(mask.save(folder.path("large.png")));
        const Finished checked = cli({"check", folder.path("large.png"), folder.path("large.png")});
        QCOMPARE(checked.errors, "");
        QCOMPARE(checked.exitCode, 0);
    }

    void masksThatDoNotFitAreNamed() {
        const Folder folder;
        const QString wide = writeMask(folder, "wide.png", {0, 0, 80, 100});
        const QString slip = writeMask(folder, "slip.png", {40, 0, 41, 10});
        const QString aside = writeMask(folder, "aside.png", {60, 0, 40, 100});
        const QStringList bake{"bake", "face-sdf", "-o", folder.path("map.png"), wide};

        const Finished refused = cli(bake + QStringList{aside});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, aside + ": error: does not nest inside " + wide + ": it lights 2000 texels");
        VERIFY_CONTAINS(cli(bake + QStringList{writeMask(folder, "small.png", {}, 64)}).errors,
                        "small.png: error: is 64 x 64 pixels, but " + wide + " is 100 x 100");
        QCOMPARE(cli(bake).exitCode, 1);
        QVERIFY(!QFile::exists(folder.path("map.png")));

        QCOMPARE(cli(bake + QStringList{aside, "--repair"}).exitCode, 0);
        for (const Finished& warned : {cli(bake + QStringList{slip}), cli({"check", slip, wide})}) {
            QCOMPARE(warned.exitCode, 0);
            VERIFY_CONTAINS(warned.errors, slip + ": warning: does not nest inside " + wide + ": it lights 10 texels");
        }
    }

    void noBakerReplacesAnInputUnasked() {
        const Folder folder;
        const QString image = writeMask(folder, "paint.png", {0, 0, 9, 9});
        const QString model =
            folder.writeSquares("a.gltf", "{'name': 'a', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}",
                                "'textures': [{'source': 0}], 'images': [{'uri': 'paint.png'}], ");
        const QByteArray before = folder.read("paint.png");
        for (const QStringList& baker : {QStringList{"face-sdf", image, image},
                                         {"pack", "-g", image + ":r"},
                                         {"face-map", model},
                                         {"occlusion", model}})
            VERIFY_CONTAINS(cli(QStringList{"bake"} + baker + QStringList{"-o", folder.path("./paint.png")}).errors,
                            "--force replaces it");
        const QString roof = writeRoof(folder);
        QCOMPARE(cli({"bake", "outline-normals", roof, "--to", "uv", "-o", roof}).exitCode, 1);
        QCOMPARE(folder.read("paint.png"), before);

        QCOMPARE(cli({"bake", "occlusion", model, "--size", "16", "-o", image, "--force"}).errors, "");
        QCOMPARE(QImage(image).pixelColor(15, 15), QColor(Qt::white));
    }

    void packingKeepsColourWhereAlphaIsZero() {
        const Folder folder;
        QImage source(3, 2, QImage::Format_ARGB32);
        source.fill(qRgba(10, 20, 30, 0));
        const QString clear = folder.path("clear.png");
        QVERIFY(source.save(clear));
        QImage deep(3, 2, QImage::Format_Grayscale16);
        std::fill_n(reinterpret_cast<quint16*>(deep.bits()), deep.sizeInBytes() / 2, 12345);
        QVERIFY(deep.save(folder.path("deep.png")));
        const QStringList pack{
            "bake", "pack",           "-r", clear + ":b",        "-g", "0.2", "-b", folder.path("deep.png"),
            "-a",   clear + ":alpha", "-o", folder.path("p.png")};

        QCOMPARE(cli(pack + QStringList{"--bits", "8"}).errors, "");
        QCOMPARE(QImage(folder.path("p.png")).pixel(2, 1), qRgba(30, 51, 48, 0));
        QCOMPARE(cli(pack).errors, "");
        QCOMPARE(cli({"bake", "unpack", folder.path("p.png"), "-o", folder.path()}).errors, "");
        for (const auto& [name, value] :
             std::map<QString, int>{{"red", 30 * 257}, {"green", 13107}, {"blue", 12345}, {"alpha", 0}})
            QCOMPARE(QImage(folder.path("p-" + name + ".png")).pixelColor(2, 1).rgba64().red(), value);

        VERIFY_CONTAINS(cli({"bake", "pack", "-r", "1", "-o", folder.path("q.png")}).errors, "--size");
        VERIFY_CONTAINS(cli({"bake", "repack"}).errors, "no command \"repack\"");
        QCOMPARE(cli({"bake", "pack", "-r", "2", "-o", folder.path("q.png")}).exitCode, 2);
    }

    void aFaceMapSaysHowToLayIt() {
        const Folder folder;
        const QStringList bake{
            "bake", "face-map",          sourcePath("resources/samples/wren/wren.toonlook"), "--size", "64",
            "-o",   folder.path("a.png")};
        VERIFY_CONTAINS(cli(bake + QStringList{"--slot", "Nose"}).errors, "no material \"Nose\"; there are Face, ");
        VERIFY_CONTAINS(cli(bake + QStringList{"--slot", "Face"}).out, "faceLayout=uvs");
        VERIFY_CONTAINS(cli(bake + QStringList{"--slot", "Face", "--layout", "projected"}).out, "faceLayout=projected");
        const QImage map(folder.path("a.png"));
        QVERIFY(map.pixelColor(16, 20).red() < 128 && map.pixelColor(48, 20).red() > 128);
    }

    void outlineNormalsPointUpFromARidge() {
        const Folder folder;
        const QString roof = writeRoof(folder);
        QCOMPARE(cli({"bake", "outline-normals", roof, "--to", "vertex-color", "-o", folder.path("a.glb")}).exitCode,
                 0);
        const Model model = modelOf(folder.path("a.glb"));
        const std::vector<VertexBasis> basis = meshBasis(model.vertices, model.indices);
        for (size_t i = 0; i < basis.size(); ++i) {
            const Vertex& vertex = model.vertices[i];
            const glm::vec3 tangent(basis[i].tangent);
            const glm::mat3 frame(tangent, glm::cross(vertex.normal, tangent) * basis[i].tangent.w, vertex.normal);
            COMPARE_NEAR(frame * (2.0f * glm::vec3(vertex.color) - 1.0f),
                         vertex.position.y == 0.0f ? glm::vec3(0, 1, 0) : vertex.normal, 1e-4f);
            QCOMPARE(vertex.color.a, 0.25f);
        }
    }

    void aBakedModelTakesItsImagesAlongAndNoOtherFile() {
        const Folder folder;
        folder.write("secret.txt", "the password");
        folder.writeImage("a.png", Qt::red);
        const QString model =
            folder.writeSquares("a.gltf", "{'name': 'a'}", "'images': [{'uri': 'secret.txt'}, {'uri': 'a.png'}], ");
        QCOMPARE(cli({"bake", "outline-normals", model, "--to", "uv", "-o", folder.path("out.glb")}).exitCode, 0);
        QVERIFY(folder.read("out.glb").contains(folder.read("a.png")));
        QVERIFY(!folder.read("out.glb").contains("the password"));
    }

    void theOutlineNodeReadsEachKindOfBakedNormal() {
        const Folder folder;
        const QString roof = writeRoof(folder);
        const auto ridgeIsLined = [&](const QString& mesh, const QByteArray& parameters) {
            const QString material = folder.writeInstance(
                "a.toonmat", "builtin:two-tone",
                "'outline': true, 'outlineColor': '#ff0000', 'lineUnits': 'millimetres', 'lineWidth': 200, " +
                    parameters);
            // From below, where the inside of a hull shows, at a place 0.15 above the ridge.
            cli({"render", material, "--mesh", mesh, "-o", folder.path("a.png"), "--size", "9x9", "--plain", "--fov",
                 "2", "--eye", "0,0.05,-1", "--target", "0,0.15,0", "--samples", "1"});
            return distance(QImage(folder.path("a.png")).pixelColor(4, 4), Qt::red) < 3;
        };
        for (const char* to : {"vertex-color", "uv", "map"})
            QCOMPARE(cli({"bake", "outline-normals", roof, "--to", to, "-o", folder.path(to) + ".glb"}).exitCode, 0);
        QVERIFY(!ridgeIsLined(roof, "'outlineDirection': 'meshNormal'"));
        QVERIFY(ridgeIsLined(folder.path("vertex-color.glb"), "'outlineDirection': 'vertexColor'"));
        QVERIFY(ridgeIsLined(folder.path("uv.glb"), "'outlineDirection': 'secondUvs'"));
        QVERIFY(
            ridgeIsLined(roof, "'outlineDirection': 'map', 'outlineDirectionMap': 'map.glb/roof-tiles-outline.png'"));
    }

    void aModelKeepsItsRigWhetherOrNotItIsWrittenAnew() {
        const Folder folder;
        const QStringList bake{"bake", "outline-normals", "--to", "uv", "-o", folder.path("out.glb")};
        QCOMPARE(cli(bake + QStringList{armSketch().write(folder)}).errors, "");
        const Model arm = modelOf(folder.path("out.glb"));
        QCOMPARE(arm.rig->clipNames(), QStringList{"bend"});
        QCOMPARE(arm.rig->expressionNames(), QStringList{"wide"});

        GltfSketch faceted = armSketch();
        faceted.file.json()["meshes"][0]["primitives"][0]["attributes"].erase("NORMAL");
        QCOMPARE(cli(bake + QStringList{faceted.write(folder)}).exitCode, 0);
        const Model anew = modelOf(folder.path("out.glb"));
        QCOMPARE(anew.triangleCount(), size_t(4));
        QCOMPARE(anew.rig->clipNames(), QStringList{"bend"});
        QCOMPARE(anew.rig->expressionNames(), QStringList{"wide"});
    }

    void checkFixesAndSaves() {
        const Folder folder;
        folder.writeImage("a.png", Qt::gray);
        const QString material =
            folder.writeInstance("a.toonmat", "builtin:mtoon", "'baseMap': {'image': 'a.png', 'colorSpace': 'linear'}");
        const Finished found = cli({"check", material});
        QCOMPARE(found.exitCode, 0);
        QCOMPARE(found.errors.count(material + ": warning: "), 2);
        QCOMPARE(cli({"check", "--fix", material}).out.count(": fixed: "), 2);
        QCOMPARE(cli({"check", material}).errors, "");
        QCOMPARE(resolveFile(material).parameter<TextureRef>("shadeMap"), TextureRef{folder.path("a.png")});
        QCOMPARE(cli({"check", "--fix", writeRoof(folder)}).exitCode, 1);
    }

    void aSheetNeedsNoDisplay() {
        const Folder folder;
        const QStringList sheet{"sheet",
                                "builtin:two-tone",
                                "-o",
                                folder.path("a.png"),
                                "--plain",
                                "--light",
                                "0,0,1",
                                "--size",
                                "80x80",
                                "--set",
                                "litColor=#e08040",
                                "--set",
                                "shadeColor=#403080"};
        QCOMPARE(cli(sheet + QStringList{"--columns", "light=0,180", "--rows", "none"}).errors, "");
        const QImage picture(folder.path("a.png"));
        COMPARE_COLOR(picture.pixelColor(picture.width() / 4, picture.height() - 40), "#e08040", 1);
        COMPARE_COLOR(picture.pixelColor(3 * picture.width() / 4, picture.height() - 40), "#403080", 1);
        for (const char* columns : {"fov=0", "light=a", "colour", "distance"})
            QCOMPARE(cli(sheet + QStringList{"--columns", columns, "--rows", "distance"}).exitCode, 2);
    }
};

TOON_SUITE(BakeCliTest)
#include "bake_cli_test.moc"
