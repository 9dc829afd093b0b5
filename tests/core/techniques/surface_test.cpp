#include "tests/core/techniques/studio.h"

using namespace toon;
using namespace toon::test;

namespace {

const Ingredient redOutline{"outline", "'lineColor': '#f00', 'width': 40"};

Ingredient drawnAt(int order) {
    return {"surface-output", "'queueOffset': " + QByteArray::number(order)};
}

Model withUv(Model shape, glm::vec2 uv) {
    for (Vertex& vertex : shape.vertices)
        vertex.uv = uv;
    return shape;
}

} // namespace

class SurfaceTest : public QObject, Studio {
    Q_OBJECT

    /// Before a wall that shows its shadows, once with a depth pass and once with one of depth and normals.
    QList<QImage> drawInEveryPass(const Model& shape, Recipe recipe) {
        recipe.insert(recipe.end(), {redOutline,
                                     {"fringe"},
                                     {"overlay", "'shift': [150, 0, 0]"},
                                     {"depth-rim", "'width': 60, 'fadeOut': 0.1"}});
        show(shape, recipe);
        add(card({0, 0, -0.5f}, {3, 3}), {{"cel-shade"}, {"cast-shadow"}, {"fringe-shadow", "'drop': 400"}});
        lookFrom({0, 0, 1}, 2.0f);
        m_scene.lighting.castsShadows = true;
        m_scene.lighting.sun.place = {0.6f, -0.3f, 0.6f};
        m_scene.lighting.effects.lines = {.isOn = false, .width = 20.0f};
        const QImage withDepth = draw();
        m_scene.lighting.effects.lines.isOn = true;
        return {withDepth, draw()};
    }

    /// Lays a green card, which tests the stencil, over all that is there.
    bool passesStencil(const QByteArray& test, int reference) {
        add(card({0, 0, 0.5f}),
            {paint("#0f0"),
             drawnAt(9),
             {"stencil", "'stencilTest': '" + test + "', 'stencilReference': " + QByteArray::number(reference)}});
        return colorAt(draw(), {}) == Qt::green;
    }

    int programsNeeded() {
        Renderer renderer;
        return renderer.render(m_scene, RenderTarget({8, 8}, 1)).empty() ? renderer.compileCount() : -1;
    }

private Q_SLOTS:
    void init() { reset(); }

    void theDrawOrderOverridesTheSortingOfBlendedSurfaces() {
        for (const auto& [order, expected] :
             {std::pair("0", Rgb(0.5, 0.25, 0.25)), std::pair("1", Rgb(0.25, 0.5, 0.25))}) {
            const Ingredient halfClear{"base-color", "'opacity': 0.5"};
            show(card({0, 0, 0.1f}), {paint("#f00"), halfClear, {"surface-output", "'alphaMode': 'blend'"}});
            add(card(), {paint("#0f0"),
                         halfClear,
                         {"surface-output", QByteArray("'alphaMode': 'blend', 'queueOffset': ") + order}});
            COMPARE_COLOR(colorAt(draw(), {}), encodeSrgb(expected), 1);
        }
    }

    void whatIsClippedIsAbsentFromEveryPass() {
        writeMap("holes.png", [](glm::dvec2 uv) { return glm::dvec4(0.5, 0.5, 0.5, uv.x < 0.5 ? 0.32 : 0.35); });
        const Model kept = withUv(ball({}, 0.3f), {0.75f, 0.5f});
        const Model both = joined(kept, withUv(ball({0.3f, 0.1f, 0.0f}, 0.3f), {0.25f, 0.5f}));
        const Recipe opaque{{"base-color", "'map': 'holes.png'"}};
        const QList<QImage> alone = drawInEveryPass(kept, opaque);
        QVERIFY(countDiffering(drawInEveryPass(both, opaque)[0], alone[0]) > 1000);
        const QList<QImage> clipped = drawInEveryPass(both, {opaque[0], {"surface-output", "'alphaMode': 'mask'"}});
        QCOMPARE(countDiffering(clipped[0], alone[0]), 0);
        QCOMPARE(countDiffering(clipped[1], alone[1]), 0);
    }

