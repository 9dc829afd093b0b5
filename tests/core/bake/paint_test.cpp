#include "core/bake/face_masks.h"
#include "core/bake/paint/face_ink.h"
#include "core/bake/paint/surface_view.h"
#include "core/bake/raster.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

constexpr int side = 200;
constexpr int maskCount = 9;

QImage filled(const QColor& color, QImage::Format format = QImage::Format_RGBA8888) {
    QImage map(side, side, format);
    map.fill(color);
    return map;
}

QImage painted(const QImage& before, Channel channel, const Sweep& sweep, const Ink& ink, const QImage& original = {}) {
    Stroke stroke(before.size(), false);
    stroke.cover(sweep);
    QImage map = before;
    layInk(map, channel, before, original.isNull() ? before : original, stroke, ink);
    return map;
}

Sweep dot(float x, float y, float radius, float hardness = 1.0f) {
    return {{{x, y}, radius}, {{x, y}, radius}, hardness};
}

/// A packed map whose edge crosses from left to right, with a ripple that no masks could hold.
QImage ripplingFace() {
    QImage map = filled(QColor(10, 20, 30), QImage::Format_RGBA64);
    setTexels(map, map.rect(), Channel::Alpha,
              [](int x, int y) { return 1000 + 315 * x + int(300.0 * std::sin(0.3 * y)); });
    return map;
}

/// Squares that face +Z, seen so that X and Y from -1 to 1 fill the picture.
struct Squares {
    std::shared_ptr<Model> model = std::make_shared<Model>();

    void add(const QRectF& place, float z, const QRectF& uvs) {
        for (const QPointF corner : {QPointF(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
            model->indices.push_back(uint32_t(model->vertices.size()));
            model->vertices.push_back(
                {{place.x() + corner.x() * place.width(), place.bottom() - corner.y() * place.height(), z},
                 {0, 0, 1},
                 {uvs.x() + corner.x() * uvs.width(), uvs.y() + corner.y() * uvs.height()}});
        }
        model->closePart(0);
        model->measure();
    }

    Stroke strokeOf(const Sweep& sweep, bool isMirrored = false, float shift = 0.0f, int mapSide = side) const {
        std::vector<Vertex> posed = model->vertices;
        for (Vertex& vertex : posed)
            vertex.position.y += shift;
        glm::mat4 toClip(1.0f);
        toClip[2][2] = -1.0f;
        const SurfaceView view({model,
                                posed,
                                {{true, false, Coverage()}},
                                toClip,
                                QSize(side, side),
                                QSize(mapSide, mapSide),
                                [](const Vertex& vertex) { return glm::vec3(vertex.uv, 0.0f); },
                                true,
                                isMirrored});
        Stroke stroke({mapSide, mapSide}, false);
        view.cover(stroke, sweep);
        return stroke;
    }
};

/// The left and right halves of the picture, on islands that lie apart, at one texel to two pixels.
Squares twoIslands() {
    Squares squares;
    squares.add({-1, -1, 1, 2}, 0.0f, {0.1, 0.0, 0.25, 0.5});
    squares.add({0, -1, 1, 2}, 0.0f, {0.6, 0.5, 0.25, 0.5});
    return squares;
}

} // namespace

class PaintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWideTriangleCoversTheCentresWithinIt() {
        // Whichever way it winds, it is all with x > 0, y > 0 and x + 5y < 200.5.
        for (const auto& corners : {std::array<glm::vec2, 3>{{{0, 0}, {200.5f, 0}, {0, 40.1f}}},
                                    std::array<glm::vec2, 3>{{{200.5f, 0}, {0, 0}, {0, 40.1f}}}}) {
            Mask expected({150, 50});
            Mask byPixel = expected;
            Mask byRun = expected;
            for (int y = 0; y < 50; ++y)
                expected.setRow(y, [y](int x) { return x + 5 * y + 3 <= 200; });
            const RasterTriangle triangle(corners, {0, 0, 150, 50});
            triangle.forEachPixel([&](int x, int y, glm::vec3) { byPixel.set(x, y, true); });
            triangle.forEachRun([&](int x, int end, int y) { byRun.setRun(x, end, y, true); });
            QVERIFY(byPixel == expected && byRun == expected);
        }
    }

    void aSweepCoversACapsule() {
        Stroke stroke({side, side}, false);
        stroke.cover({{{50, 100}, 20}, {{150, 100}, 20}, 0.5f});
        double area = 0.0;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                area += stroke.coverAt(x, y) >= 0.5f;
        // It fades between radius 10 and 20, so is half there at 15.
        QVERIFY(std::abs(area / (100 * 30 + M_PI * 15 * 15) - 1.0) < 0.01);
        QCOMPARE(stroke.coverAt(100, 109), 1.0f);
        QCOMPARE(stroke.coverAt(100, 120), 0.0f);
    }

