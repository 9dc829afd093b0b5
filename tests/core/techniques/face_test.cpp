#include "tests/core/techniques/studio.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

const Ingredient showsLit{"row-shade", litAsGrey};

/// For light from the character's left, which is the right of the image.
double threshold(glm::dvec2 uv) {
    return 0.05 + 0.7 * uv.x + 0.2 * uv.y;
}

/// Of a head that faces +Z.
double faceLit(glm::dvec2 uv, glm::dvec3 light, bool isMirrored = false) {
    const glm::dvec3 level = glm::normalize(glm::dvec3(light.x, 0.0, light.z));
    if ((level.x < 0.0) != isMirrored)
        uv.x = 1.0 - uv.x;
    const double t = 1.0 - (0.5 * level.z + 0.5) - 0.01;
    return glm::smoothstep(t - 0.05, t + 0.05, threshold(uv));
}

} // namespace

class FaceTest : public QObject, Studio {
    Q_OBJECT

    void showEyeUnderFringe() {
        lookFrom({0, 0, 1}, 0.2f, 30.0f);
        show(card({0, 0.04f, 0.02f}, {0.16f, 0.08f}),
             {paint("#f00"), {"surface-output", "'doubleSided': true"}, {"fringe"}});
        add(card({0, 0, 0.002f}, {0.08f, 0.08f}), {paint("#0f0"), {"show-through-hair", "'opacity': 0.4"}});
        add(card({}, {0.16f, 0.16f}), {});
    }

private Q_SLOTS:
    void init() {
        reset();
        writeMap("grey.png", [](glm::dvec2 uv) { return glm::dvec4(Rgb(threshold(uv)), 1.0); });
    }

    void aFaceMapIsLitUpToItsThresholdFromEitherSide() {
        for (const bool isMirrored : {false, true}) {
            show(card(), {showsLit,
                          {"face-shadow", QByteArray("'map': 'grey.png', 'channels': 'grey', 'mirrored': ") +
                                              (isMirrored ? "true" : "false")}});
            for (const glm::dvec3& light : {bearing(50, 0), bearing(-70, 60), bearing(120, -30), bearing(-140, 20)}) {
                m_scene.lighting.sun.place = light;
                QCOMPARE(cardMismatch([&](const Spot& spot) { return Rgb(faceLit(spot.uv, light, isMirrored)); }), "");
            }
        }
    }

    void aPackedFaceMapOverridesWhereItsMaskIsSet() {
        writeMap("packed.png",
                 [](glm::dvec2 uv) { return glm::dvec4(uv.y < 0.3 ? 0.02 : 0.005, 0.4, 0, threshold(uv)); });
        show(card(), {showsLit, {"face-shadow", "'map': 'packed.png'"}});
        m_scene.lighting.sun.place = bearing(-80);
        QCOMPARE(
            cardMismatch([](const Spot& spot) { return Rgb(spot.uv.y < 0.3 ? 0.4 : faceLit(spot.uv, bearing(-80))); }),
            "");
    }

    void theFaceShadowSweepsAllRoundAndOverheadWithoutAJump() {
        m_size = {16, 16};
        m_scene.head.center.z = -0.3f;
        writeMap("wide.png", [](glm::dvec2 uv) { return glm::dvec4(0, 0, 0, uv.x); });
        for (const char* map : {"'map': 'wide.png'", "'map': null"}) {
            // Shade is not black here, so that a NaN stands out.
            show(card(), {showsLit, {"row-shade", "'start': 0.25"}, {"face-shadow", map}});
            for (const glm::ivec2 turn : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
                QImage before;
                for (int degrees = 0; degrees <= 360; ++degrees) {
                    // Rounded, so that it passes exactly ahead, behind and overhead.
                    m_scene.lighting.sun.place = glm::round(1e6 * bearing(turn.x * degrees, turn.y * degrees));
                    const QImage picture = draw();
                    QCOMPARE(countOf(picture, Qt::black), 0);
                    QVERIFY2(degrees == 0 || countDiffering(picture, before, 24) == 0, QByteArray::number(degrees));
                    before = picture;
                }
                QVERIFY(countOf(before, Qt::white) > 220);
            }
        }
    }

