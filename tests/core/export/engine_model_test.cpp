#include "core/assets/gltf/gltf_accessor.h"
#include "core/assets/motion/posture.h"
#include "core/export/model/engine_model.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/model_fixtures.h"
#include "tests/support/pmx_sketch.h"

using namespace toon;
using namespace toon::test;

namespace {

using ModelPointer = std::shared_ptr<const Model>;

struct Exported {
    explicit Exported(const ModelPointer& source)
        : path(folder.write("out.glb", engineModel({.name = "Hero", .model = source}, plan).toGlb())),
          file(GltfFile::read(path)), model(loadModel(path)) {}

    Folder folder;
    ExportPlan plan;
    QString path;
    GltfFile file;
    ModelPointer model;
};

/// Slot by slot and by size, since parts that go into different meshes change their order.
std::vector<uint32_t> cornersOf(const Model& model, int slot) {
    std::vector<MeshPart> parts = model.parts;
    std::ranges::stable_sort(parts, {}, &MeshPart::indexCount);
    std::vector<uint32_t> corners;
    for (const MeshPart& part : parts)
        if (part.slot == slot)
            std::ranges::copy(model.indicesOf(part), std::back_inserter(corners));
    return corners;
}

/// The farthest that a corner of one model's triangles is from the other's, as a share of the model's radius.
float gapBetween(const ModelPointer& a, const ModelPointer& b, const Pose& pose = {}, const Playhead& playhead = {}) {
    const std::vector<Vertex> ours = verticesAt(a, pose, {.isOn = false}, playhead);
    const std::vector<Vertex> theirs = verticesAt(b, pose, {.isOn = false}, playhead);
    float gap = a->triangleCount() == b->triangleCount() ? 0.0f : 1.0f;
    for (int slot = 0; slot < int(a->slots.size()); ++slot) {
        const std::vector<uint32_t> from = cornersOf(*a, slot);
        const std::vector<uint32_t> to = cornersOf(*b, slot);
        for (size_t i = 0; i < from.size(); ++i)
            gap = std::max({gap, glm::distance(ours[from[i]].position, theirs[to.at(i)].position) / a->bounds.radius(),
                            glm::distance(ours[from[i]].uv, theirs[to.at(i)].uv),
                            0.01f * glm::distance(ours[from[i]].normal, theirs[to.at(i)].normal)});
    }
    return gap;
}

/// As if it came from a format other than glTF, with this change to its rig.
ModelPointer withRig(const ModelPointer& model, const std::function<void(Rig&)>& change) {
    Rig rig = *model->rig;
    change(rig);
    Model changed = *model;
    changed.source = "arm.fbx";
    changed.rig = std::make_shared<const Rig>(rig);
    changed.vertices = deformed(rig.bindVertices, rig, {rig, changed.restPose(), rig.restWeights()});
    return std::make_shared<const Model>(changed);
}

class EngineModelTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void aPlacedGltfKeepsItsNodesMorphsAndClips() {
        const auto arm = placed(loadModel(armSketch().write(m_folder)), {Axis::PlusX, Axis::PlusZ, 2.0f});
        const Exported out(arm);
        QCOMPARE(reportOf(out.plan), "");
        QCOMPARE(out.model->rig->skeletonNames(), QStringList({"shoulder", "elbow", "hand"}));
        QCOMPARE(out.file.reader()["nodes"].at(3)["name"].as<QString>(), "arm");
        QCOMPARE(out.file.reader()["nodes"].at(3)["mesh"].as<int>(), 0);
        QCOMPARE(out.model->slots.front().name, "skin");
        // The top right corner, widened to (0.5, 2), bent to (-1, 1.5), and then placed.
        COMPARE_NEAR(verticesAt(out.model, {{{"wide", 1.0f}}}, {}, {"bend", 1.0})[5].position, glm::vec3(-3, -2, 0),
                     1e-5f);
    }

