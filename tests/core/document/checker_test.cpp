#include "core/base/lookup.h"
#include "core/document/checks/checker.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

Findings findingsOf(const Document& document, MeshMeasures& measures) {
    SceneBuilder builder;
    Progress progress;
    return runChecks({document, builder}, measures, progress);
}

Findings findingsOf(const Document& document) {
    MeshMeasures fresh;
    return findingsOf(document, fresh);
}

QString textOf(const Findings& findings) {
    return test::textOf(membersOf<Diagnostics>(findings, &Finding::problem));
}

Contents lookOn(const Folder& folder, const QString& mesh, const QString& material) {
    Contents contents = openContents(material, mesh);
    contents.kind = Contents::WholeLook;
    contents.lookFile = {"a", folder.path("a.toonlook"), contents.state};
    return contents;
}

/// There must be exactly one finding, whose fix settles it in one step that can be undone.
void verifyFixed(Document& document, const QString& part) {
    const Findings findings = findingsOf(document);
    VERIFY_CONTAINS(textOf(findings), part);
    QVERIFY2(findings.size() == 1, qPrintable(textOf(findings)));
    applyFix(document, findings.front());
    QCOMPARE(textOf(findingsOf(document)), "");
    QCOMPARE(document.undoStack().count(), 1);
    document.undoStack().undo();
    QCOMPARE(textOf(findingsOf(document)), textOf(findings));
    document.undoStack().redo();
}

template <typename T>
T parameterOf(const Document& document, const char* name, int slot = 0) {
    return document.resolved(document.state().slots[slot])->parameter<T>(name).value_or(T());
}

void writeGradient(const QString& path, bool isInAlpha) {
    QImage image(256, 1, QImage::Format_ARGB32);
    for (int x = 0; x < 256; ++x)
        image.setPixel(x, 0, isInAlpha ? qRgba(0, 0, 0, x) : qRgb(x, x, x));
    QVERIFY(image.save(path));
}

} // namespace

class CheckerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void soundFilesPass() {
        QStringList files{sourcePath("resources/samples/wren/wren.toonlook")};
        for (const QFileInfo& file : QDir(sourcePath("resources/templates")).entryInfoList({"*.toonmat"}))
            files << "builtin:" + file.baseName();
        for (const QString& file : files)
            QCOMPARE(textOf(findingsOf(Document(openContents(file, "builtin:cube")))), "");
    }

    void findsMapsThatAreReadWrongly_data() {
        QTest::addColumn<QByteArray>("parent");
        QTest::addColumn<QByteArray>("parameters");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* message, const QByteArray& parent, const QByteArray& parameters) {
            QTest::newRow(message) << "builtin:" + parent << parameters << message;
        };
        add("data map grey.png", "skin", "'lightMap': {'image': 'grey.png', 'colorSpace': 'srgb'}");
        add("data map packed.png", "face", "'faceMap': {'image': 'packed.png', 'colorSpace': 'srgb'}");
        add("colour map grey.png", "skin", "'baseMap': {'image': 'grey.png', 'colorSpace': 'linear'}");
        add("no shade texture", "mtoon", "'baseMap': 'grey.png'");
        add("grey face map grey.png as packed", "face", "'faceMap': 'grey.png'");
        add("packed face map packed.png as grey", "face", "'faceMap': 'packed.png', 'faceChannels': 'grey'");
    }

    void findsMapsThatAreReadWrongly() {
        QFETCH(QByteArray, parent);
        QFETCH(QByteArray, parameters);
        QFETCH(QString, message);
        const Folder folder;
        writeGradient(folder.path("grey.png"), false);
        writeGradient(folder.path("packed.png"), true);
        Document document(openContents(folder.writeInstance("a.toonmat", parent, parameters), "builtin:sphere"));
        verifyFixed(document, message);
        QVERIFY(document.material(document.currentMaterial())->isInstance());
    }

    void aPlainTextureIsJudgedByItsWires() {
        const Folder folder;
        folder.writeImage("a.png", Qt::gray);
        const QByteArray asColor = singleNodeMaterial("texture", "color", "'map': 'a.png'");
        QCOMPARE(textOf(findingsOf(Document(openContents(folder.writeJson("a.toonmat", asColor), "builtin:cube")))),
                 "");
        const QByteArray asData = QByteArray(asColor).replace("'surface':", "'opacity':").replace("it.color", "it.red");
        Document document(openContents(folder.writeJson("b.toonmat", asData), "builtin:cube"));
        verifyFixed(document, "data map a.png");
    }

    void aFaceMapOnLopsidedUvsIsProjectedInstead() {
        Contents contents = openContents(sourcePath("resources/samples/wren/wren.toonlook"), {});
        Model model = *contents.state.model;
        for (Vertex& vertex : model.vertices)
            vertex.uv.x *= 0.5f;
        contents.state.model = std::make_shared<const Model>(std::move(model));
        Document document(std::move(contents));
        verifyFixed(document, "not symmetrical");
        QCOMPARE(parameterOf<QString>(document, "faceLayout"), "projected");
        QVERIFY(parameterOf<TextureRef>(document, "faceMap").embedded);
        QCOMPARE(parameterOf<TextureRef>(document, "faceMap").sampling.wrapV, Wrap::Clamp);
    }

    void anOutlineSplitsOnACubeButNotOnABall() {
        const Folder folder;
        const QString plain = folder.writeInstance("a.toonmat", "builtin:skin", "'outlineDirection': 'meshNormal'");
        QCOMPARE(textOf(findingsOf(Document(lookOn(folder, "builtin:sphere", plain)))), "");
        Document cube(lookOn(folder, "builtin:cube", plain));
        verifyFixed(cube, "splits at creases, where 100%");

        Document mtoon(
            lookOn(folder, "builtin:cube",
                   folder.writeInstance("b.toonmat", "builtin:mtoon", "'outline': true, 'outlineWidth': 0.004")));
        verifyFixed(mtoon, "splits at creases");
        QCOMPARE(test::textOf(mtoon.resolved(mtoon.currentMaterial())->problems), "");
        QCOMPARE(parameterOf<float>(mtoon, "lineWidth"), 4.0f);
        QCOMPARE(parameterOf<QString>(mtoon, "lineUnits"), "millimetres");
    }

    void theUpperOfTwoBlendedLayersIsDrawnLater() {
        const Folder folder;
        folder.writeSquares("a.gltf",
                            "{'name': 'blush', 'alphaMode': 'BLEND'}, {'name': 'skin', 'alphaMode': 'BLEND'}");
        const auto withSkinAt = [&](const QByteArray& place) {
            return openContents(folder.write("b.gltf", folder.read("a.gltf").replace("[1, 0, 0]", place)), {});
        };
        for (const char* apart : {"[1, 0, 0]", "[0, 0, -0.5]"})
            QCOMPARE(textOf(findingsOf(Document(withSkinAt(apart)))), "");
        Document document(withSkinAt("[0.2, 0, -0.002]"));
        verifyFixed(document, R"("blush" lies over "skin")");
        QCOMPARE(parameterOf<float>(document, "queueOffset", 0), 1.0f);
    }

    void whatWasMeasuredCountsOnlyWhileItHolds() {
        const Folder folder;
        MeshMeasures measures;
        const QString lined = folder.writeInstance("a.toonmat", "builtin:skin", "'outlineDirection': 'meshNormal'");
        QCOMPARE(findingsOf(Document(lookOn(folder, "builtin:cube", lined)), measures).size(), 1);
        QCOMPARE(findingsOf(Document(lookOn(folder, "builtin:sphere", lined)), measures).size(), 0);

        folder.writeSquares("a.gltf", "{'name': 'a', 'alphaMode': 'BLEND'}, {'name': 'b', 'alphaMode': 'BLEND'}");
        Document films(
            openContents(folder.write("b.gltf", folder.read("a.gltf").replace("[1, 0, 0]", "[0, 0, 0]")), {}));
        for (const float opacity : {0.5f, 0.5f, 0.0f, 0.5f}) {
            edits::setPinOfSelection(films, {"base", "opacity"}, opacity);
            QCOMPARE(findingsOf(films, measures).size(), opacity > 0.0f ? 1 : 0);
        }
    }

    void countsTextures() {
        const Folder folder;
        const auto multiplying = [&](int count) {
            QByteArray nodes = "{'id': 'm0', 'type': 'color'}";
            for (int i = 1; i <= count; ++i) {
                folder.writeImage(QString("%1.png").arg(i), Qt::gray);
                nodes +=
                    QString(", {'id': 't%1', 'type': 'texture', 'inputs': {'map': '%1.png'}}, {'id': 'm%1', 'type': "
                            "'multiply', 'inputs': {'a': {'link': 't%1.color'}, 'b': {'link': '%2'}}}")
                        .arg(i)
                        .arg(i == 1 ? "t1.color" : QString("m%1.result").arg(i - 1))
                        .toUtf8();
            }
            nodes += ", {'id': 'out', 'type': 'surface-output', 'inputs': {'surface': {'link': 'm" +
                     QByteArray::number(count) + ".result'}}}";
            const QString file = folder.writeJson("a.toonmat", "{'toonmat': 1, 'nodes': [" + nodes + "]}");
            return textOf(findingsOf(Document(openContents(file, "builtin:cube"))));
        };
        QCOMPARE(multiplying(13), "");
        VERIFY_CONTAINS(multiplying(14), "uses 14 textures");
    }
};

TOON_SUITE(CheckerTest)
#include "checker_test.moc"
