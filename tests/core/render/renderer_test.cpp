#include "core/document/edits/edits.h"
#include "core/render/headless_context.h"
#include "core/render/renderer.h"
#include "tests/support/fixtures.h"

#include <numbers>

using namespace toon;
using namespace toon::test;

namespace {

const glm::dvec3 light = glm::normalize(glm::dvec3(0.7, 0.6, 0.3));

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

    HeadlessContext m_context;
    Renderer m_renderer;
    Folder m_folder;
    SceneBuilder m_builder;
    std::unique_ptr<Document> m_document;
    Camera m_camera;
    Lighting m_lighting;
    bool m_isTransparent = false;
    Diagnostics m_problems;

    void open(const QByteArray& parent, const QByteArray& parameters, const QString& mesh = "sphere") {
        m_document = std::make_unique<Document>(
            openContents(m_folder.writeInstance("a.toonmat", parent, parameters), "builtin:" + mesh));
        m_camera = {.isOrthographic = true};
        m_lighting = Lighting().plain();
        m_lighting.sun.place = light;
        m_isTransparent = false;
    }

    QImage draw(QSize size = {200, 200}, int samples = 4) {
        Scene scene = m_builder.build(*m_document);
        scene.camera = m_camera;
        scene.lighting = m_lighting;
        scene.hasTransparentBackground = m_isTransparent;
        const RenderTarget target(size, samples);
        m_problems = m_renderer.render(scene, target);
        return target.read();
    }

    /// Over the sphere, seen orthographically. The formula gives linear colour, or nothing for a pixel to pass over.
    void compareWithFormula(int tolerance, const std::function<std::optional<glm::dvec3>(glm::dvec3 normal)>& formula) {
        const QImage picture = draw();
        QCOMPARE(textOf(m_problems), "");
        int compared = 0;
        for (int y = 0; y < 200; ++y) {
            for (int x = 0; x < 200; ++x) {
                const glm::dvec2 place =
                    glm::dvec2(x - 99.5, 99.5 - y) / 200.0 * double(m_camera.heightAtTarget()) / 0.5;
                const auto expected = glm::length(place) < 0.95
                                          ? formula({place, std::sqrt(1.0 - glm::dot(place, place))})
                                          : std::nullopt;
                if (expected)
                    COMPARE_COLOR(picture.pixelColor(x, y), encodeSrgb(*expected), tolerance);
                compared += expected.has_value();
            }
        }
        QVERIFY(compared > 10000);
    }

private Q_SLOTS:
    void everyPickedLevelComesOutExactly() {
        open("builtin:two-tone", "", "plane");
        for (int level = 0; level < 256; ++level) {
            const Color color = Color::fromBytes(level, 255 - level, (level * 7) % 256);
            edits::setPin(*m_document, m_document->currentMaterial(), {"shade", "litColor"}, color);
            COMPARE_COLOR(draw({8, 8}).pixelColor(4, 4), color.hex(), 1);
        }
    }

    void pbrFollowsTheFormulaOfGltf() {
        open("builtin:pbr", "'litColor': '#e08040', 'metallic': 0.6, 'roughness': 0.7");
        compareWithFormula(2, [](glm::dvec3 normal) -> std::optional<glm::dvec3> {
            const glm::dvec3 base = linearOf("#e08040");
            const glm::dvec3 halfway = glm::normalize(light + glm::dvec3(0, 0, 1));
            const double nl = glm::dot(normal, light), nv = normal.z, nh = glm::dot(normal, halfway),
                         a2 = std::pow(0.7, 4);
            const double d = a2 / (std::numbers::pi * std::pow(nh * nh * (a2 - 1) + 1, 2));
            const double v = 0.5 / (nv * std::sqrt(a2 + (1 - a2) * nl * nl) + nl * std::sqrt(a2 + (1 - a2) * nv * nv));
            const glm::dvec3 f0 = glm::mix(glm::dvec3(0.04), base, 0.6);
            const glm::dvec3 f = f0 + (1.0 - f0) * std::pow(1 - halfway.z, 5);
            return nl < 0.05 ? std::nullopt : std::optional((0.4 * base + std::numbers::pi * f * d * v) * nl);
        });
    }