    void windMovesEveryPassAlike() {
        // So long a wave moves the whole ball as one.
        const Recipe swaying{paint("#888"), {"wind", "'sway': [400, 0, 0], 'moves': 'everywhere', 'wavelength': 1000"}};
        for (const float seconds : {0.4f, 1.2f}) {
            reset();
            m_scene.time = seconds;
            lookFrom({0, 0, 1}, 2.0f);
            show(ball({}, 0.3f), swaying);
            const auto shift = float(centroidOf(draw(), "#888").x / 64.0 - 1.0);
            QVERIFY(std::abs(shift) > 0.1f);
            const QList<QImage> blown = drawInEveryPass(ball({}, 0.3f), swaying);
            const QList<QImage> moved = drawInEveryPass(ball({shift, 0, 0}, 0.3f), {swaying[0]});
            QVERIFY(countDiffering(blown[0], moved[0], 40) < 60);
            QVERIFY(countDiffering(blown[1], moved[1], 40) < 60);
        }
    }

    void windLeavesStillWhatItsMaskHolds() {
        writeMap("left.png", [](glm::dvec2 uv) { return glm::dvec4(uv.x < 0.5); });
        lookFrom({0, 0, 1}, 1.5f);
        m_scene.time = 0.4f;
        show(ball(), {});
        const QImage still = draw();
        show(ball(), {{"wind", "'sway': [100, 0, 0], 'mask': 'left.png'"}});
        const auto changeIn = [&](const QRect& part) { return countDiffering(draw().copy(part), still.copy(part)); };
        QVERIFY(changeIn({0, 64, 56, 64}) > 20);
        QCOMPARE(changeIn({72, 0, 56, 128}), 0);
        // The roots of hair, at the top of its image, hardly move.
        QVERIFY(4 * changeIn({0, 0, 56, 45}) < changeIn({0, 83, 56, 45}));
    }

    void cullingDropsEitherSideOrNeither() {
        for (const QByteArray cull : {"back", "front", "none"}) {
            show(card(), {{"render-state", "'cull': '" + cull + "'"}});
            lookFrom({0, 0, 1});
            QCOMPARE(colorAt(draw(), {}) == backdrop, cull == "front");
            lookFrom({0, 0, -1});
            QCOMPARE(colorAt(draw(), {}) == backdrop, cull == "back");
        }
    }

    void blendFactorsAndOperationsJoinColoursInLinearLight() {
        const Rgb source = linearOf("#c08060"), below = linearOf("#70a0c0");
        const auto blended = [this](const QByteArray& from, const QByteArray& onto, const QByteArray& operation) {
            show(card(), {paint("#70a0c0")});
            add(card({0, 0, 0.1f}), {{"base-color", "'tint': '#c08060', 'opacity': 0.25"},
                                     {"render-state", "'sourceBlend': '" + from + "', 'destinationBlend': '" + onto +
                                                          "', 'blendOperation': '" + operation + "'"}});
            return colorAt(draw(), {});
        };
        COMPARE_COLOR(blended("one", "one", "add"), encodeSrgb(source + below), 1);
        COMPARE_COLOR(blended("destinationColor", "zero", "add"), encodeSrgb(source * below), 1);
        COMPARE_COLOR(blended("sourceAlpha", "oneMinusSourceAlpha", "add"), encodeSrgb(glm::mix(below, source, 0.25)),
                      1);
        COMPARE_COLOR(blended("oneMinusDestinationColor", "sourceColor", "add"), encodeSrgb(source), 1);
        COMPARE_COLOR(blended("destinationAlpha", "oneMinusSourceColor", "subtract"),
                      encodeSrgb(source - below * (1.0 - source)), 1);
        COMPARE_COLOR(blended("sourceAlpha", "one", "reverseSubtract"), encodeSrgb(below - 0.25 * source), 2);
        COMPARE_COLOR(blended("one", "one", "min"), encodeSrgb(glm::min(source, below)), 1);
        COMPARE_COLOR(blended("one", "one", "max"), encodeSrgb(glm::max(source, below)), 1);
    }

    void aSurfaceThatWritesNoDepthHidesNothingDrawnLater() {
        for (const auto& [writes, seen] : {std::pair("true", Qt::red), std::pair("false", Qt::white)}) {
            show(card(), {drawnAt(1)});
            add(card({0, 0, 0.1f}), {paint("#f00"), {"render-state", QByteArray("'writeDepth': ") + writes}});
            COMPARE_COLOR(colorAt(draw(), {}), seen, 0);
        }
    }

