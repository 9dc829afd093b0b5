#include "core/assets/model_loader.h"
#include "core/bake/face_shape.h"
#include "core/bake/setup/map_finder.h"
#include "core/bake/setup/survey.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/document/edits/setting_up.h"
#include "core/document/files/recovery_files.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

enum WrenSlot { Face, Eyes, Brows, Hair, Skin, Cloth };

/// The sample's model and colours, away from her other maps, and changed by `alter`.
Contents wren(const Folder& folder, const std::function<void(Model&)>& alter = {}) {
    for (const char* name : {"wren.glb", "face.png", "eyes.png", "hair.png", "body.png"})
        QFile::copy(dataPath("resources/samples/wren/" + QString(name)), folder.path(name));
    Contents contents = openContents(folder.path("wren.glb"), {});
    Model model = *contents.state.model;
    if (alter)
        alter(model);
    contents.state.model = std::make_shared<const Model>(std::move(model));
    return contents;
}

void forgetNames(Model& model) {
    for (size_t i = 0; i < model.slots.size(); ++i)
        model.slots[i].name = "m" + QString::number(i);
}

QString rolesOf(const Document& document) {
    Progress progress;
    QStringList roles;
    for (const SlotSurvey& slot : surveyCharacter(characterOf(document), progress).slots)
        roles << roleNames[int(slot.role)];
    return roles.join(' ');
}

void setUp(Document& document) {
    Progress progress;
    edits::applySetUp(document, planSetUp(characterOf(document), progress));
}

template <typename T>
T parameterOf(const Document& document, int slot, const char* name) {
    return document.resolved(document.state().slots[slot])->parameter<T>(name).value();
}

} // namespace

class SetUpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rolesComeFromNamesInThreeLanguages() {
        const std::map<QString, QStringList> names{
            {"face", {"N00_000_00_Face_00_SKIN", "顔", "脸", "Teeth", "口内"}},
            {"eye", {"EyeIris_00", "白目", "眼睛"}},
            {"brow", {"N00_000_00_FaceBrow_00_FACE", "まつげ", "眉毛"}},
            {"hair", {"Hair01", "backhair", "前髪", "头发"}},
            {"skin", {"Body_SKIN", "手肌", "皮肤"}},
            {"cloth", {"Body_Tops", "HairRibbon", "ｽｶｰﾄ", "袖口", "手套", "Dresses"}},
            {"metal", {"gold_trim", "金具"}},
            {"stockings", {"Tights", "丝袜"}},
            {"overlay", {"頬照り", "脸红"}},
            {"other", {"EyeGlasses", "眼鏡"}}};
        for (const auto& [role, examples] : names)
            for (const QString& name : examples)
                QCOMPARE(name + ' ' + roleNames[int(roleFromName(name).value())], name + ' ' + role);
        for (const char* name : {"chair", "Material.001", "发光"})
            QVERIFY2(!roleFromName(name), name);
    }

    void rolesComeFromShapeAndPaintWithoutNames_data() {
        QTest::addColumn<bool>("hasBones");
        QTest::newRow("rigged") << true;
        QTest::newRow("static") << false;
    }

    void rolesComeFromShapeAndPaintWithoutNames() {
        QFETCH(bool, hasBones);
        const Folder folder;
        const Document document(wren(folder, [&](Model& model) {
            forgetNames(model);
            if (!hasBones)
                model.rig = std::make_shared<const Rig>();
        }));
        Character character = characterOf(document);
        for (auto& material : character.materials) {
            ResolvedMaterial unnamed = *material;
            auto& map = std::get<TextureRef>(unnamed.parameters.at("baseMap"));
            map = embeddedTexture(readFile(map.path), "image", "png");
            material = std::make_shared<const ResolvedMaterial>(unnamed);
        }
        Progress progress;
        const Survey survey = surveyCharacter(character, progress);
        for (const auto& [slot, role] : {std::pair(Face, Role::Face),
                                         {Eyes, Role::Eye},
                                         {Brows, Role::Brow},
                                         {Hair, Role::Hair},
                                         {Skin, Role::Skin},
                                         {Cloth, Role::Cloth}})
            QCOMPARE(roleNames[int(survey.slots[slot].role)], roleNames[int(role)]);
        // tools/sample_character/head.py puts her chin at 1.405.
        QVERIFY(std::abs(survey.head.center.y - survey.face->chin * survey.head.radius - 1.405f) < 0.008f);
        QVERIFY(std::abs(survey.head.center.x) < 0.003f);
    }

    void aNameThatTheShapeBeliesIsNotTaken() {
        const Folder folder;
        const Document document(wren(folder, [](Model& model) {
            model.slots[Face].name = "Body";
            model.slots[Cloth].name = "RobotFace";
        }));
        QCOMPARE(rolesOf(document).section(' ', 0, Cloth), "face eye brow hair skin other");
    }

    void aPropHasNoFace() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("box.gltf", "{'name': 'Lid'}, {'name': 'Brass'}"), {}));
        setUp(document);
        QCOMPARE(rolesOf(document), "other metal");
        QVERIFY(!document.state().head);
        QCOMPARE(textOf(document.resolved(document.currentMaterial())->problems), "");
    }

    void theFirstFaceMapSweepsAcrossTheFace() {
        const Folder folder;
        Document document(wren(folder));
        setUp(document);
        QCOMPARE(parameterOf<QString>(document, Face, "faceLayout"), "uvs");
        const QImage map = QImage::fromData(*parameterOf<TextureRef>(document, Face, "faceMap").embedded);
        QCOMPARE(map.format(), QImage::Format_Grayscale16);
        // Across her forehead: her right falls into shade first, and a light at right angles halves the face.
        const auto threshold = [&](double u) {
            return map.pixelColor(int(u * map.width()), map.height() * 2 / 5).redF();
        };
        for (int step = 5; step < 15; ++step)
            QVERIFY(threshold(0.05 * step) < threshold(0.05 * (step + 1)));
        QVERIFY(std::abs(threshold(0.5) - 0.5f) < 0.01f);
    }

    void mirroredUvsGetAProjectedMap() {
        const Folder folder;
        Document document(wren(folder, [](Model& model) {
            for (const uint32_t index : model.indicesOf(model.parts[Face]))
                model.vertices[index].uv.x = 0.5f + std::abs(model.vertices[index].uv.x - 0.5f);
        }));
        setUp(document);
        QCOMPARE(parameterOf<QString>(document, Face, "faceLayout"), "projected");
        QVERIFY(!parameterOf<bool>(document, Face, "faceOnly"));
    }

    void aFaceThatSharesItsMaterialKeepsToTheHead() {
        const Folder folder;
        Document document(wren(folder, [](Model& model) { findBy(model.parts, &MeshPart::slot, Cloth)->slot = Face; }));
        setUp(document);
        QVERIFY(parameterOf<bool>(document, Face, "faceOnly"));
        QVERIFY(parameterOf<bool>(document, Face, "castShadowsOnFace"));
    }

    void mapsBesideTheModelArePickedUpByName() {
        const Folder folder;
        for (const char* name :
             {"Hero_00_Body1_LightMap", "Hero_00_Body2_LightMap", "Hero_00_Body_Warm_Ramp", "Hero_00_Body_Cool_Ramp",
              "Hero_00_Hair_Warm_Ramp", "Hero_00_Hair_Highlight", "W_140_Girl_FaceMap_00", "髪_lightmap"})
            folder.writeImage(name + QString(".png"), Qt::white);
        const MapFinder finder(folder.path("hero.fbx"), {});
        const auto found = [&](const QString& slot, const QString& texture, Role role) {
            QStringList stems;
            for (const auto& [kind, path] : finder.find(slot, folder.path(texture), role))
                stems << stemOf(path).remove("Hero_00_");
            return stems.join(' ');
        };
        QCOMPARE(found("Coat", "Hero_00_Body2_Color.png", Role::Cloth), "Body2_LightMap Body_Warm_Ramp Body_Cool_Ramp");
        QCOMPARE(found("Hair", "Hero_00_Hair_Color.png", Role::Hair), "Hair_Warm_Ramp");
        QCOMPARE(found("Face", "Hero_00_Face_Color.png", Role::Face),
                 "W_140_Girl_FaceMap_00 Body_Warm_Ramp Body_Cool_Ramp");
        QCOMPARE(found("髪", "a.png", Role::Hair), "髪_lightmap");
    }

    void oneSlotIsPlannedAsItIsAmongAll() {
        const Folder folder;
        const Character character = characterOf(Document(wren(folder)));
        Progress progress;
        const CharacterSetUp one = planSetUp(character, progress, {Hair});
        QVERIFY(one.materials[Hair] && one.materials[Hair] == planSetUp(character, progress).materials[Hair]);
        QVERIFY(!one.materials[Face]);
    }

    void isOneStepAndSharesItsRampsThroughSavingAndRecovery() {
        const Folder folder;
        Document document(wren(folder));
        const EditState before = document.state();
        setUp(document);
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(parameterOf<TextureRef>(document, Hair, "baseMap").path, folder.path("hair.png"));

        const Ramp edited{{{"Mine"}}};
        edits::setRamp(document, document.state().slots[Face], {"shade", "ramp"}, edited, "Edit");
        QVERIFY(parameterOf<RampValue>(document, Skin, "rowRamp").ramp == edited);
        setUp(document);
        QVERIFY(parameterOf<RampValue>(document, Skin, "rowRamp").ramp == edited);

        writeFiles(planRecovery(document.contents(), folder.path("recovery")));
        QVERIFY(parameterOf<RampValue>(Document(recoverContents(folder.path("recovery"))), Skin, "rowRamp").ramp ==
                edited);

        const QString strangers = folder.write("a-materials/ramps/Skin.toonramp", "mine");
        document.save(folder.path("a.toonlook"));
        QVERIFY(!document.isModified());
        QCOMPARE(readFile(strangers), "mine");
        const Document reopened(openContents(folder.path("a.toonlook"), {}));
        const QString path = parameterOf<RampValue>(reopened, Face, "rowRamp").path;
        QCOMPARE(parameterOf<RampValue>(reopened, Skin, "rowRamp").path, path);
        QVERIFY(loadRamp(path) == edited);

        document.undoStack().undo();
        QVERIFY(parameterOf<RampValue>(document, Skin, "rowRamp").ramp != edited);
        QVERIFY(document.isModified());
        document.undoStack().setIndex(0);
        QVERIFY(document.state() == before);
    }

    void saveAsLeavesTheOldLookAloneAndNeedsNothingOfIt() {
        const Folder folder;
        Document document(wren(folder));
        setUp(document);
        document.save(folder.path("a.toonlook"));
        const QByteArray original = folder.read("a-materials/ramps/Skin.toonramp");
        const Ramp edited{{{"Mine"}}};
        edits::setRamp(document, document.state().slots[Face], {"shade", "ramp"}, edited, "Edit");
        document.save(folder.path("b.toonlook"));
        QCOMPARE(folder.read("a-materials/ramps/Skin.toonramp"), original);
        QVERIFY(loadRamp(folder.path("b-materials/ramps/Skin.toonramp")) == edited);
        QVERIFY(!document.isModified());

        document.undoStack().undo();
        document.save(folder.path("b.toonlook"));
        QCOMPARE(folder.read("b-materials/ramps/Skin.toonramp"), original);
        QVERIFY(QDir(folder.path("a-materials")).removeRecursively());
        for (const QString& path : Document(openContents(folder.path("b.toonlook"), {})).sources())
            QVERIFY2(!path.contains("a-materials"), qPrintable(path));
    }

    void canBeCancelled() {
        const Folder folder;
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, planSetUp(characterOf(Document(wren(folder))), progress));
    }
};

TOON_SUITE(SetUpTest)
#include "set_up_test.moc"
