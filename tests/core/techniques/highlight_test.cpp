#include "tests/core/techniques/studio.h"

#include <numbers>

using namespace toon;
using namespace toon::test;

namespace {

const Rgb brown = linearOf("#906040");
const Ingredient brownPaint = paint("#906040");
const Ingredient sharpRedRim{"depth-rim", "'rimColor': '#f00', 'baseAmount': 0, 'width': 60, 'threshold': 0.45, "
                                          "'fadeOut': 0.001"};

glm::dvec3 halfway(const Spot& spot) {
    return glm::normalize(sunward + spot.view);
}

} // namespace

class HighlightTest : public QObject, Studio {
    Q_OBJECT

private Q_SLOTS:
    void init() { reset(); }

    void aHardHighlightShowsOnlyOnTheLitSide() {
        const auto glint = [&](double gloss, double threshold) {
            return [=, light = glm::dvec3(m_scene.lighting.sun.place)](const Spot& spot) {
                const double mirrored = sat(glm::dot(glm::reflect(-light, spot.normal), spot.view));
                const bool isOn = std::pow(mirrored, gloss) > threshold && glm::dot(spot.normal, light) > 0.0;
                return isOn ? brown + linearOf("#4080c0") : brown;
            };
        };
        show(ball(), {brownPaint, {"highlight", "'glintColor': '#4080c0'"}});
        QCOMPARE(ballMismatch(glint(32.0, 0.7)), "");
        // So broad a highlight would reach past the terminator.
        m_scene.lighting.sun.place = bearing(125.0);
        show(ball(), {brownPaint, {"highlight", "'glintColor': '#4080c0', 'gloss': 1, 'threshold': 0.2"}});
        QCOMPARE(ballMismatch(glint(1.0, 0.2)), "");
    }

    void aLightMapMasksSheenAndMetal() {
        m_scene.lighting.sun.color = Color::fromBytes(0xff, 0xe0, 0xc0);
        for (const QPoint texel :
             {QPoint(0, 0), QPoint(180, 0), QPoint(255, 255), QPoint(180, 133), QPoint(180, 145)}) {
            const QByteArray name = "light" + QByteArray::number(256 * texel.x() + texel.y()) + ".png";
            m_folder.writeImage(name, QColor(255, 128, texel.x(), texel.y()));
            show(ball(), {brownPaint, {"light-map", "'map': '" + name + "'"}, {"masked-specular", "'brightness': 3"}});
            QCOMPARE(ballMismatch([&](const Spot& spot) {
                         const double mask = texel.x() / 255.0, id = texel.y() / 255.0;
                         const double p = std::pow(sat(glm::dot(spot.normal, halfway(spot))), 50.0);
                         const Rgb sheen(mask > 0.0 && mask >= 1.0 - p ? 0.04 : 0.0);
                         return brown + glm::mix(sheen, p * mask * brown, sat(1.0 - 10.0 * std::abs(id - 0.52))) *
                                            linearOf("#ffe0c0") * 3.0;
                     }),
                     "");
        }
    }

    void ggxShinesOverToonDiffuse() {
        show(ball(), {brownPaint,
                      {"cel-shade", "'shadeColor': '#808080'"},
                      {"pbr-specular", "'metallic': 0.7, 'roughness': 0.5"}});
        QCOMPARE(ballMismatch([](const Spot& spot) {
                     const double nl = glm::dot(spot.normal, sunward), nv = glm::dot(spot.normal, spot.view),
                                  nh = glm::dot(spot.normal, halfway(spot)), a2 = std::pow(0.5, 4.0);
                     if (nl < 0.0)
                         return brown * linearOf("#808080");
                     const double d = a2 / (std::numbers::pi * std::pow(nh * nh * (a2 - 1.0) + 1.0, 2.0));
                     const double v =
                         0.5 / (nv * std::sqrt(a2 + (1 - a2) * nl * nl) + nl * std::sqrt(a2 + (1 - a2) * nv * nv));
                     const Rgb f0 = glm::mix(Rgb(0.04), brown, 0.7);
                     const Rgb f = f0 + (1.0 - f0) * std::pow(1.0 - glm::dot(spot.view, halfway(spot)), 5.0);
                     return brown + std::numbers::pi * f * d * v * nl;
                 }),
                 "");
    }

