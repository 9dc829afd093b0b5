#include "core/bake/channels.h"
#include "core/bake/distance_field.h"
#include "core/bake/face_masks.h"
#include "core/bake/map_image.h"
#include "tests/support/fixtures.h"

#include <numbers>
#include <random>

using namespace toon;
using namespace toon::test;

namespace {

Mask maskOf(QSize size, const std::function<bool(int x, int y)>& isLit) {
    Mask mask(size);
    for (int y = 0; y < size.height(); ++y)
        mask.setRow(y, [&](int x) { return isLit(x, y); });
    return mask;
}

Mask litFrom(int column) {
    return maskOf({200, 3}, [=](int x, int) { return x >= column; });
}

double searchedDistance(const Mask& mask, int x, int y) {
    double least = 1e9;
    for (int row = 0; row < mask.size().height(); ++row)
        for (int column = 0; column < mask.size().width(); ++column)
            if (mask.isLit(column, row) != mask.isLit(x, y))
                least = std::min(least, std::hypot(column - x, row - y));
    return least;
}

double thresholdOf(double degrees) {
    return 65535.0 * (1.0 - std::cos(degrees * std::numbers::pi / 180.0)) / 2.0;
}

QImage baked(const FaceMasks& masks) {
    Progress progress;
    return bakeFaceMap(masks, progress);
}

int valueAt(const QImage& map, int x, int y = 1) {
    return reinterpret_cast<const quint16*>(map.constScanLine(y))[x];
}

} // namespace

class FaceMasksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void distancesAreThoseOfAFullSearch() {
        for (const unsigned litInThousand : {2, 20, 500, 995}) {
            std::mt19937 random(litInThousand);
            const Mask mask = maskOf({70, 23}, [&](int, int) { return random() % 1000 < litInThousand; });
            const DistanceField field(mask);
            QVERIFY(field.hasEdge());
            for (int y = 0; y < 23; ++y) {
                for (int x = 0, end = 0; x < 70; x = end) {
                    end = std::min(mask.runEnd(x, y), x + 1 + int(random() % 90));
                    std::vector<float> distances(end - x);
                    field.measureRun(x, y, distances);
                    for (int i = x; i < end; ++i)
                        QCOMPARE(distances[i - x], float(searchedDistance(mask, i, y)));
                }
            }
        }
    }

    void readsMasksHoweverTheyAreSaved() {
        const Folder folder;
        const auto check = [&](const QImage& image, const QString& name) {
            QVERIFY(image.save(folder.path(name)));
            QVERIFY2(readMask(folder.path(name)) == litFrom(70), qPrintable(name));
        };
        QImage soft(200, 3, QImage::Format_RGB32);
        QImage onNothing(200, 3, QImage::Format_ARGB32);
        for (int i = 0; i < 600; ++i) {
            const int grey = std::clamp(150 + 50 * (i % 200 - 70), 0, 255);
            soft.setPixel(i % 200, i / 200, qRgb(grey, grey, grey));
            onNothing.setPixel(i % 200, i / 200, qRgba(255, 255, 255, grey));
        }
        for (const auto format : {QImage::Format_Grayscale8, QImage::Format_Grayscale16, QImage::Format_Indexed8,
                                  QImage::Format_RGB32, QImage::Format_RGBX64})
            check(soft.convertToFormat(format), QString::number(format) + ".png");
        check(soft.convertToFormat(QImage::Format_Mono, Qt::ThresholdDither), "bits.png");
        check(soft, "soft.bmp");
        check(onNothing, "clear.png");
        check(onNothing.convertToFormat(QImage::Format_RGBA64), "deep-clear.png");
    }

    void mapsAreEncodedAndReadAsQtReadsThem() {
        std::mt19937 random(1);
        // Its rows end between two words.
        QImage noise(301, 8, QImage::Format_RGBA64);
        std::generate_n(noise.bits(), noise.sizeInBytes(), [&] { return uchar(random()); });
        for (const auto format : {QImage::Format_Grayscale8, QImage::Format_Grayscale16, QImage::Format_RGB888,
                                  QImage::Format_ARGB32, QImage::Format_RGBA8888, QImage::Format_RGBA64}) {
            const QImage map = noise.convertToFormat(format);
            QCOMPARE(QImage::fromData(encodeMap(map)).convertToFormat(format), map);

            const QRgba64 expected = map.pixelColor(300, 7).rgba64();
            const auto read = [&](Channel channel) { return valueAt(unpackChannel(map, channel, 16), 300, 7); };
            QCOMPARE(qRgba64(read(Channel::Red), read(Channel::Green), read(Channel::Blue), read(Channel::Alpha)),
                     expected);
        }
    }

    void aMapsFileDoesNotDependOnTheScreen() {
        const QImage map = litFrom(70).toImage();
        QImage onFineScreen = map;
        onFineScreen.setDotsPerMeterX(9000);
        QCOMPARE(encodeMap(onFineScreen), encodeMap(map));
    }

    void aPartOfAMapIsAsInTheWhole() {
        const auto disc = [](int radius) {
            return maskOf({150, 90}, [=](int x, int y) { return std::hypot(x - 60, y - 40) < radius; });
        };
        const FaceMasks masks{disc(200), disc(50), disc(20), disc(0)};
        const QRect part(65, 30, 70, 41);
        Progress progress;
        QCOMPARE(bakeFaceMap(masks, part, progress), baked(masks).copy(part));
    }

    void anglesAreEvenAndEachBandIsCrossedAtASteadyPace() {
        const QImage map = baked({litFrom(10), litFrom(30), litFrom(130), litFrom(190)});
        QCOMPARE(map.format(), QImage::Format_Grayscale16);
        QCOMPARE(valueAt(map, 9), 0);
        QCOMPARE(valueAt(map, 190), 65535);
        for (int x = 10; x < 190; ++x) {
            const double at = x + 0.5;
            const double degrees = x < 30 ? 3.0 * (at - 10) : x < 130 ? 60 + 0.6 * (at - 30) : at - 10;
            QVERIFY2(std::abs(valueAt(map, x) - thresholdOf(degrees)) <= 1.0, qPrintable(QString::number(x)));
        }
    }

    void blankAndEqualMasksStillGiveASweep() {
        const QImage map = baked({litFrom(0), litFrom(50), litFrom(50), litFrom(200)});
        for (int x = 0; x < 200; ++x) {
            const double degrees = x < 50 ? 60 * (x + 0.5) / 50 : 120 + 60 * (x + 0.5 - 50) / 150;
            QVERIFY2(std::abs(valueAt(map, x) - thresholdOf(degrees)) <= 1.0, qPrintable(QString::number(x)));
        }
        QVERIFY(std::abs(valueAt(baked({litFrom(0), litFrom(200)}), 7) - thresholdOf(90)) <= 1.0);
        QCOMPARE(valueAt(baked({litFrom(0), litFrom(0)}), 7), 65535);
    }

    void masksComeBackFromTheirMap() {
        FaceMasks discs;
        for (int i = 0; i < 9; ++i)
            discs.push_back(
                maskOf({130, 90}, [=](int x, int y) { return std::hypot(x - 60 - i, y - 40) < 60 - 7 * i; }));
        const QImage map = baked(discs);
        QVERIFY(masksOfFaceMap(map, Channel::Red, 9) == discs);
        QImage packed(map.size(), QImage::Format_RGBA64);
        for (int y = 0; y < map.height(); ++y)
            for (int x = 0; x < map.width(); ++x)
                packed.setPixelColor(x, y, QColor::fromRgba64(0, 0, 0, quint16(valueAt(map, x, y))));
        QVERIFY(masksOfFaceMap(packed, Channel::Alpha, 9) == discs);
    }

    void repairTakesOutOnlyTheStrays() {
        const FaceMasks sound{litFrom(10), litFrom(50), litFrom(90), litFrom(130)};
        FaceMasks masks = sound;
        masks[0].set(150, 1, false);
        masks[3].set(20, 2, true);
        const std::vector<NestingFault> faults = nestingFaults(masks);
        QCOMPARE(faults.size(), size_t(2));
        QVERIFY(faults[0].mask == 1 && faults[1].mask == 3 && faults[1].texels == 1 && !faults[1].isGross);
        repairNesting(masks);
        QVERIFY(masks == sound);
    }

    void canBeCancelled() {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, bakeFaceMap({litFrom(10), litFrom(50)}, progress));
    }

    void paintedSetsComeBackByThresholding() {
        if (corpusPath("face_sdf").isEmpty())
            QSKIP("needs the corpus");
        for (const char* set : {"face_sdf/sample/sample1", "face_sdf/sample/sample2"}) {
            QStringList paths;
            for (const QFileInfo& file : QDir(corpusPath(set)).entryInfoList({"*.png"}))
                paths << file.filePath();
            const FaceMaskFiles files = readFaceMasks(paths);
            const QImage map = baked(files.masks);
            for (int i = 0; i < paths.size(); ++i) {
                const QImage painted = QImage(files.paths[i]).convertToFormat(QImage::Format_Grayscale8);
                const double threshold = std::max(thresholdOf(180.0 * i / double(paths.size() - 1)), 1.0);
                int both = 0;
                int either = 0;
                for (int y = 0; y < map.height(); y += 3) {
                    for (int x = 0; x < map.width(); ++x) {
                        const int votes = (painted.constScanLine(y)[x] >= 128) + (valueAt(map, x, y) >= threshold);
                        both += votes == 2;
                        either += votes > 0;
                    }
                }
                QVERIFY2(both > 0.98 * either, qPrintable(files.paths[i]));
            }
        }
    }
};

TOON_SUITE(FaceMasksTest)
#include "face_masks_test.moc"
