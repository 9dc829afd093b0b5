#include "tests/core/techniques/studio.h"

using namespace toon;
using namespace toon::test;

namespace {

const Rgb orange = linearOf("#e08040");
const QByteArray redToGreen = "'ramp': {'rows': [{'warm': [{'position': 0, 'color': '#c03030', 'space': 'linear'}, "
                              "{'position': 1, 'color': '#30c060'}]}]}";
const Ingredient lambert{"smooth-shade", "'specularColor': '#000'"};

Rgb redToGreenAt(double position) {
    return glm::mix(linearOf("#c03030"), linearOf("#30c060"), sat(position));
}

double facing(const Spot& spot) {
    return glm::dot(spot.normal, sunward);
}

double facing(const Spot& spot, const Light& lamp) {
    return glm::dot(spot.normal, glm::normalize(glm::dvec3(lamp.place) - spot.position));
}

double blinnPhong(const Spot& spot, double gloss) {
    return std::pow(sat(glm::dot(spot.normal, glm::normalize(sunward + spot.view))), gloss);
}

/// Red tells the place across an image, and green the place down it.
glm::dvec4 placeAsColor(glm::dvec2 uv) {
    return {0.25 + 0.5 * uv, 0.5, 1.0};
}

} // namespace

class LightTest : public QObject, Studio {
    Q_OBJECT

    /// A white wall, on which a card out of sight shades all that is left of x = 0.
    void showHalfShadedWall(const Recipe& wall) {
        m_scene.lighting.castsShadows = true;
        m_scene.lighting.sun.place = {0, 1, 1};
        show(card(), wall);
        add(card({-0.5f, 1.5f, 1.5f}, {1.0f, 1.4f}), {});
    }

    int greyPixelsAcross() {
        const QImage row = draw().copy(0, 64, 128, 1);
        return 128 - countOf(row, Qt::black) - countOf(row, Qt::white);
    }

private Q_SLOTS:
    void init() { reset(); }

    void smoothShadingIsLambertAndBlinnPhongOverAmbient() {
        lookFrom({0, 0, 1}, 1.2f, 50.0f);
        show(ball(), {{"builtin:smooth", "'plainColor': '#e08040', 'ambientColor': '#405060',  "
                                         "'specularColor': '#6080a0'"}});
        QCOMPARE(ballMismatch([](const Spot& spot) {
                     return orange * (linearOf("#405060") + sat(facing(spot))) +
                            linearOf("#6080a0") * blinnPhong(spot, 80.0);
                 }),
                 "");
    }

    void threeTonesAreEachMultipliedByTextureAndLight() {
        m_folder.writeImage("orange.png", "#e08040");
        m_scene.lighting.sun.color = Color::fromBytes(0xc0, 0xff, 0xe0);
        show(ball(), {{"builtin:two-tone", "'baseMap': 'orange.png', 'litColor': '#fff0e0', 'shadeColor': '#9080c0', "
                                           "'secondShade': true, 'secondShadeColor': '#504090', "
                                           "'secondThreshold': -0.3"}});
        QCOMPARE(ballMismatch([](const Spot& spot) {
                     const char* tone = facing(spot) > 0.0 ? "#fff0e0" : facing(spot) > -0.3 ? "#9080c0" : "#504090";
                     return linearOf(tone) * orange * linearOf("#c0ffe0");
                 }),
                 "");
    }

    void softCelEasesItsEdgeAndCapsANearLamp() {
        const Light lamp{Light::Point, {-0.5f, 0.0f, 0.8f}, Color{glm::vec3(1.0f)}, 0.3f};
        m_scene.lighting.extraLights = {lamp};
        show(ball(), {{"builtin:soft-cel", "'plainColor': '#e08040', 'threshold': 0.1, 'softness': 0.3, 'directLight': "
                                           "0.6, 'limitLights': false, 'skyLight': false, 'fresnel': false"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) {
                     const double fromLamp = glm::smoothstep(-0.2, 0.4, facing(spot, lamp)) * lamp.strength *
                                             std::min(2.0, falloff(lamp, spot.position));
                     return orange * 0.6 * (glm::smoothstep(-0.2, 0.4, facing(spot)) + fromLamp);
                 }),
                 "");
    }