    void theStencilTestComparesTheReferenceWithWhatIsStored() {
        // Whether a reference of 4, 5 and 6 passes against a stored 5.
        const std::map<QByteArray, QByteArray> outcomes{{"always", "111"},       {"never", "000"},  {"less", "100"},
                                                        {"lessEqual", "110"},    {"equal", "010"},  {"notEqual", "101"},
                                                        {"greaterEqual", "011"}, {"greater", "001"}};
        for (const auto& [test, outcome] : outcomes) {
            for (int i = 0; i < 3; ++i) {
                show(card(), {{"stencil", "'stencilReference': 5, 'stencilPass': 'replace'"}});
                QVERIFY2(passesStencil(test, 4 + i) == (outcome[i] == '1'), test);
            }
        }
    }

    void eachStencilOperationActsOnPassFailOrDepthFail() {
        const auto leaves = [this](int stored, float z, const QByteArray& inputs) {
            show(card(), {{"stencil", "'stencilReference': 5, 'stencilPass': 'replace'"}});
            add(card({0, 0, z}), {drawnAt(1), {"stencil", "'stencilReference': 9, " + inputs}});
            return passesStencil("equal", stored);
        };
        const std::map<QByteArray, int> results{{"keep", 5},          {"zero", 0},         {"replace", 9},
                                                {"increment", 6},     {"decrement", 4},    {"invert", 250},
                                                {"incrementWrap", 6}, {"decrementWrap", 4}};
        for (const auto& [operation, stored] : results)
            QVERIFY2(leaves(stored, 0.1f, "'stencilPass': '" + operation + "'"), operation);
        const QByteArray apart = "'stencilPass': 'zero', 'stencilFail': 'increment', 'stencilDepthFail': 'replace'";
        QVERIFY(leaves(6, 0.1f, apart + ", 'stencilTest': 'never'"));
        QVERIFY(leaves(9, -0.1f, apart));
    }

    void anOverlayDrawsAgainWithItsOwnBlendAndStencil() {
        show(card({-0.25f, 0, -0.1f}, {0.5f, 1.0f}), {drawnAt(-1), {"stencil", "'stencilPass': 'replace'"}});
        add(card(), {paint("#806040"),
                     {"overlay", "'overlayColor': '#4080c0', 'opacity': 0.5, 'destinationBlend': 'one', "
                                 "'stencilTest': 'equal'"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     return linearOf("#806040") + linearOf("#4080c0") * (spot.position.x < 0.0 ? 0.5 : 0.0);
                 }),
                 "");
    }

    void eachSideHasItsOwnTintAndNormal() {
        show(card(), {{"smooth-shade", "'specularColor': '#000'"},
                      {"two-sides", "'frontTint': '#e08040', 'backTint': '#4080e0'"}});
        for (const auto& [side, tint] : {std::pair(1.0, "#e08040"), std::pair(-1.0, "#4080e0")}) {
            lookFrom({0, 0, side});
            m_scene.lighting.sun.place = side * sunward;
            COMPARE_COLOR(colorAt(draw(), {}), encodeSrgb(linearOf(tint) * sunward.z), 1);
        }
    }

    void aPassIsCompiledOnlyWhenSomethingNeedsIt() {
        const auto neededFor = [this](const Recipe& recipe) {
            show(card(), recipe);
            return programsNeeded();
        };
        QCOMPARE(neededFor({}), 1);
        for (const char* effect : {"outline", "overlay", "depth-rim"}) {
            QCOMPARE(neededFor({{effect}}), 2);
            QCOMPARE(neededFor({{effect, "'enabled': false"}}), 1);
        }
        QCOMPARE(neededFor({{"fringe"}}), 1);
        QCOMPARE(neededFor({{"cel-shade"}, {"fringe-shadow"}}), 1);
        QCOMPARE(neededFor({{"cel-shade"}, {"fringe-shadow"}, {"fringe"}}), 2);
        m_scene.lighting.castsShadows = true;
        QCOMPARE(neededFor({{"cel-shade"}}), 2);
        QCOMPARE(neededFor({{"cel-shade"}, {"surface-output", "'castShadows': false"}}), 1);
        // Depth and normals, the lines themselves, and no depth-only pass beside them.
        m_scene.lighting.castsShadows = false;
        m_scene.lighting.effects.lines.isOn = true;
        QCOMPARE(neededFor({{"depth-rim"}}), 3);
    }

    void screenOcclusionDarkensACreaseAndNothingOpen() {
        m_scene.lighting.effects.occlusion = {.isOn = true, .radius = 0.15f};
        show(joined(card({}, {3, 3}, 45.0f), card({}, {3, 3}, -45.0f)), {});
        const QImage picture = draw();
        QVERIFY(colorAt(picture, {0.02f, 0, 0}).red() < 220);
        COMPARE_COLOR(colorAt(picture, {0.35f, 0, 0}), Qt::white, 0);
    }