    void aStrandHighlightRunsAcrossTheHairWhereItsMapShiftsIt() {
        writeMap("shift.png", [](glm::dvec2 uv) { return glm::dvec4(uv.x); });
        for (const QByteArray strands : {"downHead", "alongV", "alongU"}) {
            show(ball(), {brownPaint,
                          {"hair-highlight", "'glintColor': '#4080c0', 'baseAmount': 0, 'softness': 0, 'gloss': 60, "
                                             "'shiftMap': 'shift.png', 'shiftScale': 1, 'strands': '" +
                                                 strands + "'"}});
            QCOMPARE(ballMismatch([&](const Spot& spot) {
                         const glm::dvec3 around = glm::normalize(glm::cross({0, 1, 0}, spot.normal));
                         const glm::dvec3 along = strands == "alongU" ? around : glm::cross(spot.normal, around);
                         const glm::dvec3 strand = glm::normalize(along + spot.normal * (spot.uv.x - 0.5));
                         const double sine = glm::length(glm::cross(strand, halfway(spot)));
                         return std::pow(sine, 60.0) > 0.5 ? brown + linearOf("#4080c0") : brown;
                     }),
                     "");
        }
    }

    void anAngelRingSlidesWithTheViewAndNotWithTheLight() {
        show(ball(), {paint("#000"), {"angel-ring", "'ringColor': '#f00', 'baseAmount': 0, 'jaggedness': 0"}});
        const auto onCrown = [](double height) {
            return 0.5 * glm::dvec3(0.0, height, std::sqrt(1 - height * height));
        };
        const QImage level = draw();
        COMPARE_COLOR(colorAt(level, onCrown(0.5)), Qt::red, 0);
        COMPARE_COLOR(colorAt(level, onCrown(0.65)), Qt::black, 0);
        m_scene.lighting.sun.place = bearing(-60.0, -30.0);
        QCOMPARE(draw(), level);
        lookFrom(bearing(0.0, 30.0));
        COMPARE_COLOR(colorAt(draw(), onCrown(0.5)), Qt::black, 0);
        COMPARE_COLOR(colorAt(draw(), onCrown(0.65)), Qt::red, 0);
    }

    void anAngelRingStretchesItsTextureAlongTheUvs() {
        writeMap("dashes.png", [](glm::dvec2 uv) { return glm::dvec4(uv.x < 0.5 ? 1.0 : 0.0); }, {32, 8});
        show(card(), {paint("#000"),
                      {"angel-ring", "'ringColor': '#f00', 'baseAmount': 0, 'follows': 'uvs', 'map': 'dashes.png', "
                                     "'stretch': 4, 'width': 0.2"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     return Rgb(std::abs(spot.uv.y - 0.25) < 0.1 && glm::fract(4.0 * spot.uv.x) < 0.5, 0.0, 0.0);
                 }),
                 "");
    }

    void aFresnelRimIsEmittedOrBlendedOnTheLitSide() {
        lookFrom({0, 0, 1}, 1.2f, 50.0f);
        const Rgb rim = linearOf("#80c0ff");
        const auto fresnel = [](const Spot& spot) { return std::pow(1.0 - glm::dot(spot.normal, spot.view), 3.0); };
        show(ball(), {brownPaint, {"fresnel-rim", "'rimColor': '#80c0ff'"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) { return brown + rim * fresnel(spot); }), "");
        show(ball(), {brownPaint,
                      {"fresnel-rim", "'rimColor': '#80c0ff', 'mode': 'litSide', 'opacity': 0.8, 'bias': 0.1, "
                                      "'scale': 2"}});
        QCOMPARE(ballMismatch([&](const Spot& spot) {
                     const bool isLit = glm::dot(spot.normal, sunward) > 0.0;
                     return glm::mix(brown, rim, isLit ? 0.8 * (0.1 + 2.0 * fresnel(spot)) : 0.0);
                 }),
                 "");
    }

