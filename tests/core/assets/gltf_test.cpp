#include "core/base/lookup.h"
#include "tests/support/model_fixtures.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

using namespace toon;
using namespace toon::test;

namespace {

const QByteArray oneMesh = "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}], ";
const std::vector<float> triangle{0, 0, 0, 1, 0, 0, 0, 2, 0};

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    std::shared_ptr<const Model> load(const GltfSketch& sketch) { return loadModel(sketch.write(m_folder)); }
    QString refusalOf(const GltfSketch& sketch) {
        return failureOf([&] { load(sketch); });
    }

private Q_SLOTS:
    void quantisedAttributesAreDecoded() {
        GltfSketch sketch;
        sketch.add<qint16>("VEC3", {0, 0, 0, 100, 0, 0, 0, -200, 0})
            .add<qint8>("VEC3", {0, 0, -128, 0, 0, -127, 0, 0, -127}, true)
            .add<quint16>("VEC2", {0, 0, 65535, 0, 0, 13107}, true)
            .with(
                "'extensionsRequired': ['KHR_mesh_quantization'], 'nodes': [{'mesh': 0, 'scale': [0.01, 0.01, 0.01]}],"
                "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}}]}]");
        const auto model = load(sketch);
        COMPARE_NEAR(model->vertices[2].position, glm::vec3(0, -2, 0), 1e-6f);
        QCOMPARE(model->vertices[0].normal, glm::vec3(0, 0, -1));
        QCOMPARE(model->vertices[2].uv, glm::vec2(0, 0.2f));
    }