    void theFaceShadowFollowsATurningHeadBone() {
        GltfSketch sketch = armSketch();
        sketch.add<float>("VEC2", {0, 1, 1, 1, 0, 0.5f, 1, 0.5f, 0, 0.5f, 1, 0.5f})
            .add<float>("VEC4", {0, 0, 0, 1, 0, 0.5f, 0, std::sqrt(0.75f)});
        Json& json = sketch.file.json();
        json["nodes"][1]["name"] = "Head";
        json["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"] = 9;
        json["animations"][0]["samplers"][0]["output"] = 10;
        show(card(), {showsLit, {"face-shadow", "'map': 'grey.png', 'channels': 'grey'"}});
        const Scene still = m_scene;
        const Document document(openContents(sketch.write(m_folder), {}));

        for (const double seconds : {0.0, 0.5, 1.0}) {
            m_scene = SceneBuilder().build(document, {"bend", seconds});
            m_scene.materials = still.materials;
            m_scene.lighting = still.lighting;
            m_scene.lighting.sun.place = bearing(120.0);
            const glm::vec3 middle(0.0f, 1.5f, 0.0f), ahead = bearing(60.0 * seconds);
            m_scene.camera = {middle + 0.1f * ahead, middle, 90.0f, true};
            const QImage picture = draw();
            for (int x = 4; x < 128; x += 4)
                COMPARE_COLOR(picture.pixelColor(x, 64),
                              encodeSrgb(Rgb(faceLit({(x + 0.5) / 128.0, 0.5}, bearing(120.0 - 60.0 * seconds)))), 6);
        }
    }

    void aModelWithNoBonesTakesTheHeadFromItsLookAndTurnsWithIt() {
        const QString look = m_folder.writeJson(
            "a.toonlook",
            "{'toonlook': 1, 'model': 'builtin:plane', 'head': {'center': [0, 0, 0], 'forward': [1, 0, 1]}}");
        m_scene.head = SceneBuilder().build(Document(openContents(look, {}))).head;
        show(card(), {showsLit, {"face-shadow", "'map': 'grey.png', 'channels': 'grey'"}});
        m_scene.lighting.sun.place = bearing(125.0);
        QCOMPARE(cardMismatch([](const Spot& spot) { return Rgb(faceLit(spot.uv, bearing(80.0))); }), "");

        const QImage unturned = draw();
        m_scene.turn = glm::radians(70.0f);
        m_scene.lighting.sun.place = bearing(195.0);
        lookFrom(bearing(70.0));
        QCOMPARE(countDiffering(draw(), unturned), 0);
    }

    void normalsBendTowardASphereOrForwardByAmountAndMask() {
        m_scene.head.center = {0.0f, 0.0f, -0.8f};
        m_scene.head.forward = bearing(40.0);
        for (const QByteArray toward : {"sphere", "forward"}) {
            show(card(), {{"smooth-shade", "'specularColor': '#000'"},
                          {"face-normal", "'amount': 0.9, 'mask': 'grey.png', 'toward': '" + toward + "'"}});
            QCOMPARE(cardMismatch([&](const Spot& spot) {
                         const glm::dvec3 ideal =
                             toward == "sphere" ? glm::normalize(spot.position + glm::dvec3(0, 0, 0.8)) : bearing(40.0);
                         return Rgb(
                             glm::dot(glm::normalize(glm::mix(spot.normal, ideal, 0.9 * threshold(spot.uv))), sunward));
                     }),
                     "");
        }
    }

    void theNoseLineFadesAsTheHeadTurnsAway() {
        show(card(), {{"nose-line", "'map': 'grey.png', 'lineColor': '#804040'"}});
        for (const double degrees : {0.0, 22.0, 50.0}) {
            lookFrom(bearing(degrees));
            QCOMPARE(cardMismatch([](const Spot& spot) {
                         const double line = std::pow(spot.view.z, 20.0) * threshold(spot.uv);
                         return glm::mix(Rgb(1.0), linearOf("#804040"), glm::smoothstep(0.0, 0.25, line));
                     }),
                     "");
        }
    }

    void theFringeCastsACrispOffsetShadowOnTheFaceAlone() {
        const Ingredient shading{"cel-shade", "'shadeColor': '#000'"};
        show(card({-0.15f, 0, 0}, {0.7f, 1.0f}), {shading, {"fringe-shadow", "'drop': 100, 'swing': 200"}});
        add(card({0.35f, 0, 0}, {0.3f, 1.0f}), {shading});
        // One lock hangs in front of the face and the shoulder beside it, and one behind the head.
        add(joined(card({0.2f, 0.35f, 0.02f}, {0.6f, 0.3f}), card({0, -0.2f, -0.02f}, {1.0f, 0.2f})),
            {paint("#f00"), {"fringe"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     const auto isHair = [](glm::dvec3 at) { return at.x > -0.1 && at.y > 0.2; };
                     const bool isShaded =
                         spot.position.x < 0.2 && isHair(spot.position + glm::dvec3(0.0, 0.1, 0.0) + 0.2 * sunward);
                     return isHair(spot.position) ? Rgb(1, 0, 0) : Rgb(isShaded ? 0.0 : 1.0);
                 }),
                 "");
    }

