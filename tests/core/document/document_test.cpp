#include "core/assets/image.h"
#include "core/document/edits/edits.h"
#include "core/document/files/reloading.h"
#include "core/document/scene/scene_builder.h"
#include "core/material/material_file.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

const PinAddress softness{"shade", "softness"};
constexpr const char* twoMaterials = "{'name': 'left'}, {'name': 'right'}";

std::optional<float> softnessOf(const Document& document) {
    return document.resolved(document.currentMaterial())->parameter<float>("softness");
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneDragIsOneStepAndARoundTripIsNone() {
        Document document(openContents("builtin:two-tone", "builtin:cube"));
        const auto drag = [&](std::initializer_list<float> values) {
            const Gesture gesture = newGesture();
            for (const float value : values)
                edits::setPin(document, document.currentMaterial(), softness, value, gesture);
        };
        drag({0.1f, 0.0f});
        QCOMPARE(document.undoStack().count(), 0);
        drag({0.1f, 0.2f});
        drag({0.3f, 0.4f});
        QCOMPARE(document.undoStack().count(), 2);
        document.undoStack().undo();
        QCOMPARE(softnessOf(document), 0.2f);
        QVERIFY(document.isModified());
        document.undoStack().undo();
        QVERIFY(!document.isModified());
    }

    void effectsWireThemselvesInAndOut() {
        Document document(openContents("builtin:two-tone", "builtin:cube"));
        const MaterialId id = document.currentMaterial();
        QCOMPARE(edits::addEffectToSelection(document, "rim-light"), "rim");
        QVERIFY(document.material(id)->isInstance());

        const QString added = edits::addEffectToSelection(document, "emission");
        const auto source = [&](const QString& node) {
            return document.material(id)->graph.find(node)->link("surface")->node;
        };
        QCOMPARE(source("output"), added);
        QCOMPARE(source("outline"), added);
        QCOMPARE(source(added), "rim");
        edits::removeNode(document, id, "rim");
        QCOMPARE(source(added), "highlight");
        QCOMPARE(textOf(document.resolved(id)->problems), "");
    }

    void anotherTemplateKeepsColoursAndOutlines() {
        const Folder folder;
        Document document(
            openContents(folder.writeInstance(
                             "a.toonmat", "builtin:mtoon",
                             "'litColor': '#e08040', 'shadeColor': '#403080', 'outline': true, 'outlineWidth': 0.004"),
                         "builtin:cube"));
        edits::applyTemplate(document, {0}, "builtin:ramp");
        const auto ramp = document.resolved(document.currentMaterial());
        const Gradient bands = ramp->parameter<RampValue>("ramp")->ramp.rows.front().warm;
        QCOMPARE(bands.front().color.hex(), "#403080");
        QCOMPARE(bands.back().color.hex(), "#e08040");
        QCOMPARE(ramp->parameter<Color>("litColor")->hex(), "#ffffff");
        QCOMPARE(*ramp->parameter<float>("lineWidth"), 4.0f);
        QCOMPARE(ramp->parameter<QString>("lineUnits"), "millimetres");
        edits::applyTemplate(document, {0}, "builtin:two-tone");
        QCOMPARE(document.resolved(document.currentMaterial())->parameter<Color>("shadeColor")->hex(), "#403080");
    }

    void aChosenColourIsNotMixedWithATemplatesOwn() {
        const Folder folder;
        Document document(openContents(folder.writeInstance("a.toonmat", "builtin:two-tone", "'litColor': '#e08040'"),
                                       "builtin:cube"));
        edits::applyTemplate(document, {0}, "builtin:character-body");
        QCOMPARE(document.resolved(document.currentMaterial())->parameter<Color>("litColor")->hex(), "#e08040");
        QCOMPARE(document.resolved(document.currentMaterial())->parameter<Color>("plainColor")->hex(), "#ffffff");
    }

    void severalMaterialsChangeInOneStep() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("a.gltf", twoMaterials), {}));
        edits::applyTemplate(document, {1}, "builtin:two-tone");
        document.selectSlot(0, {1});
        const int revision = document.revision();
        edits::setPinOfSelection(document, {"base", "tint"}, Color::fromBytes(1, 2, 3));
        QCOMPARE(document.revision(), revision + 1);
        for (const MaterialId id : document.state().slots)
            QCOMPARE(document.resolved(id)->parameter<Color>("litColor")->hex(), "#010203");
        QCOMPARE(document.undoStack().count(), 2);
    }

    void aTextureOptionForSeveralMaterialsLeavesEachItsImage() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("a.gltf", twoMaterials), {}));
        for (const int slot : {0, 1})
            edits::setPin(document, document.state().slots[slot], {"base", "map"},
                          TextureRef{folder.path(QString::number(slot) + ".png")});
        document.selectSlot(0, {1});
        edits::setPinOfSelection(document, {"base", "map"},
                                 TextureRef{.path = folder.path("0.png"), .channel = Channel::Red});
        const TextureRef other = *document.resolved(document.state().slots[1])->parameter<TextureRef>("baseMap");
        QCOMPARE(other.path, folder.path("1.png"));
        QCOMPARE(other.channel, Channel::Red);
    }

    void aLookSavesWithItsImagesAndReopensByteForByte() {
        const Folder folder;
        const QByteArray png = readFile(folder.writeImage("red.png", Qt::red));
        Document document(openContents(
            folder.writeSquares("a.gltf", "{'name': 'a/b', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}",
                                "'textures': [{'source': 0}], 'images': [{'uri': 'data:image/png;base64," +
                                    png.toBase64() + "'}], "),
            {}));
        edits::applyTemplate(document, {0}, "builtin:ramp");
        document.save(folder.path("a.toonlook"));
        QVERIFY(!document.isModified());
        document.undoStack().undo();
        QVERIFY(document.isModified());
        document.undoStack().redo();
        QVERIFY(!document.isModified());

        const QByteArray look = folder.read("a.toonlook");
        Document reopened(openContents(folder.path("a.toonlook"), {}));
        QCOMPARE(readFile(reopened.resolved(reopened.currentMaterial())->parameter<TextureRef>("baseMap")->path), png);
        VERIFY_CONTAINS(look, "\"a/b\": \"a-materials/a_b.toonmat\"");
        reopened.save(folder.path("a.toonlook"));
        QCOMPARE(folder.read("a.toonlook"), look);
    }

    void savingLeavesWhatItDoesNotWriteResolved() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("a.gltf", twoMaterials), {}));
        const MaterialId right = document.state().slots[1];
        QCOMPARE(document.resolved(right)->file, "right");
        document.save(folder.path("a.toonlook"));
        const auto untouched = document.resolved(right);
        QCOMPARE(untouched->file, folder.path("a-materials/right.toonmat"));
        edits::setPinOfSelection(document, {"shade", "toony"}, 0.25f);
        document.save(document.path());
        QCOMPARE(document.resolved(right), untouched);
    }

    void savingALookElsewhereLeavesTheOldOneAlone() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("a.gltf", twoMaterials), {}));
        document.save(folder.path("a.toonlook"));
        const QByteArray before = folder.read("a-materials/left.toonmat");
        edits::setPinOfSelection(document, {"shade", "toony"}, 0.25f);
        document.save(folder.path("b.toonlook"));
        QCOMPARE(folder.read("a-materials/left.toonmat"), before);
        VERIFY_CONTAINS(folder.read("b-materials/left.toonmat"), "0.25");
    }

    void copiedMaterialsFollowTheirCopiedParents() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("a.gltf", twoMaterials), {}));
        edits::assignMaterial(document, {0}, folder.writeInstance("parent.toonmat", "builtin:two-tone"));
        edits::assignMaterial(document, {1}, folder.writeInstance("child.toonmat", "parent.toonmat"));
        document.save(folder.path("a.toonlook"));
        edits::setPinOfSelection(document, softness, 0.5f);
        document.save(folder.path("b.toonlook"));
        QCOMPARE(resolveFile(folder.path("b-materials/child.toonmat")).parameter<float>("softness"), 0.5f);
    }

    void aMovedMaterialStillFindsItsNodes() {
        const Folder folder;
        folder.write("nodes/mine.glsl", constantNode("mine", "splat3(1.0)"));
        Document document(openContents(folder.writeJson("a.toonmat", singleNodeMaterial("mine")), "builtin:cube"));
        document.save(folder.path("elsewhere/a.toonmat"));
        QCOMPARE(textOf(resolveFile(folder.path("elsewhere/a.toonmat")).problems), "");
    }

    void aFailedSaveKeepsTheEdits() {
        const Folder folder;
        Document document(openContents(folder.writeInstance("a.toonmat", "builtin:two-tone"), "builtin:cube"));
        edits::setPinOfSelection(document, softness, 0.5f);
        VERIFY_CONTAINS(failureOf([&] { document.save(folder.path("a.toonmat/inside-a-file.toonmat")); }),
                        "cannot be written");
        QVERIFY(document.isModified());
        QCOMPARE(document.path(), folder.path("a.toonmat"));
    }

    void anUnreadableMaterialIsReportedAndNeverOverwritten() {
        const Folder folder;
        folder.writeSquares("a.gltf", twoMaterials);
        folder.write("left.toonmat", "{ cut");
        Document document(openContents(
            folder.writeJson(
                "a.toonlook",
                "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'left': 'left.toonmat', 'gone': 'x.toonmat'}}"),
            {}));
        VERIFY_CONTAINS(textOf(fileProblems(document.contents())), "left.toonmat:1:");
        document.save(document.path());
        QCOMPARE(folder.read("left.toonmat"), "{ cut");
        VERIFY_CONTAINS(folder.read("a.toonlook"), "\"left\": \"left.toonmat\"");
        VERIFY_CONTAINS(folder.read("a.toonlook"), "\"gone\": \"x.toonmat\"");
    }

    void anOutsideChangeIsTakenInUnlessThereAreUnsavedEdits() {
        const Folder folder;
        const QString path = folder.writeInstance("a.toonmat", "builtin:two-tone");
        Document document(openContents(path, "builtin:cube"));
        document.reload({folder.writeInstance("a.toonmat", "builtin:two-tone", "'softness': 0.1")});
        QCOMPARE(softnessOf(document), 0.1f);
        QVERIFY(!document.isModified());

        edits::setPinOfSelection(document, softness, 0.2f);
        document.reload({folder.writeInstance("a.toonmat", "builtin:two-tone", "'softness': 0.3")});
        QCOMPARE(softnessOf(document), 0.2f);
        QCOMPARE(clashingFiles(document.contents()), QStringList{path});

        document.save(path);
        const int steps = document.undoStack().count();
        document.reload({path}); // Our own save is no outside change.
        QCOMPARE(document.undoStack().count(), steps);
        QVERIFY(clashingFiles(document.contents()).isEmpty());
    }

    void aSharedRampChangesForAllItsUsers() {
        const Folder folder;
        folder.writeSquares("a.gltf", twoMaterials);
        folder.write("shared.toonramp", serializeRamp({}));
        for (const char* name : {"left.toonmat", "right.toonmat"})
            folder.writeInstance(name, "builtin:ramp", "'ramp': 'shared.toonramp'");
        Document document(openContents(
            folder.writeJson(
                "a.toonlook",
                "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'left': 'left.toonmat', 'right': 'right.toonmat'}}"),
            {}));
        const auto otherRamp = [&] {
            return document.resolved(document.state().slots[1])->parameter<RampValue>("ramp")->ramp;
        };
        SceneBuilder builder;
        const auto drawnProgram = [&] { return builder.build(document).materials[1]->program.value(); };
        const auto rampIn = [](const Program& program) {
            return *std::ranges::find_if(program.samplers, [](const Sampler& each) { return each.ramp.has_value(); });
        };
        QVERIFY(rampIn(drawnProgram()).ramp == Ramp());
        const Gesture drag = newGesture();
        const Ramp red{{{"red", {{0.0f, Color{{1, 0, 0}}}}}}};
        for (const Ramp& ramp : {red, Ramp{{{"one"}, {"two"}}}, red}) {
            edits::setRampOfSelection(document, {"shade", "ramp"}, ramp, {}, drag);
            QVERIFY(otherRamp() == ramp);
            const Program program = drawnProgram();
            QVERIFY(rampIn(program).ramp == ramp);
            QVERIFY(program.uniforms[rampIn(program).uniforms.at(0)].value == Value(float(ramp.rows.size())));
        }
        document.save(document.path());
        QVERIFY(loadRamp(folder.path("shared.toonramp")) == red);
        document.undoStack().undo();
        QVERIFY(otherRamp() == Ramp() && document.isModified());
    }
};

TOON_SUITE(DocumentTest)
#include "document_test.moc"