    void aStrokeHoldsTheGreatestCoverOfItsSweeps() {
        const std::array<Sweep, 3> sweeps{{{{{20, 30}, 4}, {{70, 66}, 25}, 0.3f},
                                           {{{70, 66}, 25}, {{73, 68}, 22}, 0.3f},
                                           {{{73, 68}, 22}, {{195, 190}, 9}, 0.3f}}};
        const QImage before = filled(Qt::black);
        QImage map = before;
        Stroke stroke({side, side}, false);
        for (const Sweep& sweep : sweeps) {
            stroke.cover(sweep);
            layInk(map, Channel::Red, before, before, stroke, blendingInk(1.0f, 1.0f));
        }
        QRect inked;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                float most = 0.0f;
                for (const Sweep& sweep : sweeps)
                    most = std::max(most, sweep.coverAt(glm::vec2(x, y) + 0.5f));
                QCOMPARE(map.pixelColor(x, y).red(), int(255.0f * most));
                inked |= int(255.0f * most) > 0 ? QRect(x, y, 1, 1) : QRect();
            }
        }
        QCOMPARE(stroke.bounds(), inked);
    }

    void opacityDoesNotBuildUpWithinAStroke() {
        const QImage before = filled(QColor(200, 128, 7, 0));
        QImage map = before;
        Stroke stroke({side, side}, true);
        for (int pass = 0; pass < 3; ++pass) {
            stroke.cover(dot(40.0f + float(pass), 60, 10));
            layInk(map, Channel::Red, before, before, stroke, blendingInk(0.0f, 0.25f));
        }
        QCOMPARE(map.pixelColor(40, 60), QColor(150, 128, 7, 0));
        QCOMPARE(map.pixelColor(100, 60), QColor(200, 128, 7, 0));
        QCOMPARE(map.mirrored(true, false), map);
        const QImage erased = painted(map, Channel::Red, dot(100, 100, 300), blendingInk({}, 1.0f), before);
        QCOMPARE(erased, before);
    }

    void idsAreNeverBlendedAndChooseTheirRow() {
        for (int row = 0; row < 8; ++row) {
            const QImage map =
                painted(filled(Qt::white), Channel::Alpha, dot(100, 100, 40, 0.0f), solidInk(packedRowId(row)));
            std::set<int> ids;
            for (int x = 0; x < side; ++x)
                ids.insert(map.pixelColor(x, 100).alpha());
            QCOMPARE(ids.size(), 2u);
            const int k = int((std::round((*ids.begin() / 255.0 + 0.0425) / 0.0625) - 1.0) / 2.0);
            QCOMPARE(k % 2 == 0 ? k : (k + 4) % 8, row);
        }
    }

    void aFaceStrokeChangesTheMasksAsNestingRequires_data() {
        QTest::addColumn<int>("mask");
        QTest::addColumn<bool>("isLit");
        for (const int mask : {0, 1, 3, 4})
            QTest::addRow("shade on %d", mask) << mask << false;
        for (const int mask : {4, 7, 8})
            QTest::addRow("light on %d", mask) << mask << true;
    }

    void aFaceStrokeChangesTheMasksAsNestingRequires() {
        QFETCH(int, mask);
        QFETCH(bool, isLit);
        const QImage before = ripplingFace();
        const Sweep sweep = dot(100, 50, 20);
        QImage map = painted(before, Channel::Alpha, sweep, faceInk(mask, maskCount, isLit));
        blendBetweenMasks(map, before, Channel::Alpha, sweep.bounds().toAlignedRect(), maskCount);

        FaceMasks expected = masksOfFaceMap(before, Channel::Alpha, maskCount);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (std::hypot(x + 0.5 - 100, y + 0.5 - 50) < 19.5)
                    expected[mask].set(x, y, isLit);
        for (int earlier = 0; earlier < mask; ++earlier)
            expected[earlier] |= expected[mask];
        for (int later = mask + 1; later < maskCount; ++later)
            expected[later] &= expected[mask];
        QVERIFY(map != before);
        QVERIFY(masksOfFaceMap(map, Channel::Alpha, maskCount) == expected);
        const QRect afar(0, 125, side, side - 125);
        QCOMPARE(map.copy(afar), before.copy(afar));
        for (const Channel other : {Channel::Red, Channel::Green, Channel::Blue})
            QCOMPARE(texelValue(map, 100, 50, other), texelValue(before, 100, 50, other));
    }

    void theShadowGlidesAcrossPaintedLight() {
        const QImage before = ripplingFace();
        const Sweep sweep{{{110, 100}, 25}, {{90, 100}, 25}};
        QImage map = painted(before, Channel::Alpha, sweep, faceInk(4, maskCount, true));
        blendBetweenMasks(map, before, Channel::Alpha, sweep.bounds().toAlignedRect(), maskCount);
        // With no plateau in the paint, and no crease where the edge used to be.
        for (int x = 70; x < 130; x += 3)
            QVERIFY2(texelValue(map, x + 3, 100, Channel::Alpha) > texelValue(map, x, 100, Channel::Alpha),
                     qPrintable(QString::number(x)));
    }

    void aStrokeCrossesASeamAndBleedsPastIt() {
        const Stroke stroke = twoIslands().strokeOf(dot(100, 100, 20));
        for (const QPoint texel : {QPoint(69, 50), {62, 50}, {71, 50}, {120, 150}, {127, 150}, {118, 150}})
            QCOMPARE(stroke.coverAt(texel.x(), texel.y()), 1.0f);
        for (const QPoint texel : {QPoint(58, 50), {75, 50}, {131, 150}, {69, 62}})
            QCOMPARE(stroke.coverAt(texel.x(), texel.y()), 0.0f);
    }

    void aMapFarFinerThanThePictureTakesTheBrushsShape() {
        constexpr int texelsPerPixel = 20;
        Squares squares;
        squares.add({-1, -1, 2, 2}, 0.0f, {0, 0, 1, 1});
        // Each dab lies across the edge between the two triangles.
        for (const auto& [radius, hardness] : {std::pair(12.0, 0.25), {12.0, 1.0}, {0.5, 1.0}}) {
            const Stroke stroke =
                squares.strokeOf(dot(100, 100, float(radius), float(hardness)), false, 0.0f, side * texelsPerPixel);
            const double fade = std::max(radius * (1.0 - hardness), std::min(radius, 1.0));
            double worst = 0.0;
            for (int y = 85 * texelsPerPixel; y < 115 * texelsPerPixel; ++y) {
                for (int x = 85 * texelsPerPixel; x < 115 * texelsPerPixel; ++x) {
                    const double away = std::hypot((x + 0.5) / texelsPerPixel - 100, (y + 0.5) / texelsPerPixel - 100);
                    worst = std::max(worst, std::abs(stroke.coverAt(x, y) - glm::smoothstep(0.0, fade, radius - away)));
                }
            }
            QVERIFY2(worst < 0.02, QByteArray::number(worst));
            QCOMPARE(stroke.coverAt(2000, 2000) == 1.0f, radius > 1.0);
        }
    }

    void aStrokeDoesNotReachWhatIsHidden() {
        Squares squares;
        squares.add({-1, -1, 2, 2}, 0.0f, {0.0, 0.0, 0.5, 0.5});
        squares.add({0, -1, 1, 2}, 0.05f, {0.6, 0.5, 0.25, 0.5});
        const Stroke stroke = squares.strokeOf(dot(100, 100, 20));
        QCOMPARE(stroke.coverAt(45, 50), 1.0f);
        QCOMPARE(stroke.coverAt(55, 50), 0.0f);
        QCOMPARE(stroke.coverAt(125, 150), 1.0f);
    }

    void aPosedModelIsPaintedWhereItIsSeenAndMirroredAtRest() {
        // Raised by 40 pixels, so that its middle row is seen at 60.
        const Sweep sweep = dot(40, 60, 10);
        const Stroke plain = twoIslands().strokeOf(sweep, false, 0.4f);
        QCOMPARE(plain.coverAt(40, 50), 1.0f);
        QCOMPARE(plain.coverAt(150, 150), 0.0f);
        const Stroke mirrored = twoIslands().strokeOf(sweep, true, 0.4f);
        QCOMPARE(mirrored.coverAt(40, 50), 1.0f);
        QCOMPARE(mirrored.coverAt(150, 150), 1.0f);
        QCOMPARE(mirrored.coverAt(140, 150), 0.0f);
    }

    void aMeshThatIsOnlyNearlySymmetricalIsMirroredToo() {
        Squares squares = twoIslands();
        for (size_t i = 6; i < 12; ++i)
            squares.model->vertices[i].position.z -= 0.02f;
        QCOMPARE(squares.strokeOf(dot(40, 100, 10), true).coverAt(150, 150), 1.0f);
    }

    void aLoadedChannelLeavesTheOthersAlone() {
        QImage source(2 * side, 2 * side, QImage::Format_Grayscale16);
        source.fill(0x1234);
        const QImage map = withChannel(filled(QColor(200, 128, 7, 0)), Channel::Green, source);
        QCOMPARE(map.size(), source.size());
        QCOMPARE(map.pixelColor(399, 399).rgba64(), qRgba64(200 * 257, 0x1234, 7 * 257, 0));
    }
};

TOON_SUITE(PaintTest)
#include "paint_test.moc"