    void aDepthRimGrowsWithTheGapBehindIt() {
        for (const float fov : {0.0f, 40.0f}) {
            lookFrom({0, 0, 1}, 1.4f, fov);
            show(ball(),
                 {brownPaint, {"depth-rim", "'rimColor': '#80c0ff', 'brightness': 2, 'width': 70, 'threshold': 0.45"}});
            add(card({0, 0, -0.6f}, {4, 4}), {});
            const double eye = m_scene.camera.eye.z;
            const auto onScreen = [&](double radius, double z) {
                return fov > 0.0f ? radius * eye / (eye - z) : radius;
            };
            const double silhouette = fov > 0.0f ? 0.5 * eye / std::sqrt(eye * eye - 0.25) : 0.5;
            QCOMPARE(ballMismatch([&](const Spot& spot) {
                         const double read =
                             onScreen(glm::length(glm::dvec2(spot.position)), spot.position.z) + 1.4 * 70.0 / 1080.0;
                         const double rim = read > silhouette ? sat(spot.position.z + 0.6 - 0.45) : 0.0;
                         return brown + linearOf("#80c0ff") * 2.0 * glm::mix(Rgb(1.0), brown, 0.9) * rim;
                     }),
                     "");
        }
    }

    void aDepthRimIsAsWideAtAnyResolutionAndFieldOfView() {
        show(ball(), {paint("#000"), sharpRedRim});
        for (const QSize size : {QSize(108, 108), QSize(432, 216), QSize(300, 360)}) {
            for (const float fov : {0.0f, 10.0f, 45.0f, 90.0f}) {
                m_size = size;
                lookFrom({0, 0, 1}, 1.8f, fov);
                const QImage picture = draw();
                for (const QRect& line : {QRect(0, size.height() / 2, size.width() / 2, 1),
                                          QRect(size.width() / 2, 0, 1, size.height() / 2)})
                    QVERIFY(std::abs(countOf(picture.copy(line), Qt::red) - size.height() * 60 / 1080) <= 1);
            }
        }
    }

    void theEdgeOfThePictureMakesNoDepthRim() {
        m_size = {160, 90};
        show(ball(), {paint("#000"), sharpRedRim});
        lookFrom({0, 0, 1}, 0.4f);
        QCOMPARE(countOf(draw(), Qt::black), 160 * 90);
        // With the backdrop in view on the right, a read that wrapped round would find it from the left.
        lookFrom({0, 0, 1}, 0.6f);
        m_scene.camera.pan({0.4f, 0.0f});
        QVERIFY(countOf(draw(), Qt::red) > 0);
        QCOMPARE(countOf(draw().copy(0, 20, 40, 50), Qt::black), 40 * 50);
    }

    void emissionIsMaskedTintedAndIndifferentToLight() {
        writeMap("glow.png", [](glm::dvec2 uv) { return glm::dvec4(Rgb(uv.x), 1.0); });
        m_scene.lighting.sun.strength = 0.0f;
        show(card(), {brownPaint,
                      {"cel-shade"},
                      {"emission", "'map': 'glow.png', 'glowColor': '#4080c0', 'intensity': 3, 'baseAmount': 0.6"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     return decodeSrgb(spot.uv.x) * linearOf("#4080c0") * 3.0 * glm::mix(Rgb(1.0), brown, 0.6);
                 }),
                 "");
    }

    void stockingsDarkenTowardTheSilhouette() {
        m_folder.writeImage("sheer.png", QColor(204, 51, 102));
        show(ball(), {brownPaint, {"stockings", "'map': 'sheer.png', 'power': 1.5"}});
        QCOMPARE(ballMismatch([](const Spot& spot) {
                     const double f = sat((std::pow(spot.normal.z, 1.5) - 0.2) / 0.6) * glm::mix(1.0, 0.4, 0.1);
                     return brown * glm::mix(Rgb(1.0), stockingsRamp(glm::mix(f, 1.0, 0.2)), 0.8);
                 }),
                 "");
    }

    void theWeaveOfStockingsRepeatsTwentyTimes() {
        m_size = {320, 320};
        writeMap("weave.png", [](glm::dvec2 uv) { return glm::dvec4(uv.y < 0.5, 0.0, uv.x < 0.5, 1.0); }, {2, 2});
        show(card(), {brownPaint, {"stockings", "'map': {'image': 'weave.png', 'magnify': 'nearest'}"}});
        QCOMPARE(cardMismatch([](const Spot& spot) {
                     const double f = glm::fract(20.0 * spot.uv.x) < 0.5 ? 1.0 : 0.9;
                     return spot.uv.y < 0.5 ? brown * stockingsRamp(f) : brown;
                 }),
                 "");
    }
};

TOON_SUITE(HighlightTest)
#include "highlight_test.moc"
