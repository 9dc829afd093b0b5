#include "core/material/edits/effect_wiring.h"
#include "core/material/edits/material_edits.h"
#include "core/material/material_file.h"
#include "core/shadergen/compiler.h"
#include "core/shadergen/material_code.h"
#include "tests/core/techniques/studio.h"

using namespace toon;
using namespace toon::test;

namespace {

/// Of every pass, after any problems.
QString shaderTextOf(const ResolvedMaterial& material) {
    Diagnostics problems;
    const std::optional<Program> program = compileMaterial(material, Purpose::Viewport, problems);
    QString text = textOf(problems);
    for (size_t pass = 0; program && pass < passCount; ++pass)
        text += pixelCode(*program, Pass(pass)).text() + vertexCode(*program, Pass(pass)).text();
    return text;
}

/// Of a picture in black and one other tone. Empty if the two are blended over about a pixel.
QString edgeFault(const QImage& picture) {
    const QImage grey = picture.convertToFormat(QImage::Format_Grayscale8);
    const auto level = [&](int x, int y) { return int(grey.constScanLine(y)[x]); };
    const int full = *std::max_element(grey.constBits(), grey.constBits() + grey.sizeInBytes());
    const auto isOn = [&](int x, int y) { return 2 * level(x, y) > full; };
    int onEdge = 0;
    int blended = 0;
    for (int y = 1; y < grey.height(); ++y) {
        for (int x = 1; x < grey.width(); ++x) {
            onEdge += isOn(x, y) != isOn(x - 1, y) || isOn(x, y) != isOn(x, y - 1);
            blended += level(x, y) > 3 && level(x, y) < full - 3;
        }
    }
    const bool isGood = onEdge > 50 && 2 * blended > onEdge && blended < 2 * onEdge;
    return isGood ? QString() : QString("%1 pixels are blended along an edge of %2").arg(blended).arg(onEdge);
}

// A texture set packed the Star Rail way. Its maps come in three bands down the image, and its ramps are
// brightest at their ends.

QByteArray unfiltered(const QByteArray& image) {
    return "{'image': '" + image + "', 'magnify': 'nearest', 'minify': 'nearest', 'mipmaps': 'none'}";
}

const QByteArray lightMap = "'lightMap': " + unfiltered("light.png");
const Rgb sunColor = linearOf("#fff0d8");
const Rgb skyColor = linearOf("#8090b0");

glm::dvec4 colorTexel(glm::dvec2 uv) {
    return {0.6, 0.5, uv.y < 0.375 ? 0.7 : uv.y < 0.625 ? 0.3 : 0.55, 1.0};
}

glm::dvec4 lightTexel(glm::dvec2 uv) {
    return uv.y < 0.375   ? glm::dvec4(1.0, 0.5, 0.8, 0.52)
           : uv.y < 0.625 ? glm::dvec4(0.7, 0.4, 0.9, 0.15)
                          : glm::dvec4(0.9, 0.7, 0.0, 0.0);
}

glm::dvec4 faceTexel(glm::dvec2 uv) {
    return {uv.y < 0.375 ? 1.0 : 0.0, 0.6, uv.y > 0.625 ? 0.15 : 0.0, uv.x};
}

Rgb decoded(glm::dvec3 texel) {
    return {decodeSrgb(texel.r), decodeSrgb(texel.g), decodeSrgb(texel.b)};
}

glm::dvec4 rampTexel(double u, int row, bool isWarm) {
    // In whole bytes at the left end, where the line's gamma would magnify any rounding.
    const Rgb end(250 - 4 * row, isWarm ? 235 : 250, isWarm ? 225 + 3 * row : 225);
    return {end / 255.0 * (u < 0.5 ? 1.0 : 2.0 * u - 1.0), 1.0};
}

Rgb rampAt(double u, int row, double warmth) {
    return glm::mix(decoded(rampTexel(u, row, false)), decoded(rampTexel(u, row, true)), warmth);
}

Rgb lineColor(int row) {
    return glm::pow(rampAt(0.0, row, 0.5), Rgb(16.0));
}

Rgb diffuse(const Spot& spot, double lit, int row, double occlusion) {
    const Rgb ramp = rampAt(glm::mix(0.75, 1.0, lit), row, 0.5 * sunward.y + 0.5);
    const Rgb lightColor = glm::mix(Rgb(glm::dot(sunColor, {0.3, 0.59, 0.11})), sunColor, 0.5);
    return decoded(colorTexel(spot.uv)) * (skyColor * 0.5 * glm::mix(1.0, occlusion, 0.5) + lightColor * ramp);
}

Rgb lightMapped(const Spot& spot, bool isHair) {
    const glm::dvec4 map = lightTexel(spot.uv);
    const double lit = map.r * glm::smoothstep(0.9 - map.g, 1.1 - map.g, 0.5 * glm::dot(spot.normal, sunward) + 0.5);
    const int k = int((std::round((map.a + 0.0425) / 0.0625) - 1.0) / 2.0);
    const double p = std::pow(sat(glm::dot(spot.normal, glm::normalize(sunward + spot.view))), 50.0);
    const Rgb specular =
        glm::mix(Rgb(map.b > 0.0 && map.b >= 1.0 - p ? 0.04 : 0.0), p * map.b * decoded(colorTexel(spot.uv)),
                 isHair ? 0.0 : sat(1.0 - 10.0 * std::abs(map.a - 0.52)));
    return diffuse(spot, lit, isHair ? 0 : k % 2 == 0 ? k : (k + 4) % 8, map.r) + specular * sunColor;
}

Rgb stockings(const Spot& spot) {
    const double f = glm::mix(sat((spot.normal.z - 0.2) / 0.6), 1.0, 0.2);
    return glm::mix(Rgb(1.0), stockingsRamp(f), 0.6);
}

Rgb rimAndGlow(const Spot& spot) {
    const Rgb base = decoded(colorTexel(spot.uv));
    const bool isRim = glm::length(glm::dvec2(spot.position)) + 1.25 * 80.0 / 1080.0 > 0.5;
    return 0.3 * isRim * glm::mix(Rgb(1.0), base, 0.9) + linearOf("#604020") * base;
}

} // namespace

