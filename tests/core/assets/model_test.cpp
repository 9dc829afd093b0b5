#include "core/assets/builtin_meshes.h"
#include "core/assets/model_loader.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

class ModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void builtInMeshesFaceOutwardAndFitTheUnitCube() {
        for (const QString& name : builtinMeshNames) {
            const Model model = *builtinMesh(name);
            QVERIFY2(glm::all(glm::lessThanEqual(glm::max(model.bounds.max, -model.bounds.min), glm::vec3(0.501f))),
                     qPrintable(name));
            for (size_t i = 0; i < model.indices.size(); i += 3) {
                const Vertex &a = model.vertices[model.indices[i]], &b = model.vertices[model.indices[i + 1]],
                             &c = model.vertices[model.indices[i + 2]];
                QVERIFY2(glm::dot(glm::cross(b.position - a.position, c.position - a.position),
                                  a.normal + b.normal + c.normal) > -1e-8f,
                         qPrintable(name));
            }
        }
        const Model sphere = *builtinMesh("sphere");
        for (const Vertex& vertex : sphere.vertices)
            QVERIFY(std::abs(glm::length(vertex.position) - 0.5f) < 1e-6f);
    }

    void mtoonValuesReachTheRightSlot() {
        const Folder folder;
        folder.writeImage("Maps/Shade Map.png", Qt::red);
        const auto model = loadModel(
            folder.writeSquares("a.gltf",
                                "{'name': 'plain'}, {'name': 'toon', 'alphaMode': 'MASK', 'extensions': "
                                "{'VRMC_materials_mtoon': {'specVersion': '1.0', "
                                "'shadeColorFactor': [0.2158605, 0, 1], 'shadingToonyFactor': 0.5, 'outlineWidthMode': "
                                "'screenCoordinates', "
                                "'outlineWidthFactor': 0.01, 'shadeMultiplyTexture': {'index': 0}}}}, {'name': 'toon'}",
                                "'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'wrapS': 33071}], 'images': "
                                "[{'uri': 'old/shade%20map.PNG'}], "));
        QCOMPARE(model->slots.size(), 3);
        QCOMPARE(model->slots[2].name, "toon 2");
        QCOMPARE(pickSlot(*model, model->vertices, {1, 0.1f, 1}, {0, 0, -1}, [](int) { return true; }), 1);

        const ResolvedMaterial toon = MaterialResolver().resolve(model->slots[1].described, {});
        QCOMPARE(textOf(toon.problems), "");
        QCOMPARE(toon.parameter<Color>("shadeColor")->hex(), "#8000ff");
        QCOMPARE(toon.parameter<float>("shadingToony"), 0.5f);
        QCOMPARE(toon.parameter<bool>("outline"), true);
        QCOMPARE(toon.parameter<QString>("outlineUnits"), "screen");
        QCOMPARE(toon.parameter<QString>("alphaMode"), "mask");
        QCOMPARE(toon.parameter<TextureRef>("shadeMap")->path, folder.path("Maps/Shade Map.png"));
        QCOMPARE(toon.parameter<TextureRef>("shadeMap")->sampling.wrapU, Wrap::Clamp);
    }

    void aSkinMayLeaveOutItsBindMatrices() {
        const Folder folder;
        folder.writeSquares("a.gltf", "{'name': 'a'}", "'skins': [{'joints': [0]}], ");
        const auto model = loadModel(
            folder.write("a.gltf", folder.read("a.gltf").replace("{\"mesh\": 0,", "{\"skin\": 0, \"mesh\": 0,")));
        QCOMPARE(model->bounds.max, glm::vec3(0.5f, 0.5f, 0.0f));
    }

    void badModelsAreRefusedByName() {
        const Folder folder;
        const auto failure = [](const QString& path) { return failureOf([&] { loadModel(path); }); };
        VERIFY_CONTAINS(failure(folder.path("gone.fbx")), "gone.fbx: error: file not found");
        VERIFY_CONTAINS(
            failure(folder.write("cut.glb", QByteArray("glTF\2\0\0\0\xff\xff\0\0", 12) + QByteArray(40, ' '))),
            "cut off");
        VERIFY_CONTAINS(failure(folder.write("noise.fbx", "noise")), "noise.fbx");
        VERIFY_CONTAINS(
            failure(folder.writeSquares("a.gltf", "{'name': 'a'}", "'extensionsRequired': ['EXT_unheard_of'], ")),
            "EXT_unheard_of");
        VERIFY_CONTAINS(
            failure(folder.writeSquares("b.gltf", "{'name': 'a', 'normalTexture': {'index': 3}}", "'textures': [], ")),
            "has no item 3");
    }

    void geneHasWhatHerDescriptionSays() {
        if (corpusPath("bench/gene_mtoon.glb").isEmpty())
            QSKIP("the shared corpus is not there");
        const auto model = loadModel(corpusPath("bench/gene_mtoon.glb"));
        QCOMPARE(model->triangleCount(), 44343);
        QCOMPARE(model->slots.size(), 6);
        QCOMPARE(
            std::ranges::count_if(
                model->slots, [](const MaterialSlot& slot) { return slot.described.parameters.contains("outline"); }),
            5);
    }
};

TOON_SUITE(ModelTest)
#include "model_test.moc"