    void aStillGltfKeepsItsHierarchyAndItsMirroredTriangles() {
        GltfSketch sketch = armSketch();
        sketch.with("'skins': null, 'animations': null, 'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'cart', "
                    "'translation': [1, 2, 3], 'children': [1, 2, 3]}, {'name': 'left', 'mesh': 0}, {'name': 'right', "
                    "'mesh': 0, 'scale': [-2, 1, 1]}, {'name': 'flat', 'mesh': 0, 'scale': [1, 1, 0]}]");
        sketch.file.json()["meshes"][0]["primitives"][0].erase("targets");
        const auto cart = loadModel(sketch.write(m_folder));
        const Exported out(cart);
        QVERIFY(gapBetween(cart, out.model) < 1e-6f);
        const JsonReader nodes = out.file.reader()["nodes"];
        QCOMPARE(nodes.at(0)["children"].items().size(), size_t(3));
        QCOMPARE(nodes.at(2)["scale"].as<glm::vec3>(), glm::vec3(-2, 1, 1));
        QVERIFY(nodes.at(2).find("mesh"));
    }

    void outlineNormalsAreTheViewportsOnceAnEngineHasUnfoldedThem() {
        const auto cube = placed(loadModel("builtin:cube"), {Axis::PlusZ, Axis::PlusX, 3.0f});
        const Exported out(cube);
        const JsonReader primitive = out.file.reader()["meshes"].at(0)["primitives"].at(0);
        const GltfAccessor tangents(out.file, primitive["attributes"]["TANGENT"]);
        const GltfAccessor folded(out.file, primitive["attributes"]["TEXCOORD_2"]);
        QVERIFY(primitive["attributes"].find("TEXCOORD_1") && !primitive["attributes"].find("COLOR_0"));
        QCOMPARE(folded.size(), size_t(24));
        for (size_t i = 0; i < folded.size(); ++i) {
            const Vertex& vertex = out.model->vertices[i];
            const glm::vec3 tangent(tangents.vector(i));
            const glm::vec2 across(folded.vector(i));
            const glm::vec3 unfolded = tangent * across.x +
                                       glm::cross(vertex.normal, tangent) * tangents.vector(i).w * across.y +
                                       vertex.normal * (1.0f - std::abs(across.x) - std::abs(across.y));
            COMPARE_NEAR(glm::normalize(unfolded), glm::normalize(vertex.position), 1e-5f);
        }
    }

    void aPmxKeepsItsBonesAndMorphsAndSaysWhatItLoses() {
        const auto pmx = loadModel(m_folder.write("a.pmx", PmxSketch{{{"顔"}, {"a \"b\"\n"}}}.bytes()));
        const Exported out(pmx);
        QCOMPARE(out.model->rig->skeletonNames(), pmx->rig->skeletonNames());
        QCOMPARE(out.model->slots[1].name, "a \"b\"\n");
        QCOMPARE(out.model->rig->expressionNames(), QStringList({"あ", "両方"}));
        QVERIFY(gapBetween(pmx, out.model, {{{"あ", 0.25f}, {"両方", 1.0f}}, {{"センター", {10, 20, 30}}}}) < 1e-5f);
        for (const char* lost : {"physics", "Bone constraints", "change materials"})
            VERIFY_CONTAINS(reportOf(out.plan), lost);
    }

    void aVrmSaysThatItsAvatarDataStaysBehind() {
        VERIFY_CONTAINS(reportOf(Exported(loadModel(armSketch().write(m_folder, "a.vrm"))).plan), "VRM avatar data");
    }

    void aGltfExportOfAPmxHasItsRig() {
        const QString pmx = m_folder.write("a.pmx", PmxSketch{{{"face"}}}.bytes());
        const auto read = loadModel(m_folder.write("a.glb", bytesOf(planOf(pmx, "gltf"), "a.glb")));
        QCOMPARE(read->rig->skeletonSize(), 4);
        QVERIFY(gapBetween(loadModel(pmx), read, {{{"あ", 1.0f}}}) < 1e-5f);
    }

