#include "core/assets/image.h"
#include "core/material/edits/material_edits.h"
#include "tests/support/model_fixtures.h"
#include "tests/support/pmx_sketch.h"

using namespace toon;
using namespace toon::test;

class PmxTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    std::shared_ptr<const Model> load(const PmxSketch& sketch) {
        return loadModel(m_folder.write("モデル.pmx", sketch.bytes()));
    }

    static QColor toonAt(const Model& model, int slot, float position) {
        const glm::vec4 color =
            sampleGradient(describedBy(model, slot).parameter<RampValue>("ramp")->ramp.rows[0].warm, position);
        return QColor::fromRgbF(color.r, color.g, color.b);
    }

private Q_SLOTS:
    void itArrivesInMetresFacingForwardWithItsNames() {
        for (const int indexSize : {1, 2, 4}) {
            const auto model = load({{{"顔"}, {"顔"}, {""}}, {}, indexSize == 2, indexSize});
            // Materials that are alike stay apart.
            QCOMPARE(model->slots.size(), 3);
            QCOMPARE(model->slots[0].name, "顔");
            QCOMPARE(model->slots[1].name, "顔 2");
            QCOMPARE(model->slots[2].name, "english");
            COMPARE_NEAR(model->bounds.max, glm::vec3(0.8f, 2.0f, 0.08f), 1e-6f);
            COMPARE_NEAR(model->vertices[0].normal, glm::vec3(0, 0, 1), 1e-6f);
            const auto corner = [&](int i) { return model->vertices[model->indices[i]].position; };
            QVERIFY(glm::cross(corner(1) - corner(0), corner(2) - corner(0)).z > 0.0f);
            QCOMPARE(model->rig->skeletonSize(), 4);
        }
    }

    void coloursEdgesAndSphereMapsAreKept() {
        m_folder.writeImage("Sph/Metal.SPH", Qt::gray);
        m_folder.writeImage("shine.spa", Qt::gray);
        const auto model = load({{{.name = "a",
                                   .diffuse = {0.5f, 0, 1, 1},
                                   .ambient = 0.1f,
                                   .flags = 16 | 1,
                                   .edgeSize = 2,
                                   .sphere = 0,
                                   .sphereMode = 1},
                                  {.name = "b", .diffuse = {1, 1, 1, 0}, .sphere = 1, .sphereMode = 2}},
                                 {"sph\\metal.sph", "shine.spa"}});
        const ResolvedMaterial a = describedBy(*model, 0);
        QCOMPARE(textOf(a.problems), "");
        // Diffuse times MikuMikuDance's light of 0.6, plus ambient.
        COMPARE_COLOR(QColor(a.parameter<Color>("litColor")->hex()), QColor::fromRgbF(0.4f, 0.1f, 0.7f), 1);
        QCOMPARE(a.parameter<bool>("outline"), true);
        QCOMPARE(a.parameter<Color>("outlineColor")->hex(), "#336699");
        QCOMPARE(*a.parameter<float>("lineWidth"), 2.0f / 600.0f * 1080.0f);
        QCOMPARE(a.parameter<bool>("lineVertexWidth"), true);
        QCOMPARE(a.parameter<bool>("doubleSided"), true);
        QCOMPARE(a.parameter<TextureRef>("matcapMap")->path, m_folder.path("Sph/Metal.SPH"));
        QCOMPARE(a.parameter<QString>("matcapMode"), "multiply");

        const ResolvedMaterial b = describedBy(*model, 1);
        QCOMPARE(b.parameter<bool>("outline"), false);
        QCOMPARE(b.parameter<QString>("matcapMode"), "add");
        QCOMPARE(b.parameter<float>("opacity"), 0.0f);
        QCOMPARE(b.parameter<QString>("alphaMode"), "blend");
    }

    void toonMapsBecomeRamps() {
        QImage toon(4, 32, QImage::Format_RGB32);
        for (int y = 0; y < 32; ++y)
            std::fill_n(reinterpret_cast<QRgb*>(toon.scanLine(y)), 4, y < 16 ? 0xffffffff : 0xff804060);
        m_folder.write("own.png", encodePng(toon));
        const auto model = load({{{.name = "own", .toon = 0},
                                  {.name = "shared", .toon = 2, .isToonShared = true},
                                  {.name = "named", .toon = 1},
                                  {.name = "none"}},
                                 {"own.png", "toon03.bmp"}});
        QCOMPARE(textOf(model->warnings), "");
        COMPARE_COLOR(toonAt(*model, 0, 0.45f), "#804060", 2);
        COMPARE_COLOR(toonAt(*model, 0, 0.55f), "#ffffff", 2);
        QVERIFY(toonAt(*model, 1, 0.1f).lightness() < 200);
        QCOMPARE(toonAt(*model, 2, 0.1f), toonAt(*model, 1, 0.1f));
        COMPARE_COLOR(toonAt(*model, 3, 0.1f), "#ffffff", 0);
    }

    void anotherTemplateKeepsTheEdgeAndBringsItsOwnShade() {
        const ResolvedMaterial flat = describedBy(*load({{{.name = "a", .flags = 16}}}));
        const Parameters carried = carriedParameters(flat, resolveFile("builtin:two-tone"));
        QVERIFY(carried.at("outline") == Value(true));
        QVERIFY(carried.at("lineWidth") == Value(1.8f));
        QVERIFY(!carried.contains("shadeColor"));
        QVERIFY(!carriedParameters(flat, resolveFile("builtin:ramp")).contains("ramp"));
    }

    void aTexturesAlphaChoosesBetweenCuttingAndBlending() {
        m_folder.writeImage("solid.png", Qt::red);
        m_folder.writeImage("blush.png", QColor(255, 0, 0, 100));
        QImage lace(8, 8, QImage::Format_ARGB32);
        lace.fill(Qt::red);
        lace.setPixel(1, 1, 0);
        m_folder.write("lace.png", encodePng(lace));
        const auto model =
            load({{{"first"}, {.name = "a", .texture = 0}, {.name = "b", .texture = 1}, {.name = "c", .texture = 2}},
                  {"solid.png", "blush.png", "lace.png"}});
        QCOMPARE(describedBy(*model, 1).parameter<QString>("alphaMode"), "opaque");
        QCOMPARE(describedBy(*model, 2).parameter<QString>("alphaMode"), "blend");
        QCOMPARE(describedBy(*model, 3).parameter<QString>("alphaMode"), "mask");
    }

    void morphsMoveVerticesAndMaterialsAndComeInGroups() {
        const auto model = load({{{"a"}}});
        QCOMPARE(model->rig->expressionNames(), QStringList({"あ", "消す", "両方"}));
        COMPARE_NEAR(verticesAt(model, {{{"あ", 1.0f}}})[1].position, glm::vec3(0, 2, 0.48f), 1e-5f);
        COMPARE_NEAR(verticesAt(model, {{{"両方", 1.0f}}})[1].position, glm::vec3(0, 2, 0.28f), 1e-5f);
        const std::vector<Expression>& all = model->rig->expressions;
        const Parameters faded =
            expressedParameters(all, effectiveWeights(all, {{"両方", 0.5f}}), 0, describedBy(*model));
        QVERIFY(faded == Parameters({{"opacity", 0.75f}}));
    }

    void aBoneTakesItsShareOfTheOneThatItFollows() {
        const std::vector<Vertex> turned = verticesAt(load({{{"a"}}}), {.turns = {{"頭", {0, 0, 90}}}});
        COMPARE_NEAR(turned[1].position, glm::vec3(-1, 1, 0.08f), 1e-5f);
        COMPARE_NEAR(turned[2].position, glm::vec3(0.8f * std::sqrt(0.5f), 0.8f * std::sqrt(0.5f), 0.08f), 1e-5f);
    }

    void rigidBodiesSwingNoFurtherThanTheirJointsAllow() {
        const auto model = load({{{"a"}}});
        QCOMPARE(model->rig->springs.springs.size(), 1);
        QCOMPARE(model->rig->springs.colliders.at(0).radius, 0.16f);
        const auto posture = Animator().posture(model, {}, {.wind = {0, 0, 500}}, {.time = 2.0});
        const glm::vec3 down = posture->bones[model->rig->findBone("髪")] * glm::vec4(0, -1, 0, 0);
        QVERIFY(down.z > 0.0f);
        QVERIFY(std::abs(std::acos(-down.y) - 0.5f) < 1e-3f);
    }

    void aFileCutAnywhereIsRefused() {
        const QByteArray whole = PmxSketch{{{"a"}}}.bytes();
        for (qsizetype size = 0; size < whole.size(); size += 3)
            VERIFY_CONTAINS(failureOf([&] { loadModel(m_folder.write("cut.pmx", whole.left(size))); }), "cut off");
        VERIFY_CONTAINS(failureOf([&] { load({.materials = {{"a"}}, .lastVertex = 7}); }), "vertex 7, but there are 3");
    }

    void geneHasHerThirteenMaterialsAndHairThatBlows() {
        if (corpusPath("characters/gene_pmx").isEmpty())
            QSKIP("the shared corpus is not there");
        const auto model = loadModel(corpusPath("characters/gene_pmx/Gene_light.pmx"));
        QCOMPARE(model->slots.size(), 13);
        QCOMPARE(describedBy(*model, 9).parameter<float>("opacity"), 0.0f);
        QCOMPARE(describedBy(*model, 12).parameter<float>("opacity"), 0.0f);
        const auto farthestMove = [&](glm::vec3 wind, int slot) {
            const std::vector<Vertex> moved = verticesAt(model, {}, {.wind = wind}, {.time = 2.0});
            float farthest = 0.0f;
            for (const uint32_t i : model->indicesOf(model->parts[slot]))
                farthest = std::max(farthest, glm::distance(moved[i].position, model->vertices[i].position));
            return farthest;
        };
        QVERIFY(farthestMove({6, 0, 0}, 0) > 0.02f);
        QVERIFY(farthestMove({}, 0) < 0.002f);
        QVERIFY(farthestMove({6, 0, 0}, 4) < 1e-5f); // Her eyes.
    }
};

TOON_SUITE(PmxTest)
#include "pmx_test.moc"
