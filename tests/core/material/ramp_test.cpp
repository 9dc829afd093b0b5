#include "core/material/ramps/ramp_edits.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

Color grey(float level) {
    return {glm::vec3(level)};
}

Gradient mixed() {
    return {{0.1f, {{0.9f, 0.1f, 0.1f}}, 0.5f, Interpolation::Constant},
            {0.3f, {{0.1f, 2.5f, 0.1f}}, 1.0f, Interpolation::Smooth, BlendSpace::Oklab, 0.3f},
            {0.6f, {{0.1f, 0.1f, 0.9f}}, 1.0f, Interpolation::Constant},
            {0.7f, grey(0.5f)}};
}

} // namespace

class RampTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void segmentsFollowTheirFormulas_data() {
        QTest::addColumn<int>("interpolation");
        QTest::addColumn<int>("space");
        QTest::addColumn<float>("midpoint");
        QTest::addColumn<double>("expected");
        const auto encoded = [](double linear) { return 1.055 * std::pow(linear, 1.0 / 2.4) - 0.055; };
        QTest::newRow("constant") << 0 << 0 << 0.5f << 0.0;
        QTest::newRow("linear") << 1 << 0 << 0.5f << 0.25;
        QTest::newRow("midpoint") << 1 << 0 << 0.25f << 0.5;
        QTest::newRow("smooth") << 2 << 0 << 0.5f << 3 * 0.25 * 0.25 - 2 * 0.25 * 0.25 * 0.25;
        QTest::newRow("linear light") << 1 << 1 << 0.5f << encoded(0.25);
        QTest::newRow("OKLab, where a grey's lightness is its cube root")
            << 1 << 2 << 0.5f << encoded(0.25 * 0.25 * 0.25);
    }
    void segmentsFollowTheirFormulas() {
        QFETCH(int, interpolation);
        QFETCH(int, space);
        QFETCH(float, midpoint);
        QFETCH(double, expected);
        const Gradient gradient{{0.0f, grey(0), 1.0f, Interpolation(interpolation), BlendSpace(space), midpoint},
                                {1.0f, grey(1)}};
        QVERIFY(std::abs(sampleGradient(gradient, 0.25f).g - expected) < 1e-3);
    }

    void hsvTakesTheShortWayRound() {
        const Gradient gradient{{0.0f, {{1, 0, 1}}, 1.0f, Interpolation::Linear, BlendSpace::Hsv}, {1.0f, {{1, 1, 0}}}};
        QVERIFY(glm::distance(glm::vec3(sampleGradient(gradient, 0.5f)), {1, 0, 0}) < 1e-4f);
    }

    void aSplineIsStraightThroughEvenStopsAndNeverOvershoots() {
        Gradient gradient;
        for (const float level : {0.0f, 0.25f, 0.5f, 0.75f, 0.75f})
            gradient.push_back({0.25f * float(gradient.size()), grey(level), 1.0f, Interpolation::Spline});
        QVERIFY(std::abs(sampleGradient(gradient, 0.3f).r - 0.3f) < 1e-5f);
        for (int i = 0; i <= 100; ++i)
            QVERIFY(sampleGradient(gradient, float(i) / 100.0f).r <= 0.75f + 1e-6f);
    }

    void flippingMirrorsThePicture() {
        Gradient flipped = mixed();
        flipGradient(flipped);
        for (int i = 0; i < 100; ++i) {
            const float position = (float(i) + 0.5f) / 100.0f;
            QVERIFY(glm::distance(sampleGradient(flipped, position), sampleGradient(mixed(), 1.0f - position)) < 1e-4f);
        }
    }

    void aNewStopTakesTheColourThatWasThere() {
        Gradient gradient = RampRow().warm;
        QCOMPARE(insertStop(gradient, 0.2f), 1);
        QCOMPARE(gradient[1].color.hex(), "#333333");
    }

    void movedStopsKeepTheirSpacingAndStaySorted() {
        Gradient gradient = mixed();
        QCOMPARE(moveStops(gradient, {0, 1}, 5.0f), (std::set{2, 3}));
        QCOMPARE(gradient[2].position, 0.8f);
        QCOMPARE(gradient[3].position, 1.0f);
    }

    void bandsAreEquallyWideAndSpanTheColours() {
        Gradient gradient = RampRow().warm;
        makeBands(gradient, 4);
        for (int band = 0; band < 4; ++band)
            QCOMPARE(Color{sampleGradient(gradient, 0.25f * float(band) + 0.24f)},
                     Color::fromBytes(85 * band, 85 * band, 85 * band));
    }

    void aDerivedShadeIsDarkerAndCooler() {
        const Color lit = Color::fromBytes(240, 200, 170);
        Gradient gradient{{0.0f, lit}};
        QCOMPARE(deriveShades(gradient, 0), 1);
        const glm::vec3 shade = gradient[0].color.srgb;
        QVERIFY(shade.r < lit.srgb.r && shade.b / shade.r > lit.srgb.b / lit.srgb.r);
        QCOMPARE(gradient[1].color, lit);
    }

    void aFileReadsBackAsItWasWritten() {
        const Folder folder;
        const Ramp ramp{{{"skin \"1\"", mixed(), RampRow().warm}, {}}};
        const Ramp read = loadRamp(folder.write("a.toonramp", serializeRamp(ramp)));
        QVERIFY(read == ramp);
        QCOMPARE(serializeRamp(read), folder.read("a.toonramp"));
    }
};

TOON_SUITE(RampTest)
#include "ramp_test.moc"