    void dracoIsDecoded() {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(1);
        const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), &triangle[0], &triangle[3], &triangle[6]);
        draco::EncoderBuffer encoded;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
        GltfSketch sketch;
        sketch.file.addView({encoded.data(), qsizetype(encoded.size())});
        sketch.with(oneMesh +
                    "'accessors': [{'componentType': 5126, 'count': 3, 'type': 'VEC3'}], 'meshes': [{'primitives': "
                    "[{'attributes': {'POSITION': 0}, 'extensions': {'KHR_draco_mesh_compression': "
                    "{'bufferView': 0, 'attributes': {'POSITION': 0}}}}]}]");
        QCOMPARE(load(sketch)->bounds.max, glm::vec3(1, 2, 0));
        sketch.file.json()["bufferViews"][0]["byteLength"] = 20;
        VERIFY_CONTAINS(refusalOf(sketch), "damaged");

        // Version 2.2, by Edgebreaker, with 9 vertices and 2^28 - 1 faces.
        const int bomb = sketch.file.addView("DRACO" + QByteArray::fromHex("0202010100000009ffffff7f00ffffff7f"));
        sketch.file.json()["meshes"][0]["primitives"][0]["extensions"].front()["bufferView"] = bomb;
        VERIFY_CONTAINS(refusalOf(sketch), "limit of triangles");
    }

    void meshoptIsDecoded() {
        QByteArray encoded(qsizetype(meshopt_encodeVertexBufferBound(3, 12)), 0);
        encoded.resize(qsizetype(meshopt_encodeVertexBuffer(reinterpret_cast<uchar*>(encoded.data()),
                                                            size_t(encoded.size()), triangle.data(), 3, 12)));
        GltfSketch sketch;
        sketch.file.addView(encoded);
        sketch.with(
            oneMesh +
            "'extensionsRequired': ['EXT_meshopt_compression'], 'meshes': [{'primitives': [{'attributes': {'POSITION': "
            "0}}]}],"
            "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}], 'bufferViews': "
            "[{'buffer': 1, 'byteLength': 36, 'extensions': {'EXT_meshopt_compression': {'buffer': 0, 'byteLength': " +
            QByteArray::number(encoded.size()) + ", 'byteStride': 12, 'count': 3, 'mode': 'ATTRIBUTES'}}}]");
        QCOMPARE(load(sketch)->bounds.max, glm::vec3(1, 2, 0));
    }

    void primitivesThatShareABufferTakeOnlyTheirOwnVertices() {
        std::vector<float> positions;
        for (int i = 0; i < 44; ++i)
            positions.insert(positions.end(), triangle.begin(), triangle.end());
        GltfSketch sketch;
        sketch.add("VEC3", positions);
        QByteArrayList primitives;
        for (quint32 i = 0; i < 44; ++i) {
            sketch.add<quint32>("SCALAR", {3 * i, 3 * i + 1, 3 * i + 2});
            primitives << "{'attributes': {'POSITION': 0, 'NORMAL': 0}, 'indices': " + QByteArray::number(i + 1) + '}';
        }
        const auto model = load(sketch.with(oneMesh + "'meshes': [{'primitives': [" + primitives.join(',') + "]}]"));
        QCOMPARE(model->vertices.size(), 44 * 3);
        QCOMPARE(model->slots.size(), 1);
    }

    void stripsFansAndMirrorsFaceForwardAndGetNormals() {
        GltfSketch sketch;
        sketch.add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0})
            .add<quint8>("SCALAR", {0, 1, 3, 2})
            .with(
                "'nodes': [{'mesh': 0}, {'mesh': 0, 'scale': [-1, 1, 1]}], 'materials': [{'name': 'unused'}, {'name': "
                "'used'}],"
                "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'mode': 5, 'material': 1}, {'attributes': "
                "{'POSITION': 0}, 'mode': 6, 'indices': 1, 'material': 1}, {'attributes': {'POSITION': 0}, 'mode': "
                "1}]}]");
        const auto model = load(sketch);
        QCOMPARE(membersOf<QStringList>(model->slots, &MaterialSlot::name), QStringList{"used"});
        QCOMPARE(model->triangleCount(), 8);
        for (size_t i = 0; i < model->indices.size(); i += 3) {
            const auto corner = [&](size_t k) { return model->vertices[model->indices[i + k]]; };
            QCOMPARE(glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position).z,
                     1.0f);
            QCOMPARE(corner(0).normal, glm::vec3(0, 0, 1));
        }
    }

    void aSparseMorphRestsAtItsDefaultWeight() {
        GltfSketch sketch;
        sketch.add("VEC3", triangle).add<quint8>("SCALAR", {2}).add<float>("VEC3", {0, 4, 0});
        sketch.with(oneMesh +
                    "'meshes': [{'name': 'hat', 'weights': [0.25], 'primitives': [{'attributes': {'POSITION': 0}, "
                    "'targets': [{'POSITION': 3}]}]}]");
        sketch.file.json()["accessors"].push_back(
            Json::parse(R"({"componentType": 5126, "count": 3, "type": "VEC3", "sparse":
            {"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}}})"));
        const auto model = load(sketch);
        QCOMPARE(model->bounds.max.y, 3.0f);
        QCOMPARE(verticesAt(model, {{{"hat 1", 1.0f}}})[2].position.y, 6.0f);
    }

    void physicalMapsKeepTheirPhysicalMaterial() {
        m_folder.writeImage("a.png", Qt::green);
        const auto parentOf = [&](const QByteArray& material) {
            return loadModel(m_folder.writeSquares("a.gltf", material,
                                                   "'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}], "))
                ->slots[0]
                .described;
        };
        QCOMPARE(parentOf("{'name': 'a', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}").parent,
                 "builtin:mtoon");
        const Material metal = parentOf(
            "{'name': 'a', 'pbrMetallicRoughness': {'metallicRoughnessTexture': {'index': 0, 'texCoord': 1}}}");
        QCOMPARE(metal.parent, "builtin:pbr");
        QCOMPARE(std::get<float>(metal.parameters.at("metallic")), 1.0f);
        QVERIFY(std::get<TextureRef>(metal.parameters.at("metalRoughnessMap")).usesSecondUvs);
    }

    void inconsistentFilesAreRefusedWithTheCause() {
        const auto refusalWith = [&](const char* place, const Json& value) {
            GltfSketch arm = armSketch();
            arm.file.json()[Json::json_pointer(place)] = value;
            return refusalOf(arm);
        };
        VERIFY_CONTAINS(refusalWith("/accessors/0/count", 7), "accessors[0]: runs past the end");
        VERIFY_CONTAINS(refusalWith("/accessors/0/count", 5), "vertex 5, but there are 5");
        VERIFY_CONTAINS(refusalWith("/accessors/1/count", 5), "has 5 values for 6 vertices");
        VERIFY_CONTAINS(refusalWith("/accessors/8/count", 1), "fewer values than times");
        VERIFY_CONTAINS(refusalWith("/nodes/2/children", Json::array({0})), "in a loop");
        VERIFY_CONTAINS(refusalWith("/nodes/3/children", Json::array({1})), "two parents");
        VERIFY_CONTAINS(refusalWith("/skins/0/joints", Json::array({0})), "joint 1, but its skin has 1");
        VERIFY_CONTAINS(refusalWith("/meshes/0/primitives/0/material", 1), "has no item 1");
        VERIFY_CONTAINS(refusalWith("/accessors/4/count", 2'000'000'000), "limit of 20,000,000 triangles");
        VERIFY_CONTAINS(refusalWith("/accessors/8/count", 2'000'000'000), "limit of 50,000,000 animation keys");
        VERIFY_CONTAINS(refusalWith("/accessors/0/bufferView", -1), "positions have no data");
        VERIFY_CONTAINS(refusalWith("/accessors/4/bufferView", -1), "indices have no data");
        VERIFY_CONTAINS(refusalWith("/accessors/7/bufferView", -1), "times have no data");
        VERIFY_CONTAINS(refusalWith("/materials", Json::array_t(10'001, Json::object())), "limit of 10,000 materials");
        Json chain;
        for (int child = 1; child <= 1000; ++child)
            chain.push_back({{"children", {child}}});
        chain.push_back(Json::object());
        VERIFY_CONTAINS(refusalWith("/nodes", chain), "limit of 1,000 nodes within each other");
    }

    void springsCannotAskForEveryPairOfMany() {
        GltfSketch arm = armSketch();
        const QByteArray zeros = '[' + QByteArray("0,").repeated(1500) + "0]";
        arm.with("'extensions': {'VRMC_springBone': {'colliders': [{'node': 0, 'shape': {'sphere': {}}}], "
                 "'colliderGroups': [{'colliders': " +
                 zeros + "}], 'springs': [{'joints': [{'node': 0}, {'node': 1}], 'colliderGroups': " + zeros + "}]}}");
        VERIFY_CONTAINS(refusalOf(arm), "limit of 2,000,000");
    }

    void attributesThatAreNoNumbersAreNeutral() {
        GltfSketch arm = armSketch();
        arm.add<float>("VEC4", std::vector(24, std::nanf("")));
        arm.file.json()["meshes"][0]["primitives"][0]["attributes"].update({{"TEXCOORD_0", 9}, {"COLOR_0", 9}});
        const Vertex vertex = load(arm)->vertices.at(0);
        QVERIFY(vertex.uv == glm::vec2(0.0f) && vertex.uv2 == glm::vec2(0.0f) && vertex.color == glm::vec4(1.0f));
    }

    void aBufferIsOnlyEverABinFileBesideItsModel() {
        const auto failureWith = [&](const QByteArray& uri) {
            return failureOf([&] {
                GltfFile::read(m_folder.writeJson("m/a.gltf", "{'asset': {'version': '2.0'}, 'buffers': [{'uri': '" +
                                                                  uri + "'}]}"));
            });
        };
        for (const char* name : {"m/data/own.bin", "m/diary.txt", "wallet.bin"})
            m_folder.write(name, "bytes");
        QVERIFY(QFile::link(m_folder.path("wallet.bin"), m_folder.path("m/link.bin")));
        QCOMPARE(failureWith("data/own.bin"), "");
        for (const char* uri : {"diary.txt", "../wallet.bin", "link.bin"})
            VERIFY_CONTAINS(failureWith(uri), "a buffer must be a .bin file in the model's folder");
    }

    void aCancelledLoadStops() {
        Loading loading;
        loadModel(armSketch().write(m_folder), loading);
        QCOMPARE(loading.fraction(), Loading::modelShare);
        loading.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadModel(armSketch().write(m_folder), loading));
    }

    void compressedSamplesMatchTheirPlainTwins() {
        if (corpusPath("gltf").isEmpty())
            QSKIP("the shared corpus is not there");
        for (const auto& [name, variant] :
             {std::pair("RiggedFigure", "Draco"), std::pair("AnimatedMorphCube", "Quantized")}) {
            const auto boundsAtOneSecond = [](const QString& path) {
                const auto model = loadModel(corpusPath(path));
                return model->boundsOf(model->parts[0], verticesAt(model, {}, {}, {model->rig->clips.at(0).name, 1.0}));
            };
            const Bounds plain = boundsAtOneSecond(QString("gltf/%1/glTF-Binary/%1.glb").arg(name));
            const Bounds packed = boundsAtOneSecond(QString("gltf/%1/glTF-%2/%1.gltf").arg(name, variant));
            COMPARE_NEAR(packed.min, plain.min, 0.01f);
            COMPARE_NEAR(packed.max, plain.max, 0.01f);
        }
    }
};

TOON_SUITE(GltfTest)
#include "gltf_test.moc"