    void diffuseAndSpecularStepByTheirOwnCounts() {
        show(ball(), {paint("#e08040"), {"step-shade", "'steps': 5, 'specularSteps': 3, 'gloss': 12"}});
        QCOMPARE(ballMismatch([](const Spot& spot) {
                     return orange * std::floor(5.0 * sat(facing(spot))) / 5.0 +
                            linearOf("#808080") * std::floor(3.0 * blinnPhong(spot, 12.0)) / 3.0;
                 }),
                 "");
    }

    void aRampIsReadWholeEasedBlendedAndClamped() {
        const auto along = [](const Spot& spot) { return 0.5 * facing(spot) + 0.5; };
        show(ball(), {{"ramp-shade", redToGreen}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return redToGreenAt(along(spot)); }), "");
        show(ball(), {{"ramp-shade", redToGreen + ", 'shift': 0.4"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return redToGreenAt(along(spot) + 0.4); }), "");
        show(ball(), {{"ramp-shade", redToGreen + ", 'eased': true, 'amount': 0.7"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) {
                     return glm::mix(Rgb(sat(facing(spot))), redToGreenAt(glm::smoothstep(0.0, 1.0, along(spot))), 0.7);
                 }),
                 "");
    }

    void directionalPointAndSpotLightsAddUp() {
        const Light point{Light::Point, {-1.0f, 0.0f, 1.0f}, Color{{0, 1, 0}}, 0.5f, 1.6f};
        const Light cone{Light::Spot, {0, 0, 2}, Color{{0, 0, 1}}, 1.5f, 10.0f, {0.0f, -0.1f, -1.0f}, 3.0f, 12.0f};
        m_scene.lighting.sun.strength = 0.3f;
        m_scene.lighting.extraLights = {{Light::Directional, {0, -2, 0}, Color{{1, 0, 0}}, 0.5f}, point, cone};
        show(ball(), {{"builtin:smooth", "'plainColor': '#fff', 'specularColor': '#000', 'ambientColor': '#444'"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) {
                     const auto from = [&](const Light& lamp) {
                         return lamp.strength * sat(facing(spot, lamp)) * falloff(lamp, spot.position);
                     };
                     return linearOf("#444") + 0.3 * sat(facing(spot)) +
                            Rgb(0.5 * sat(-spot.normal.y), from(point), from(cone));
                 }),
                 "");
    }

    void falloffDimsARampAfterItAndMovesItBefore() {
        const Light lamp{Light::Point, {0.5f, 0.5f, 1.7f}};
        m_scene.lighting.sun.strength = 0.0f;
        m_scene.lighting.extraLights = {lamp};
        for (const bool isBefore : {false, true}) {
            show(ball(), {{"builtin:ramp", redToGreen + (isBefore ? ", 'lampFalloff': 'beforeRamp'" : "")}});
            QCOMPARE(ballMismatch([&](const Spot& spot) {
                         const double along = 0.5 * facing(spot, lamp) + 0.5, reaching = falloff(lamp, spot.position);
                         return isBefore ? redToGreenAt(along * reaching) : redToGreenAt(along) * reaching;
                     }),
                     "");
        }
    }

    void theLimitKeepsManyLightsFromBlowingAColourOut() {
        m_scene.lighting.extraLights = {3, {Light::Directional, {0, 0, 1}}};
        Recipe recipe{{"builtin:two-tone", "'baseMap': 'brown.png'"}};
        m_folder.writeImage("brown.png", "#a06030");
        show(card(), recipe);
        QCOMPARE(cardMismatch([](const Spot&) { return 4.0 * linearOf("#a06030"); }), "");
        recipe.push_back({"light-limit", "'limit': 1.2"});
        show(card(), recipe);
        QCOMPARE(cardMismatch([](const Spot&) { return 1.2 * linearOf("#a06030"); }), "");
    }

    void aCastShadowShowsTheShadeByItsAmount() {
        showHalfShadedWall({{"cel-shade", "'shadeColor': '#e08040'"}});
        QCOMPARE(cardMismatch([](const Spot& spot) { return spot.position.x < 0.0 ? orange : Rgb(1.0); }), "");
        for (const Recipe& wall : {Recipe{{"soft-cel-shade", "'receiveShadows': 0.6"}},
                                   Recipe{{"soft-cel-shade"}, {"cast-shadow", "'amount': 0.6"}}}) {
            showHalfShadedWall(wall);
            const QImage picture = draw();
            COMPARE_COLOR(colorAt(picture, {-0.1f, 0, 0}), encodeSrgb(Rgb(0.4)), 1);
            COMPARE_COLOR(colorAt(picture, {0.1f, 0, 0}), Qt::white, 1);
        }
    }

    void aBlurredShadowHasAHardOrASoftEdge() {
        m_scene.lighting.shadowBlur = 0.1f;
        showHalfShadedWall({{"cel-shade", "'shadeColor': '#000'"}, {"cast-shadow", "'edge': 'soft'"}});
        QVERIFY(greyPixelsAcross() > 18);
        showHalfShadedWall({{"cel-shade", "'shadeColor': '#000'"}, {"cast-shadow", "'edge': 'hard'"}});
        QVERIFY(greyPixelsAcross() <= 2);
        // What sees only most of the sun counts as shaded.
        COMPARE_COLOR(colorAt(draw(), {0.05f, 0, 0}), Qt::black, 0);
    }

    void aConvexShapeNeverShadowsItself() {
        for (const Recipe& recipe : {Recipe{{"cel-shade"}}, Recipe{{"cel-shade"}, {"cast-shadow"}}}) {
            show(ball(), recipe);
            for (const auto& [height, blur] : {std::pair(1.0f, 0.0f), std::pair(0.2f, 0.0f), std::pair(1.0f, 0.02f)}) {
                lookFrom({0, 0, 1}, height);
                m_scene.lighting.shadowBlur = blur;
                for (const glm::dvec3& sun : {bearing(88, 0), bearing(0, 90), bearing(-70, 40), bearing(130, -20)}) {
                    m_scene.lighting.sun.place = sun;
                    m_scene.lighting.castsShadows = false;
                    const QImage unshadowed = draw();
                    m_scene.lighting.castsShadows = true;
                    QCOMPARE(countDiffering(draw(), unshadowed), 0);
                }
            }
        }
    }

    void aShadowHoldsStillWhileTheCameraPans() {
        m_scene.lighting.castsShadows = true;
        show(card({}, {3, 3}), {{"cel-shade"}});
        add(ball({0.6f, 0.5f, 0.4f}, 0.2f), {});
        const QImage before = draw().copy(0, 32, 96, 96);
        QVERIFY(countOf(before, Qt::white) < 8000);
        // Even, so that each pixel keeps the neighbours that its anti-aliasing goes by.
        for (const int pixels : {2, 6, 22}) {
            lookFrom({0, 0, 1});
            m_scene.camera.pan({float(-pixels) / 128.0f, 0.0f});
            QCOMPARE(countDiffering(draw().copy(pixels, 32, 96, 96), before, 8), 0);
        }
    }

    void aLightMapMovesTheEdgeAndOccludes() {
        const auto lit = [](const Spot& spot, double red, double green, double center, double softness) {
            const double edge = 1.0 - green + center;
            return Rgb(red * glm::smoothstep(edge - softness, edge + softness, 0.5 * facing(spot) + 0.5));
        };
        show(ball(), {{"row-shade", litAsGrey}, {"light-map"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return lit(spot, 1.0, 0.5, 0.0, 0.1); }, 3), "");
        writeMap("light.png", [](glm::dvec2 uv) { return glm::dvec4(uv.x, 1.0 - uv.y, 0.0, 0.0); });
        show(ball(), {{"row-shade", litAsGrey}, {"light-map", "'map': 'light.png', 'center': 0.1, 'softness': 0.3"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return lit(spot, spot.uv.x, 1.0 - spot.uv.y, 0.1, 0.3); }, 3),
                 "");
    }

    void theMaterialIdPicksARowCountedFromTheBottom() {
        // Red tells the row, and green the place along it.
        writeMap("rows.png", [](glm::dvec2 uv) { return glm::dvec4(std::ceil(8 - 8 * uv.y) / 8, uv.x, 0, 1); },
                 {256, 16});
        writeMap("ids.png", [](glm::dvec2 uv) { return glm::dvec4(uv.y, 1, 0, uv.x); });
        const auto mismatchOf = [&](const QByteArray& mode, const std::function<int(double id)>& rowOf) {
            show(card(),
                 {{"row-shade", "'warmMap': 'rows.png', 'rows': '" + mode + "'"}, {"light-map", "'map': 'ids.png'"}});
            return cardMismatch([&](const Spot& spot) {
                return Rgb(decodeSrgb((rowOf(spot.uv.x) + 1) / 8.0), decodeSrgb(glm::mix(0.75, 1.0, spot.uv.y)), 0.0);
            });
        };
        QCOMPARE(mismatchOf("packed",
                            [](double id) {
                                const int k = int((std::round((id + 0.0425) / 0.0625) - 1.0) / 2.0);
                                return std::min(k % 2 == 0 ? k : (k + 4) % 8, 7);
                            }),
                 "");
        QCOMPARE(mismatchOf("plain", [](double id) { return int(8.0 * id); }), "");
    }

    void theSunsHeightOrTheTimeOfDayBlendsWarmAndCool() {
        m_folder.writeImage("warm.png", "#e08040");
        m_folder.writeImage("cool.png", "#4060e0");
        const QByteArray maps = "'warmMap': 'warm.png', 'coolMap': 'cool.png'";
        const auto blended = [](double warmth) { return encodeSrgb(glm::mix(linearOf("#4060e0"), orange, warmth)); };
        show(card(), {{"row-shade", maps}});
        for (const double degrees : {-90.0, -20.0, 45.0, 90.0}) {
            m_scene.lighting.sun.place = bearing(0.0, degrees);
            COMPARE_COLOR(colorAt(draw(), {}), blended(0.5 * bearing(0.0, degrees).y + 0.5), 1);
        }
        show(card(), {{"row-shade", maps + ", 'timeOfDay': 'manual', 'warmth': 0.2"}});
        COMPARE_COLOR(colorAt(draw(), {}), blended(0.2), 1);
    }

    void indirectLightRunsFromGroundThroughHorizonToSky() {
        Lighting& lighting = m_scene.lighting;
        lighting.sun.strength = 0.0f;
        lighting.sky = Color::fromBytes(0x80, 0xc0, 0xff);
        lighting.horizon = Color::fromBytes(0xe0, 0xa0, 0x80);
        lighting.ground = Color::fromBytes(0x60, 0x50, 0x40);
        // The one quadratic through the three colours. Its mean over a sphere is what is left of it at the centre.
        const auto skyAt = [](glm::dvec3 n) {
            const Rgb up = linearOf("#80c0ff"), level = linearOf("#e0a080"), down = linearOf("#605040");
            const Rgb bend = 0.5 * (up + down) - level;
            return level + bend / 3.0 + 0.5 * (up - down) * n.y + bend * (n.y * n.y - glm::dot(n, n) / 3.0);
        };
        m_folder.writeImage("occluded.png", QColor(102, 0, 0));
        show(ball(), {paint("#e08040"), lambert, {"light-map", "'map': 'occluded.png'"}, {"sky-light"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return skyAt(spot.normal) * 0.5 * 0.7 * orange; }), "");
        show(ball(), {paint("#e08040"), lambert, {"sky-light", "'amount': 1, 'flatten': 0.6, 'baseAmount': 0.3"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return skyAt(0.4 * spot.normal) * (0.7 + 0.3 * orange); }), "");
    }

    void aPanoramaLightsByItsCosineWeightedMean() {
        // The middle of the image looks down -Z. A cosine lobe keeps 2/3 of a linear term and 1/4 of a quadratic one.
        const auto light = [](glm::dvec3 d, double linear, double quadratic) {
            return 0.5 + linear * 0.2 * d + quadratic * 0.25 * Rgb(2 * d.y * d.z, d.x * d.x - d.y * d.y, 2 * d.x * d.z);
        };
        writeMap("panorama.png", [&](glm::dvec2 uv) {
            const QColor color = encodeSrgb(light(bearing(-360.0 * uv.x, 90.0 - 180.0 * uv.y), 1.0, 1.0));
            return glm::dvec4(color.redF(), color.greenF(), color.blueF(), 1.0);
        });
        m_scene.panorama = ImageCache().load({m_folder.path("panorama.png")});
        m_scene.lighting.panoramaStrength = 0.8f;
        show(ball(), {paint("#000"), {"sky-light", "'amount': 1, 'baseAmount': 0"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return 0.8 * light(spot.normal, 2.0 / 3.0, 0.25); }), "");
    }

    void lightColourUsageBlendsTowardGrey() {
        m_scene.lighting.sun.color = Color::fromBytes(0xe0, 0x80, 0x40);
        show(card(), {{"cel-shade"}, {"light-color", "'usage': 0.25"}});
        const Rgb grey(glm::dot(orange, {0.3, 0.59, 0.11}));
        COMPARE_COLOR(colorAt(draw(), {}), encodeSrgb(glm::mix(grey, orange, 0.25)), 1);
    }

    void anHsvShadeShiftsThePaintedColour() {
        m_scene.lighting.sun.place = {0, 0, -1};
        for (const char* hex : {"#e08040", "#d04050", "#50c080", "#6070f0", "#c060d0"}) {
            show(card(), {paint(hex), {"cel-shade"}, {"hsv-shade", "'hue': -40, 'saturation': 0.2, 'value': 0.7"}});
            COMPARE_COLOR(colorAt(draw(), {}), encodeSrgb(hsvShifted(hex, -40.0, 0.2, 0.7)), 1);
        }
    }

    void aBaseMapIsTiledOffsetAndMultipliedByVertexColour() {
        writeMap("place.png", placeAsColor);
        Model shape = card();
        for (Vertex& vertex : shape.vertices) {
            vertex.uv2 = {vertex.uv.y, vertex.uv.x};
            vertex.color = {1.0f, 0.5f, 0.2f + 0.8f * vertex.uv.x, 1.0f};
        }
        for (const bool isSecond : {false, true}) {
            show(shape,
                 {{"base-color", QByteArray("'useVertexColor': true, 'map': {'image': 'place.png', 'colorSpace': "
                                            "'linear', 'scale': [2, 0.5], 'offset': [0.25, 0.1], 'secondUvs': ") +
                                     (isSecond ? "true}" : "false}")}});
            QCOMPARE(cardMismatch([&](const Spot& spot) {
                         const glm::dvec2 uv = isSecond ? glm::dvec2(spot.uv.y, spot.uv.x) : spot.uv;
                         return Rgb(placeAsColor(glm::fract(uv * glm::dvec2(2.0, 0.5) + glm::dvec2(0.25, 0.1)))) *
                                Rgb(1.0, 0.5, 0.2 + 0.8 * spot.uv.x);
                     }),
                     "");
        }
    }

    void aNormalMapTiltsWithEitherGreenConvention() {
        const auto tilt = [](glm::dvec2 uv) { return glm::normalize(glm::dvec3(0.6 * uv.x, 0.6 * uv.y, 1.0)); };
        writeMap("normals.png", [&](glm::dvec2 uv) { return glm::dvec4(0.5 * tilt(uv) + 0.5, 1.0); });
        for (const auto& [green, sign] : {std::pair("up'", 1.0), std::pair("down'", -1.0)}) {
            show(card(), {lambert, {"normal-map", QByteArray("'map': 'normals.png', 'green': '") + green}});
            const glm::dvec3 light = sunward * glm::dvec3(1.0, sign, 1.0);
            QCOMPARE(cardMismatch([&](const Spot& spot) { return Rgb(glm::dot(tilt(spot.uv), light)); }), "");
        }
    }

    void anOcclusionMapBringsShadeAndKeepsTheSkyOut() {
        writeMap("creases.png", [](glm::dvec2 uv) { return glm::dvec4(uv.x < 0.5 ? 0.2 : 1.0); });
        m_scene.lighting.sky = m_scene.lighting.ground = Color{glm::vec3(1.0f)};
        show(card(), {paint("#808080"),
                      {"cel-shade", "'shadeColor': '#000'"},
                      {"sky-light"},
                      {"occlusion-map", "'map': 'creases.png'"}});
        QCOMPARE(cardMismatch([](const Spot& spot) { return linearOf("#808080") * (spot.uv.x < 0.5 ? 0.3 : 1.5); }),
                 "");
    }

    void aSpecularMapScalesTheHighlight() {
        writeMap("shine.png", [](glm::dvec2 uv) { return glm::dvec4(uv.x); });
        show(card(), {paint("#404040"), {"smooth-shade", "'gloss': 2"}, {"specular-map", "'map': 'shine.png'"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     return linearOf("#404040") * facing(spot) +
                            linearOf("#808080") * blinnPhong(spot, 2.0) * spot.uv.x;
                 }),
                 "");
    }

    void aMatcapTurnsWithTheCamera() {
        writeMap("matcap.png", placeAsColor);
        lookFrom({1, 0, 0});
        for (const bool multiplies : {false, true}) {
            show(ball(), {paint("#808080"),
                          {"matcap", QByteArray("'map': {'image': 'matcap.png', 'colorSpace': 'linear'}, 'mode': ") +
                                         (multiplies ? "'multiply'" : "'add'")}});
            QCOMPARE(ballMismatch([&](const Spot& spot) {
                         const Rgb picture = placeAsColor(0.5 - 0.5 * glm::dvec2(spot.normal.z, spot.normal.y));
                         return multiplies ? linearOf("#808080") * picture : linearOf("#808080") + picture;
                     }),
                     "");
        }
    }

    void aCubeMapIsLookedUpByTheWorldNormal() {
        // Each texel holds its own direction, by the table of cube faces in the OpenGL specification.
        const auto texel = [](int face, glm::dvec2 place) {
            const double s = 2.0 * glm::fract(place.x) - 1.0, t = 2.0 * glm::fract(place.y) - 1.0;
            const std::array<glm::dvec3, 6> faces{
                {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
            return glm::dvec4(0.6 + 0.3 * glm::normalize(faces.at(size_t(face))), 1.0);
        };
        writeMap("strip.png", [&](glm::dvec2 uv) { return texel(int(6 * uv.x), {6 * uv.x, uv.y}); }, {384, 64});
        writeMap("cross.png",
                 [&](glm::dvec2 uv) {
                     const int across = std::array{1, 4, 0, 5}.at(size_t(4 * uv.x));
                     return texel(std::array{2, across, 3}.at(size_t(3 * uv.y)), uv * glm::dvec2(4, 3));
                 },
                 {256, 192});
        for (const QByteArray faces : {"strip", "cross"}) {
            show(ball(), {{"cube-map", "'mode': 'multiply', 'faces': '" + faces + "', 'map': {'image': '" + faces +
                                           ".png', 'colorSpace': 'linear'}"}});
            for (const float side : {1.0f, -1.0f}) {
                lookFrom(glm::vec3(side));
                QCOMPARE(ballMismatch([](const Spot& spot) { return 0.6 + 0.3 * spot.normal; }), "");
            }
        }
    }
};

TOON_SUITE(LightTest)
#include "light_test.moc"