    void fogCoversSurfacesHullsAndScreenLinesByDepth() {
        const float eye = m_scene.camera.eye.z;
        m_scene.lighting.effects.fog = {true, Color::fromBytes(0x80, 0xc0, 0xa0), eye - 0.4f, eye + 0.4f};
        const auto fogged = [](Rgb color, double z) {
            return glm::mix(color, linearOf("#80c0a0"), sat((0.4 - z) / 0.8));
        };
        show(ball(), {paint("#e08040")});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return fogged(linearOf("#e08040"), spot.position.z); }), "");

        show(ball({}, 0.05f), {redOutline});
        COMPARE_COLOR(colorAt(draw(), {0.082f, 0, 0}), encodeSrgb(fogged({1, 0, 0}, -0.03)), 4);
        m_scene.lighting.effects.lines = {.isOn = true, .color = Color{{1, 0, 0}}, .width = 40.0f};
        show(card({0, 0, 0.2f}, {0.5f, 0.5f}), {});
        COMPARE_COLOR(colorAt(draw(), {0.26f, 0, 0}), encodeSrgb(fogged({1, 0, 0}, 0.2)), 1);
    }

    void onlyEmissionBeyondTheThresholdBlooms() {
        const auto glowing = [this](const QByteArray& intensity) {
            show(card({}, {0.25f, 0.25f}),
                 {paint("#000"), {"emission", "'glowColor': '#f00', 'baseAmount': 0, 'intensity': " + intensity}});
            return draw(4);
        };
        const QImage plain = glowing("0.9");
        m_scene.lighting.effects.bloom.isOn = true;
        QCOMPARE(countDiffering(glowing("0.9"), plain), 0);
        const QImage bright = glowing("3");
        const QColor beside = colorAt(bright, {0.18f, 0, 0});
        QVERIFY(beside.red() > colorAt(bright, {0.3f, 0, 0}).red() + 30);
        QVERIFY(distance(beside, colorAt(bright, {0, -0.18f, 0})) <= 3);
        QCOMPARE(beside.green(), 0);
        QVERIFY(colorAt(glowing("100"), {0.18f, 0, 0}).red() > beside.red() + 30);
    }

    void toneMappingIsOptionalAndRollsHighlightsOff() {
        const auto shown = [this](ToneMapping mapping, float strength) {
            m_scene.lighting.effects.toneMapping = mapping;
            m_scene.lighting.sun.strength = strength;
            return colorAt(draw(), {});
        };
        show(card(), {paint("#c08040"), {"cel-shade"}});
        const Rgb bright = 3.0 * linearOf("#c08040");
        COMPARE_COLOR(shown(ToneMapping::None, 3.0f), encodeSrgb(bright), 1);
        // Narkowicz's fit of the ACES curve.
        COMPARE_COLOR(shown(ToneMapping::Filmic, 3.0f),
                      encodeSrgb(bright * (2.51 * bright + 0.03) / (bright * (2.43 * bright + 0.59) + 0.14)), 1);
        COMPARE_COLOR(shown(ToneMapping::Neutral, 1.0f), "#c08040", 1);
        QVERIFY(shown(ToneMapping::Neutral, 2.0f).red() < shown(ToneMapping::Neutral, 4.0f).red());
    }

    void mtoonScrollsAndSpinsItsUvsByTheMask() {
        writeMap("place.png", [](glm::dvec2 uv) { return glm::dvec4(uv, 0.0, 1.0); });
        m_folder.writeImage("pace.png", QColor(255, 255, 102));
        m_scene.lighting.sun.place = {0, 0, 1};
        m_scene.time = 2.5f;
        show(card(), {{"builtin:mtoon", "'baseMap': 'place.png', 'uvAnimation': true, 'uvAnimationMask': 'pace.png', "
                                        "'uvScroll': [0.2, 0.1], 'uvSpin': 1.5707963"}});
        // A quarter turn of the coordinates, anticlockwise with V running down.
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     const glm::dvec2 uv = glm::fract(glm::dvec2(spot.uv.y + 0.2, 1.0 - spot.uv.x + 0.1));
                     return Rgb(decodeSrgb(uv.x), decodeSrgb(uv.y), 0.0);
                 }),
                 "");
    }
};

TOON_SUITE(SurfaceTest)
#include "surface_test.moc"