    void aMissingGlowOrMatcapAddsNothing() {
        const QByteArray lost = "{'image': 'lost.png', 'mayBeMissing': true}";
        for (const auto& [parent, parameters] :
             {std::pair("builtin:mtoon", QByteArray("'emission': true, 'emissionMap': " + lost)),
              std::pair("builtin:mmd", QByteArray("'matcapMap': " + lost))}) {
            open(parent, "'litColor': '#804020', " + parameters);
            COMPARE_COLOR(draw().pixelColor(110, 90), "#804020", 1);
            VERIFY_CONTAINS(textOf(m_problems), "lost.png");
        }
    }

    void twoToneTurnsAtTheTerminator() {
        open("builtin:two-tone", "'litColor': '#e08040', 'shadeColor': '#403080'");
        compareWithFormula(1, [](glm::dvec3 normal) -> std::optional<glm::dvec3> {
            const double facing = glm::dot(normal, light);
            return std::abs(facing) < 0.02 ? std::nullopt
                                           : std::optional(linearOf(facing > 0.0 ? "#e08040" : "#403080"));
        });
    }

    void mtoonFollowsItsSpecification() {
        m_folder.writeImage("base.png", QColor(200, 150, 100));
        open("builtin:mtoon", "'litColor': '#ffe0c0', 'baseMap': 'base.png', 'shadeColor': '#204060', 'shadingToony': "
                              "0.4, 'shadingShift': -0.2, "
                              "'rim': true, 'rimColor': '#406020', 'rimPower': 2, 'rimLift': 0.1, 'emission': true, "
                              "'emissionColor': '#200010'");
        compareWithFormula(2, [](glm::dvec3 normal) -> std::optional<glm::dvec3> {
            const double shading =
                std::clamp((glm::dot(normal, light) - 0.2 - (0.4 - 1.0)) / (2.0 - 2.0 * 0.4), 0.0, 1.0);
            return glm::mix(linearOf("#204060"), linearOf("#ffe0c0") * linearOf(QColor(200, 150, 100)), shading) +
                   linearOf("#406020") * std::pow(std::min(1.0 - normal.z + 0.1, 1.0), 2.0) + linearOf("#200010");
        });
    }

    void aRampReadsItsRowAtHalfLambertAndMixesWarmWithCool() {
        open("builtin:ramp",
             "'rampRow': 1, 'timeOfDay': 0.75, 'ramp': {'rows': [{'warm': [{'position': 0, 'color': '#ff00ff'}]}, "
             "{'warm': [{'position': 0, 'color': '#000000'}, {'position': 1, 'color': '#ffffff'}], 'cool': "
             "[{'position': 0, 'color': '#0000ff'}]}]}");
        compareWithFormula(2, [](glm::dvec3 normal) -> std::optional<glm::dvec3> {
            return glm::mix(glm::dvec3(0, 0, 1), glm::dvec3(decodeSrgb(0.5 * glm::dot(normal, light) + 0.5)), 0.75);
        });
    }

    void aHardStepIsCrispAndAntiAliasedAtAnyZoom() {
        open("builtin:ramp", "'ramp': {'rows': [{'warm': [{'position': 0, 'color': '#000000', 'interpolation': "
                             "'constant'}, {'position': 0.5, 'color': '#ffffff'}]}]}");
        m_lighting.sun.place = {1.0f, 0.3f, 0.0f};
        for (const float fov : {10.0f, 0.5f}) {
            m_camera.fovDegrees = fov;
            const QImage picture = draw({200, 200}, 1);
            int partial = 0;
            for (int y = 50; y < 150; ++y)
                for (int x = 50; x < 150; ++x)
                    partial += qRed(picture.pixel(x, y)) % 255 != 0;
            QVERIFY2(partial >= 50 && partial <= 200,
                     qPrintable(QString::number(partial))); // Of an edge 100 pixels long.
        }
    }

    void anOutlineIsAsWideAsAsked() {
        const auto width = [this](const QByteArray& parameters) {
            open("builtin:two-tone", "'outline': true, 'outlineColor': '#ff0000', " + parameters);
            const QImage picture = draw({1080, 1080}, 1);
            int count = 0;
            for (int x = 0; x < 540; ++x)
                count += picture.pixel(x, 540) == qRgb(255, 0, 0);
            return count;
        };
        QVERIFY(std::abs(width("'lineWidth': 12") - 12) <= 1);
        QVERIFY(std::abs(width("'lineWidth': 20, 'lineUnits': 'millimetres'") -
                         0.02 * 1080 / m_camera.heightAtTarget()) <= 1);
    }