class CombinationTest : public QObject, Studio {
    Q_OBJECT

    void showCharacter(const char* part, const QByteArray& parameters, int rows = 8) {
        writeMap("color.png", colorTexel, {1, 8});
        writeMap("light.png", lightTexel, {1, 8});
        writeMap("face.png", faceTexel, {1024, 8});
        for (const bool isWarm : {true, false})
            writeMap(isWarm ? "warm.png" : "cool.png",
                     [&](glm::dvec2 uv) { return rampTexel(uv.x, int((1.0 - uv.y) * rows), isWarm); }, {256, 2 * rows});
        m_folder.writeImage("stockings.png", QColor(153, 51, 255));
        m_scene.lighting.sun.color = Color::fromBytes(0xff, 0xf0, 0xd8);
        m_scene.lighting.sky = m_scene.lighting.ground = Color::fromBytes(0x80, 0x90, 0xb0);
        m_size = {200, 200};
        lookFrom({0, 0, 1}, 1.25f);
        show(ball(),
             {{part, "'baseMap': " + unfiltered("color.png") +
                         ", 'warmRampMap': 'warm.png', 'coolRampMap': 'cool.png', "
                         "'lightColorUsage': 0.5, 'emission': true, 'emissionColor': '#604020', 'depthRimWidth': 80, "
                         "'depthRimTaperFrom': 10, 'depthRimThreshold': 0.45, 'depthRimBrightness': 0.3, "
                         "'lineWidth': 60, " +
                         parameters}});
    }

private Q_SLOTS:
    void init() { reset(); }

    void aPackedBodyOrStockingsSetGivesTheCombinedFormula() {
        for (const char* part : {"builtin:character-body", "builtin:stockings"}) {
            showCharacter(part, lightMap + ", 'stockingsMap': 'stockings.png', 'stockingsPower': 1");
            QCOMPARE(ballMismatch([](const Spot& spot) {
                         return lightMapped(spot, false) * stockings(spot) + rimAndGlow(spot);
                     }),
                     "");
        }
    }

    void packedHairHasOneRowAndIsNeverMetal() {
        showCharacter("builtin:hair", lightMap + ", 'angelRing': false", 1);
        QCOMPARE(ballMismatch([](const Spot& spot) { return lightMapped(spot, true) + rimAndGlow(spot); }), "");
    }