    void aSkewedBoneRestsExactlyAndIsReported() {
        const auto arm =
            withRig(loadModel(armSketch().write(m_folder)), [](Rig& rig) { rig.bones[0].rest.shear[1].x = 0.5f; });
        const Exported out(arm);
        COMPARE_NEAR(out.model->vertices[5].position, glm::vec3(1.1f, 2, 0), 1e-5f);
        VERIFY_CONTAINS(reportOf(out.plan), "Skewed bones");
    }

    void aBoneMayHaveTwoBindPosesAndAVertexOneBoneTwice() {
        const auto arm = withRig(loadModel(armSketch().write(m_folder)), [](Rig& rig) {
            rig.joints.push_back({1, glm::mat4(1.0f)});
            rig.influences[5] = {{3, 0, 0, 0}, {1, 0, 0, 0}};
            rig.influences[4] = {{1, 0, 1, 0}, {0.4f, 0.35f, 0.25f, 0}};
        });
        const Exported out(arm);
        QVERIFY(gapBetween(arm, out.model, {}, {"bend", 0.5}) < 1e-5f);
        QCOMPARE(out.model->rig->influences[4].weights, glm::vec4(0.4f + 0.25f, 0.35f, 0, 0));
    }

    void keysThatGltfForbidsAreMended() {
        const auto arm = withRig(loadModel(armSketch().write(m_folder)), [](Rig& rig) {
            rig.morphs.push_back({0.0f, {{0, {0, -1, 0}}}});
            rig.expressions.push_back({"long", "Morphs", 0.0f, {{1}}});
            std::vector<Track>& tracks = rig.clips[0].tracks;
            const std::vector values{glm::vec4(0), glm::vec4(1), glm::vec4(0.5f)};
            tracks.push_back({Track::Translation, 0, Track::Linear, {-1.0f, 0.5f, 0.5f}, values});
            tracks.push_back({Track::MorphWeight, 0, Track::Linear, {0.0f, 0.3f, 1.0f}, values});
            tracks.push_back({Track::MorphWeight, 1, Track::Linear, {0.1f, 0.6f, 0.9f}, values});
        });
        const Exported out(arm);
        for (const Track& track : out.model->rig->clips[0].tracks)
            QVERIFY(track.times.front() >= 0.0f && std::ranges::adjacent_find(track.times) == track.times.end());
        for (const double time : {0.0, 0.2, 0.45, 0.7, 1.0})
            QVERIFY(gapBetween(arm, out.model, {}, {"bend", time}) < 1e-5f);
    }

    void realModelsPoseAsTheirSourcesDo_data() {
        QTest::addColumn<QString>("path");
        for (const char* path :
             {"characters/gene_pmx/Gene_light.pmx", "characters/godette_vrm0/Godette_vrm_v4.vrm",
              "characters/kaykit_mage/Mage.glb", "characters/seed_san_fbx/Models/new_seedsan_betterfbx.fbx",
              "dae/godot/weapon_pistol.dae", "gltf/AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf",
              "gltf/Fox/glTF-Binary/Fox.glb", "gltf/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb",
              "gltf/RiggedFigure/glTF-Draco/RiggedFigure.gltf"})
            QTest::newRow(path) << corpusPath(path);
    }

    void realModelsPoseAsTheirSourcesDo() {
        QFETCH(const QString, path);
        if (path.isEmpty())
            QSKIP("The corpus is not here");
        const auto source = loadModel(path);
        const Exported out(source);
        QVERIFY(!out.file.reader().find("extensionsUsed") && !out.file.reader().find("images"));
        QCOMPARE(out.model->rig->skeletonNames(), source->rig->skeletonNames());
        QCOMPARE(out.model->rig->clipNames(), source->rig->clipNames());
        QVERIFY(gapBetween(source, out.model) < 1e-4f);

        Pose pose;
        for (const Expression& expression : source->rig->expressions)
            if (expression.bones.empty() && expression.expressions.empty() && expression.heading != "Expressions")
                pose.expressions[expression.name] = 0.3f;
        const Playhead playhead{source->rig->clipNames().value(0), 0.4};
        QVERIFY(gapBetween(source, out.model, pose, playhead) < 1e-4f);
    }
};

} // namespace

TOON_SUITE(EngineModelTest)
#include "engine_model_test.moc"