    void anEyeShowsThroughTheFringeAtItsOpacity() {
        showEyeUnderFringe();
        for (const int samples : {1, 4}) {
            const QImage picture = draw(samples);
            COMPARE_COLOR(colorAt(picture, {0, 0.02f, 0}), encodeSrgb({0.6, 0.4, 0.0}), 1);
            COMPARE_COLOR(colorAt(picture, {0, -0.02f, 0}), Qt::green, 0);
            COMPARE_COLOR(colorAt(picture, {0, 0.06f, 0}), Qt::red, 0);
        }
    }

    void anEyeShowsThroughBlendedHairToo() {
        lookFrom({0, 0, 1}, 0.2f);
        show(card({0, 0, 0.02f}), {paint("#f00"), {"surface-output", "'alphaMode': 'blend'"}, {"fringe"}});
        add(card(), {paint("#0f0"), {"show-through-hair", "'opacity': 0.4"}});
        COMPARE_COLOR(colorAt(draw(), {}), encodeSrgb({0.6, 0.4, 0.0}), 1);
    }

    void anEyeNeverShowsThroughTheBackOfTheHead() {
        show(card({0, 0, -0.02f}, {0.16f, 0.16f}, 180.0f), {paint("#f00"), {"fringe"}});
        add(card({}, {0.08f, 0.08f}),
            {paint("#0f0"), {"surface-output", "'doubleSided': true"}, {"show-through-hair"}});
        lookFrom({0, 0, -1}, 0.15f, 30.0f);
        QCOMPARE(countOf(draw(), Qt::red), 128 * 128);
    }

    void anEyeNeverShowsThroughAHandOrAnotherCharacter() {
        const auto colorBehind = [this](float z, const Recipe& recipe) {
            showEyeUnderFringe();
            add(card({0, 0, z}, {0.1f, 0.1f}), recipe);
            return colorAt(draw(), {0, 0.02f, 0});
        };
        COMPARE_COLOR(colorBehind(0.03f, {paint("#ff0")}), Qt::yellow, 0);
        COMPARE_COLOR(colorBehind(0.01f, {paint("#ff0")}), Qt::red, 0);
        COMPARE_COLOR(colorBehind(0.15f, {paint("#ff0"), {"fringe"}}), Qt::yellow, 0);
        COMPARE_COLOR(colorBehind(0.1f, {paint("#ff0"), {"surface-output", "'alphaMode': 'blend'"}}), Qt::yellow, 0);
    }

    void aMouthShowsItsCellWhereItIsPlaced() {
        writeMap("mouths.png", [](glm::dvec2 uv) { return glm::dvec4(uv, 0.0, glm::fract(4.0 * uv.x) < 0.7); },
                 {256, 64});
        show(card(),
             {{"sprite-mouth", "'sheet': 'mouths.png', 'cell': 6, 'place': [0.25, -0.5, 0], 'size': [1, 0.5]"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     const glm::dvec2 within((spot.position.x + 0.125) / 0.5, (-0.125 - spot.position.y) / 0.25);
                     if (within.x < 0.0 || within.x > 0.7 || within.y < 0.0 || within.y > 1.0)
                         return Rgb(1.0);
                     return Rgb(decodeSrgb((2.0 + within.x) / 4.0), decodeSrgb((1.0 + within.y) / 2.0), 0.0);
                 }),
                 "");
    }

    void aMouthSlidesTowardTheSilhouetteInSideView() {
        m_folder.writeImage("lips.png", Qt::red);
        const auto offCenter = [this](const QByteArray& slide, double degrees) {
            show(ball(), {{"sprite-mouth", "'sheet': 'lips.png', 'place': [0, -0.6, 0.8], 'slide': " + slide}});
            lookFrom(bearing(degrees));
            return centroidOf(draw(), Qt::red).x - 64.0;
        };
        QVERIFY(std::abs(offCenter("1", 0.0)) < 0.5);
        QVERIFY(offCenter("1", 45.0) < offCenter("0", 45.0) - 4.0);
        QVERIFY(offCenter("1", -45.0) > offCenter("0", -45.0) + 4.0);
        lookFrom({0, 0, -1});
        QCOMPARE(countOf(draw(), Qt::red), 0);
    }
};

TOON_SUITE(FaceTest)
#include "face_test.moc"