    void aPackedFaceReadsTheFirstRowUnderItsNoseLine() {
        showCharacter("builtin:face", "'faceMap': " + unfiltered("face.png"));
        QCOMPARE(ballMismatch([](const Spot& spot) {
                     const glm::dvec4 map = faceTexel(spot.uv);
                     const double t = 0.49 - 0.5 * sunward.z / std::hypot(sunward.x, sunward.z);
                     const double lit = map.r > 0.01 ? map.g : glm::smoothstep(t - 0.05, t + 0.05, map.a);
                     return glm::mix(diffuse(spot, lit, 0, map.r > 0.01 ? map.g : 1.0) + rimAndGlow(spot), lineColor(0),
                                     glm::smoothstep(0.0, 0.25, map.b));
                 }),
                 "");
        COMPARE_COLOR(colorAt(draw(), {0.53f, 0, 0}), encodeSrgb(lineColor(0)), 3);
    }

    void aLineTakesTheLeftEndOfItsOwnRampRow() {
        showCharacter("builtin:character-body", lightMap);
        const QImage picture = draw();
        for (const auto& [degrees, row] : {std::pair(50.0, 4), std::pair(0.0, 5), std::pair(-50.0, 0)})
            COMPARE_COLOR(colorAt(picture, 0.53 * bearing(90.0, degrees)), encodeSrgb(lineColor(row)), 3);
    }

    void everyEffectJoinsEveryTemplateAndCostsNothingOnceOff_data() {
        QTest::addColumn<QString>("parent");
        for (const QString& parent : builtinTemplates())
            QTest::newRow(qPrintable(parent)) << parent;
    }
    void everyEffectJoinsEveryTemplateAndCostsNothingOnceOff() {
        QFETCH(QString, parent);
        const ResolvedMaterial before = m_resolver.resolve({parent}, {});
        const QString textBefore = shaderTextOf(before);
        QStringList costly;
        for (const auto& [type, effect] : m_resolver.library()->nodes) {
            if (!isEffect(*effect))
                continue;
            Material material{parent};
            const QString id = addEffect(material, before, *effect);
            const ResolvedMaterial added = m_resolver.resolve(material, {});
            Diagnostics problems = added.problems;
            QVERIFY2(compileMaterial(added, Purpose::Viewport, problems) && problems.empty(),
                     qPrintable(type + ": " + textOf(problems)));

            // There is one overlay pass, so a new one switches the old one off.
            const bool displaces = effect->role == NodeRole::OverlayPass && before.findRole(effect->role);
            if (before.graph.find(id) || !effect->canSwitchOff() || displaces)
                continue;
            const bool waitsForTexture = !added.isActive(*added.graph.find(id));
            setPin(material, added, {id, enabledPin}, false);
            if (shaderTextOf(waitsForTexture ? added : m_resolver.resolve(material, {})) != textBefore)
                costly << type;
        }
        QCOMPARE(costly.join(", "), "");
    }

    void everyEffectActsOnEveryTemplate() {
        // These feed a cel shade, a highlight or a line, which not every template has.
        const QStringList particular{"hsv-shade", "specular-map", "hsv-line"};
        QStringList idle;
        for (const QString& parent : builtinTemplates()) {
            const ResolvedMaterial before = m_resolver.resolve({parent}, {});
            for (const auto& [type, effect] : m_resolver.library()->nodes) {
                if (!isEffect(*effect) || effect->role == NodeRole::State || particular.contains(type))
                    continue;
                Material material{parent};
                const QString id = addEffect(material, before, *effect);
                if (!effect->needsTexture.isEmpty())
                    setPin(material, m_resolver.resolve(material, {}), {id, effect->needsTexture},
                           TextureRef{"/a.png"});
                Diagnostics problems;
                const Program program =
                    compileMaterial(m_resolver.resolve(material, {}), Purpose::Viewport, problems).value_or(Program());
                if (std::ranges::count(program.steps, id, &Step::node) == 0)
                    idle << type + " on " + parent;
            }
        }
        QVERIFY2(idle.isEmpty(), qPrintable(idle.join(", ").remove(" on builtin")));
    }

