#include "core/assets/image.h"
#include "core/assets/ramp_import.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

using namespace toon;
using namespace toon::test;

class RampImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyGimpModeFollowsItsFormula_data() {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("model");
        for (int shape = 0; shape <= 5; ++shape)
            for (int model = 0; model <= 2; ++model)
                QTest::addRow("shape %d, colour %d", shape, model) << shape << model;
    }
    void everyGimpModeFollowsItsFormula() {
        QFETCH(int, shape);
        QFETCH(int, model);
        const Folder folder;
        const QString line = QString("0 0.3 1  1 0 0 1  0 1 0 0.5  %1 %2").arg(shape).arg(model);
        const Gradient gradient =
            importRamp(folder.write("a.ggr", "GIMP Gradient\r\nName: A\r\n1\r\n" + line.toUtf8())).rows[0].warm;
        for (int i = 0; i < 200; ++i) {
            const double x = (i + 0.5) / 200.0;
            const double t = x <= 0.3 ? 0.5 * x / 0.3 : 0.5 + 0.5 * (x - 0.3) / 0.7;
            const double blend = std::array{t,
                                            std::pow(x, std::log(0.5) / std::log(0.3)),
                                            (std::sin(M_PI * (t - 0.5)) + 1.0) / 2.0,
                                            std::sqrt(1.0 - (t - 1.0) * (t - 1.0)),
                                            1.0 - std::sqrt(1.0 - t * t),
                                            x >= 0.3 ? 1.0 : 0.0}[shape];
            // From red to green, the hue runs a third of a turn one way, or two thirds the other.
            const QColor expected =
                model == 0 ? QColor::fromRgbF(1.0 - blend, blend, 0.0, 1.0 - 0.5 * blend)
                           : QColor::fromHsvF(std::fmod(model == 1 ? blend / 3.0 : 1.0 - 2.0 * blend / 3.0, 1.0), 1.0,
                                              1.0, 1.0 - 0.5 * blend);
            const glm::vec4 found = sampleGradient(gradient, float(x));
            COMPARE_COLOR(
                QColor::fromRgbF(std::min(found.r, 1.0f), std::min(found.g, 1.0f), std::min(found.b, 1.0f), found.a),
                expected, 1);
        }
    }

    void aPaletteBecomesBands() {
        const Folder folder;
        const Ramp ramp = importRamp(
            folder.write("a.gpl", "GIMP Palette\nName: Two\nColumns: 2\n#\n255   0   0\tRed\n  0 128 255 Sky blue\n"));
        QCOMPARE(ramp.rows[0].name, "Two");
        QCOMPARE(Color{sampleGradient(ramp.rows[0].warm, 0.49f)}.hex(), "#ff0000");
        QCOMPARE(Color{sampleGradient(ramp.rows[0].warm, 0.51f)}.hex(), "#0080ff");
    }

    void badGimpFilesNameTheCause() {
        const Folder folder;
        VERIFY_CONTAINS(
            failureOf([&] { importRamp(folder.write("a.ggr", "GIMP Gradient\n2\n0 0.5 1 0 0 0 1 1 1 1 1 0 0\n")); }),
            "cut off");
        VERIFY_CONTAINS(failureOf([&] { importRamp(folder.write("b.ggr", "GIMP Gradient\n1\n0 0.5 1 red\n")); }),
                        "b.ggr:3:");
        VERIFY_CONTAINS(failureOf([&] { importRamp(folder.write("c.gpl", "JASC-PAL\n")); }), "GIMP Palette");
    }

    void anAtlasGivesBackItsRowsWithTheFewestStops() {
        const Gradient bands{{0.0f, Color::fromBytes(40, 20, 90), 1.0f, Interpolation::Constant},
                             {0.5f, Color::fromBytes(200, 90, 60), 1.0f, Interpolation::Constant},
                             {0.75f, Color::fromBytes(255, 255, 200), 1.0f, Interpolation::Constant}};
        const Ramp original{{{{}, bands}, {}, {}, {{}, bands}}};
        const Ramp fitted = rampFromImage(rampImage(bakeRamp(original, 256)).scaled(256, 8), {});
        QCOMPARE(fitted.rows.size(), 4);
        QVERIFY(fitted.rows[0].warm == bands);
        QCOMPARE(fitted.rows[2].warm.size(), 2);
    }

    void coolVariantsSurviveAPng() {
        const Folder folder;
        const Gradient blue{{0.0f, Color{{0, 0, 1}}, 1.0f, Interpolation::Constant}};
        const Ramp read =
            importRamp(folder.write("a.png", encodePng(rampImage(bakeRamp({{{}, {{}, RampRow().warm, blue}}}, 64)))));
        QCOMPARE(read.rows.size(), 2);
        QVERIFY(!read.rows[0].cool && read.rows[1].cool == blue);
    }

    void anUprightImageIsReadDownward() {
        const QImage upright = rampImage(bakeRamp({}, 64)).scaled(64, 4).transformed(QTransform().rotate(90));
        const Ramp fitted = rampFromImage(upright, {});
        QCOMPARE(fitted.rows.size(), 1);
        QVERIFY(sampleGradient(fitted.rows[0].warm, 0.0f).r < 0.05f &&
                sampleGradient(fitted.rows[0].warm, 1.0f).r > 0.95f);
    }

    void realRampImagesFitWithinTwoLevels() {
        if (corpusPath("ramps").isEmpty())
            QSKIP("the shared corpus is not there");
        for (QDirIterator files(corpusPath("ramps"), {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QImage image(files.next());
            const QImage fitted = rampImage(bakeRamp(importRamp(files.filePath()), image.width()));
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    COMPARE_COLOR(fitted.pixelColor(x, y * fitted.height() / image.height()), image.pixelColor(x, y),
                                  2);
        }
    }
};

TOON_SUITE(RampImportTest)
#include "ramp_import_test.moc"
