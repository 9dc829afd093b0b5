#include "core/document/edits/edits.h"
#include "core/document/edits/model_edits.h"
#include "core/document/files/recovery_files.h"
#include "core/document/files/reloading.h"
#include "core/document/scene/live_scene.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

void paint(Document& document, int slot, const char* hex) {
    edits::setPin(document, document.state().slots[slot], {"base", "tint"}, *Color::fromHex(hex));
}

QString colorOf(const Document& document, int slot) {
    return document.resolved(document.state().slots.at(slot))->parameter<Color>("litColor")->hex();
}

} // namespace

class ModelEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLookAndItsRecoveryKeepPlacementPoseAndPhysics() {
        const Folder folder;
        Document document(openContents(armSketch().write(folder), {}));
        const Placement placement{Axis::MinusX, Axis::PlusY, 0.5f};
        const Pose pose{{{"wide", 0.3f}}, {{"elbow", {1, 2, 3}}}};
        const Physics physics{false, {1, 0, 2}, 0.5f, {{"elbow", {2.0f, 0.1f, 0.2f, 0.03f}}}};
        edits::setPlacement(document, placement);
        edits::setPose(document, pose, {});
        edits::setPhysics(document, physics, {});
        QVERIFY(document.isModified());
        writeFiles(planRecovery(document.contents(), folder.path("recovery")));
        document.save(folder.path("a.toonlook"));
        QVERIFY(!document.isModified());

        for (const Contents& read :
             {openContents(folder.path("a.toonlook"), {}), recoverContents(folder.path("recovery"))}) {
            QVERIFY(read.state.pose == pose && read.state.physics == physics &&
                    read.state.model->placement == placement);
            COMPARE_NEAR(read.state.model->vertices[5].position, glm::vec3(0, -0.05f, 1), 1e-6f);
        }
    }

    void aReExportKeepsEditsAndLetsUntouchedMaterialsFollowTheFile() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("a.gltf", "{'name': 'hair'}, {'name': 'skin'}"), {}));
        const LiveScene scene(document);
        paint(document, 0, "#112233");
        edits::setPlacement(document, {.scale = 2.0f});
        const QByteArray blue = "'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 1, 1]}}";
        folder.writeSquares("a.gltf", "{'name': 'skin', " + blue + ", {'name': 'hat'}, {'name': 'hair.001', " + blue);
        QTRY_COMPARE(document.model().slots.size(), 3);
        QCOMPARE(colorOf(document, 0), "#0000ff");
        QCOMPARE(colorOf(document, 1), "#ffffff");
        QCOMPARE(colorOf(document, 2), "#112233");
        QCOMPARE(document.model().bounds.max.x, 5.0f);
    }

    void aTemplateThatTheLookAssignsOutlivesAReExport() {
        const Folder folder;
        folder.writeSquares("a.gltf", "{'name': 'hair'}");
        Document document(openContents(
            folder.writeJson("a.toonlook", "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'hair': 'builtin:ramp'}}"),
            {}));
        edits::replaceModel(document,
                            loadModel(folder.writeSquares("a.gltf", "{'name': 'hair', 'doubleSided': true}")));
        QCOMPARE(document.material(document.currentMaterial())->parent, "builtin:ramp");
    }

    void theMaterialOfAVanishedSlotIsSavedAndComesBack() {
        const Folder folder;
        const QByteArray both = "{'name': 'hair'}, {'name': 'skin'}";
        Document document(openContents(folder.writeSquares("a.gltf", both), {}));
        paint(document, 1, "#112233");
        edits::replaceModel(document, loadModel(folder.writeSquares("a.gltf", "{'name': 'hair'}")));
        QVERIFY(document.isModified());
        document.save(folder.path("a.toonlook"));

        Document reopened(openContents(folder.path("a.toonlook"), {}));
        for (Document* each : {&document, &reopened}) {
            edits::replaceModel(*each, loadModel(folder.writeSquares("a.gltf", both)));
            QCOMPARE(colorOf(*each, 1), "#112233");
            QVERIFY(!each->isModified());
        }
    }

    void aLookThatWasClosedFollowsARenameAndNamesWhatHasGone() {
        const Folder folder;
        Document document(openContents(armSketch().write(folder), {}));
        paint(document, 0, "#112233");
        edits::turnBone(document, "elbow", {0, 0, 10});
        document.save(folder.path("a.toonlook"));
        GltfSketch renamed = armSketch();
        renamed.file.json()["materials"][0]["name"] = "skin.001";
        renamed.file.json()["nodes"][1]["name"] = "forearm";
        renamed.write(folder);

        const Document reopened(openContents(folder.path("a.toonlook"), {}));
        QCOMPARE(colorOf(reopened, 0), "#112233");
        QCOMPARE(fileProblems(reopened.contents()).size(), 1);
        VERIFY_CONTAINS(textOf(fileProblems(reopened.contents())), "no bone \"elbow\"");
    }

    void aHalfWrittenModelLeavesTheOpenOneAlone() {
        const Folder folder;
        Document document(openContents(armSketch().write(folder), {}));
        const LiveScene scene(document);
        const QByteArray whole = folder.read("model.glb");
        folder.write("model.glb", whole.chopped(40));
        QTRY_VERIFY(scene.modelReloader().problem());
        VERIFY_CONTAINS(scene.modelReloader().problem()->message, "cut off");
        QCOMPARE(document.undoStack().count(), 0);
        folder.write("model.glb", whole);
        QTRY_VERIFY(!scene.modelReloader().problem());
        QVERIFY(!document.isModified());
    }

    void relinkingOneTextureFindsItsNeighbours() {
        const Folder folder;
        const Folder elsewhere;
        const auto withTexture = [](const QByteArray& index) {
            return "{'name': 'm', 'pbrMetallicRoughness': {'baseColorTexture': {'index': " + index + "}}}";
        };
        Document document(openContents(
            folder.writeSquares("a.gltf", withTexture("0") + ',' + withTexture("1") + ',' + withTexture("2"),
                                "'textures': [{'source': 0}, {'source': 1}, {'source': 2}], "
                                "'images': [{'uri': 'a.png'}, {'uri': 'b.png'}, {'uri': 'c.png'}], "),
            {}));
        QCOMPARE(edits::missingTextures(document).size(), 3);
        elsewhere.writeImage("B.png", Qt::red);
        edits::relinkTexture(document, folder.path("a.png"), elsewhere.writeImage("renamed.png", Qt::red));
        QVERIFY(edits::missingTextures(document) == std::set{folder.path("c.png")});
        QCOMPARE(document.resolved(document.state().slots[0])->parameter<TextureRef>("shadeMap")->path,
                 elsewhere.path("renamed.png"));
        QCOMPARE(document.undoStack().count(), 1);
    }
};

TOON_SUITE(ModelEditsTest)
#include "model_edits_test.moc"