    void shadingThatWasReplacedCanBeAddedAgain() {
        show(card(), {{"builtin:character-body", "'plainColor': '#fff'"}, {"cel-shade", "'litColor': '#f00'"}});
        COMPARE_COLOR(colorAt(draw(), {}), Qt::red, 1);
        show(card(),
             {{"builtin:character-body", "'plainColor': '#fff'"}, {"cel-shade", "'litColor': '#f00'"}, {"row-shade"}});
        COMPARE_COLOR(colorAt(draw(), {}), Qt::white, 1);
    }

    void manyEffectsDrawTogether() {
        m_scene.lighting.castsShadows = true;
        m_scene.lighting.extraLights = {{Light::Point, {0, 0, 2}}};
        for (const char* parent : {"builtin:mtoon", "builtin:face", "builtin:pbr"}) {
            show(ball(), {{parent}});
            const QImage plain = draw();
            show(ball(), {{parent},
                          {"two-sides"},
                          {"face-normal"},
                          {"light-map"},
                          {"angel-ring"},
                          {"stockings"},
                          {"fresnel-rim"},
                          {"depth-rim"},
                          {"wind"},
                          {"overlay"}});
            QVERIFY(countDiffering(draw(), plain) > 10000);
        }
    }

    void hardEdgesAreCrispAndAntiAliased_data() {
        QTest::addColumn<Recipe>("recipe");
        const Ingredient black = paint("#000"), showsLit{"row-shade", litAsGrey};
        QTest::newRow("tones") << Recipe{{"cel-shade", "'shadeColor': '#000'"}};
        QTest::newRow("soft cel") << Recipe{{"soft-cel-shade", "'softness': 0"}};
        QTest::newRow("steps") << Recipe{{"step-shade", "'steps': 2, 'specularColor': '#000'"}};
        QTest::newRow("light map") << Recipe{showsLit, {"light-map", "'softness': 0"}};
        QTest::newRow("face") << Recipe{showsLit, {"face-shadow", "'softness': 0, 'offset': 0.3"}};
        QTest::newRow("highlight") << Recipe{black, {"highlight", "'gloss': 4"}};
        QTest::newRow("sheen") << Recipe{black, {"masked-specular", "'nonMetal': 1"}};
        QTest::newRow("strands") << Recipe{black, {"hair-highlight", "'softness': 0, 'gloss': 40, 'shiftScale': 0"}};
        QTest::newRow("ring") << Recipe{black, {"angel-ring", "'height': 0, 'width': 0.2, 'stretch': 4"}};
        QTest::newRow("rim") << Recipe{black, {"rim-light", "'softness': 0, 'width': 0.8"}};
        QTest::newRow("painted") << Recipe{{"painted-lines", "'map': 'slope.png', 'lineColor': '#000'"}};
    }
    void hardEdgesAreCrispAndAntiAliased() {
        QFETCH(Recipe, recipe);
        writeMap("slope.png", [](glm::dvec2 uv) { return glm::dvec4(0.6 * uv.x + 0.4 * uv.y); });
        lookFrom({0, 0, 1}, 0.66f);
        show(ball(), recipe);
        QCOMPARE(edgeFault(draw()), "");
    }

    void shadowsAndDepthRimsAreCrispAndAntiAliased() {
        const Ingredient shading{"cel-shade", "'shadeColor': '#000'"};
        const QRect lowerLeft(0, 64, 64, 64);
        m_scene.lighting.castsShadows = true;
        m_scene.lighting.sun.place = {1, 1, 1};
        for (const Recipe& wall : {Recipe{shading}, Recipe{shading, {"cast-shadow"}},
                                   Recipe{shading, {"fringe-shadow", "'drop': 0, 'swing': 866"}}}) {
            show(card(), wall);
            add(ball({0.25f, 0.25f, 0.5f}, 0.2f), {{"fringe"}});
            QCOMPARE(edgeFault(draw(4).copy(lowerLeft)), "");
        }
        show(ball(), {paint("#000"), {"depth-rim", "'baseAmount': 0, 'width': 180, 'threshold': 0.5"}});
        QCOMPARE(edgeFault(draw(4).copy(20, 20, 88, 88)), "");
    }
};

TOON_SUITE(CombinationTest)
#include "combination_test.moc"