    void theRingShadowsTheBallAndASphereNeverItself() {
        const auto changedByShadows = [this](const char* mesh) {
            open("builtin:two-tone", "", mesh);
            const QImage without = draw();
            m_lighting.castsShadows = true;
            const QImage with = draw();
            int darker = 0;
            for (int y = 0; y < with.height(); ++y)
                for (int x = 0; x < with.width(); ++x)
                    darker += qRed(with.pixel(x, y)) < qRed(without.pixel(x, y)) - 1;
            return darker;
        };
        QVERIFY(changedByShadows("shaderball") > 300);
        QCOMPARE(changedByShadows("sphere"), 0);
    }

    void extraLightsAddUp() {
        open("builtin:two-tone", "'litColor': '#808080', 'shadeColor': '#000000'", "plane");
        m_lighting.extraLights = {{Light::Point, {0, 0, 2}, Color{{1, 0, 0}}, 2.0f, 1000.0f},
                                  {Light::Directional, {0, 0, -1}}};
        COMPARE_COLOR(draw().pixelColor(100, 100),
                      encodeSrgb(linearOf("#808080") * glm::dvec3(1.0 + 2.0 / 4.0, 1.0, 1.0)), 1);
    }

    void blendedSurfacesAreSortedAndMixedInLinearLight() {
        const QByteArray layer = "'alphaMode': 'BLEND', 'doubleSided': true, 'extensions': {'KHR_materials_unlit': "
                                 "{}}, 'pbrMetallicRoughness': ";
        m_folder.writeSquares("a.gltf", "{'name': 'red', " + layer +
                                            "{'baseColorFactor': [1, 0, 0, 0.5]}}, {'name': 'blue', " + layer +
                                            "{'baseColorFactor': [0, 0, 1, 0.5]}}");
        m_folder.write("a.gltf", m_folder.read("a.gltf").replace("[1, 0, 0]}", "[0, 0, -0.5]}"));
        m_document = std::make_unique<Document>(openContents(m_folder.path("a.gltf"), {}));
        m_lighting = Lighting().plain();
        m_lighting.background = {};
        m_camera = {{0, 0, 3}};
        COMPARE_COLOR(draw().pixelColor(100, 100), encodeSrgb({0.5, 0.0, 0.25}), 1);
        m_camera = {{0, 0, -3}};
        COMPARE_COLOR(draw().pixelColor(100, 100), encodeSrgb({0.25, 0.0, 0.5}), 1);
    }

    void aTransparentBackgroundGivesStraightAlpha() {
        open("builtin:two-tone",
             "'litColor': '#e08040', 'shadeColor': '#e08040', 'alphaMode': 'blend', 'opacity': 0.5");
        m_isTransparent = true;
        const QImage picture = draw();
        COMPARE_COLOR(picture.pixelColor(100, 100), QColor(0xe0, 0x80, 0x40, 128), 2);
        QCOMPARE(picture.pixel(0, 0), 0u);
        std::set<int> alphas;
        for (int x = 0; x < 200; ++x)
            for (int y = 0; y < 200; ++y)
                alphas.insert(qAlpha(picture.pixel(x, y)));
        QVERIFY(alphas.size() > 3); // Multisampled edges.
    }

    void aMaskCutsAwayWhatIsBelowTheCutoff() {
        m_folder.writeImage("faint.png", QColor(255, 0, 0, 100));
        open("builtin:two-tone", "'baseMap': 'faint.png', 'alphaMode': 'mask'", "plane");
        COMPARE_COLOR(draw().pixelColor(100, 100), m_lighting.background.hex(), 1);
        edits::setPin(*m_document, m_document->currentMaterial(), {"output", "alphaCutoff"}, 0.3f);
        COMPARE_COLOR(draw().pixelColor(100, 100), "#ff0000", 1);
    }

    void aMissingTextureIsNamedAndStandsInWhite() {
        open("builtin:two-tone", "'litColor': '#e08040', 'baseMap': 'gone.png'", "plane");
        COMPARE_COLOR(draw().pixelColor(100, 100), "#e08040", 1);
        VERIFY_CONTAINS(textOf(m_problems), "gone.png: file not found");
    }
};

TOON_SUITE(RendererTest)
#include "renderer_test.moc"
