#include "core/assets/image.h"
#include "core/document/edits/edits.h"
#include "core/document/edits/model_edits.h"
#include "core/render/headless_context.h"
#include "core/render/renderer.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

class PosedDrawingTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    Renderer m_renderer;
    Folder m_folder;
    SceneBuilder m_builder;

    /// Orthographic, at 50 pixels to the metre, around (0, 1).
    QImage draw(Scene scene) {
        scene.camera = {{0, 1, 2}, {0, 1, 0}, 90.0f, true};
        const RenderTarget target({200, 200}, 1);
        const Diagnostics problems = m_renderer.render(scene, target);
        return problems.empty() ? target.read() : QImage();
    }

    static QColor colorAt(const QImage& picture, float x, float y) {
        return picture.pixelColor(int(100.0f + 50.0f * x), int(150.0f - 50.0f * y));
    }

private Q_SLOTS:
    void theGpuSkinsAndMorphs() {
        Document document(openContents(armSketch().write(m_folder), {}));
        const QColor background(document.state().lighting.background.hex());
        const QImage bent = draw(m_builder.build(document, {"bend", 1.0}));
        COMPARE_COLOR(colorAt(bent, -0.9f, 1.0f), Qt::red, 0);
        COMPARE_COLOR(colorAt(bent, -0.9f, 1.3f), background, 0);
        COMPARE_COLOR(colorAt(bent, 0.0f, 1.8f), background, 0);

        edits::setPose(document, {{{"wide", 1.0f}}}, {});
        COMPARE_COLOR(colorAt(draw(m_builder.build(document, {"bend", 1.0})), -0.9f, 1.3f), Qt::red, 0);
        document.undoStack().undo();
        QCOMPARE(draw(m_builder.build(document, {"bend", 1.0})), bent);
        COMPARE_COLOR(colorAt(draw(m_builder.build(document)), 0.0f, 1.8f), Qt::red, 0);
    }

    void anOutlineFollowsItsBone() {
        // A ball of radius 0.5 that one bone carries from the origin to (1, 1).
        const auto ball = loadModel("builtin:sphere");
        std::vector<float> positions;
        for (const Vertex& vertex : ball->vertices)
            positions.insert(positions.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
        GltfSketch sketch;
        sketch.add("VEC3", positions)
            .add("SCALAR", ball->indices)
            .add<float>("SCALAR", {0, 1})
            .add<float>("VEC3", {0, 0, 0, 1, 1, 0});
        sketch.with(
            "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 0}, "
            "'indices': 1}]}],"
            "'animations': [{'name': 'go', 'samplers': [{'input': 2, 'output': 3}], 'channels': [{'sampler': 0, "
            "'target': {'node': 0, 'path': 'translation'}}]}]");
        const QString material = m_folder.writeInstance(
            "a.toonmat", "builtin:mtoon",
            "'outline': true, 'outlineWidth': 0.2, 'outlineColor': '#00ff00', 'outlineTinted': false");
        const QImage moved =
            draw(m_builder.build(Document(openContents(material, sketch.write(m_folder))), {"go", 1.0}));
        for (const glm::vec2 side : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(-1, 0), glm::vec2(0, -1)})
            COMPARE_COLOR(colorAt(moved, 1.0f + 0.6f * side.x, 1.0f + 0.6f * side.y), Qt::green, 0);
    }

    void aShadowFollowsItsBone() {
        GltfSketch sketch = armSketch();
        sketch.add<float>("VEC3", {-4, -1, -1, 4, -1, -1, 0, 6, -1});
        Json& json = sketch.file.json();
        json["meshes"].push_back(Json::parse(R"({"primitives": [{"attributes": {"POSITION": 9}}]})"));
        json["nodes"].push_back({{"mesh", 1}});
        json["scenes"][0]["nodes"].push_back(4);
        Document document(openContents(sketch.write(m_folder), {}));
        // The wall is a metre behind, so shadows fall half a metre below.
        edits::setLighting(document, {{Light::Directional, {0, 0.5f, 1}}}, {});
        const QImage straight = draw(m_builder.build(document));
        const QImage bent = draw(m_builder.build(document, {"bend", 1.0}));
        COMPARE_COLOR(colorAt(straight, -0.7f, 0.5f), Qt::white, 0);
        QVERIFY(colorAt(bent, -0.7f, 0.5f).green() < 220);
    }

    void anExpressionChangesAMaterialWithoutEditingIt() {
        Document document(openContents(armSketch()
                                           .with("'extensions': {'VRMC_vrm': {'expressions': {'custom': {'blue': "
                                                 "{'materialColorBinds': [{'material': 0, "
                                                 "'type': 'color', 'targetValue': [0, 0, 1, 1]}]}}}}}")
                                           .write(m_folder),
                                       {}));
        edits::setPose(document, {{{"blue", 0.5f}}}, {});
        COMPARE_COLOR(colorAt(draw(m_builder.build(document)), 0, 1), encodeSrgb({0.5, 0, 0.5}), 1);
        QVERIFY(!document.contents().isModified(document.currentMaterial()));
    }

    void aTextureMayLieOnTheSecondUvs() {
        QImage halves(2, 1, QImage::Format_RGB32);
        halves.setPixelColor(0, 0, Qt::green);
        halves.setPixelColor(1, 0, Qt::blue);
        m_folder.write("halves.png", encodePng(halves));
        GltfSketch sketch = armSketch();
        sketch.add("VEC2", std::vector(12, 0.25f)).add("VEC2", std::vector(12, 0.75f));
        sketch.file.json()["meshes"][0]["primitives"][0]["attributes"].update({{"TEXCOORD_0", 9}, {"TEXCOORD_1", 10}});
        sketch.with(
            "'images': [{'uri': 'halves.png'}], 'textures': [{'source': 0}], 'materials': [{'pbrMetallicRoughness': "
            "{'baseColorTexture': {'index': 0}}, 'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0, "
            "'texCoord': 1},"
            "'extensions': {'KHR_materials_unlit': {}}}]");
        COMPARE_COLOR(colorAt(draw(m_builder.build(Document(openContents(sketch.write(m_folder), {})))), 0, 1),
                      Qt::cyan, 0);
    }
};

TOON_SUITE(PosedDrawingTest)
#include "posed_drawing_test.moc"
