#include "core/assets/builtin_meshes.h"
#include "tests/core/techniques/studio.h"

using namespace toon;
using namespace toon::test;

namespace {

Ingredient redOutline(const QByteArray& inputs) {
    return {"outline", "'lineColor': '#f00', " + inputs};
}

/// How often a red line leaves white within two pixels of the backdrop.
int gapsIn(const QImage& picture) {
    int gaps = 0;
    for (int y = 2; y < picture.height() - 2; ++y)
        for (int x = 2; x < picture.width() - 2; ++x)
            for (const QPoint step : {QPoint(2, 0), QPoint(-2, 0), QPoint(0, 2), QPoint(0, -2)})
                gaps +=
                    picture.pixel(x, y) == qRgb(255, 255, 255) && picture.pixel(QPoint(x, y) + step) == backdrop.rgb();
    return gaps;
}

} // namespace

class LineTest : public QObject, Studio {
    Q_OBJECT

    /// Of the red line that is met going left, right and up from the middle of the picture.
    glm::ivec3 widths() {
        const QImage picture = draw();
        const int x = m_size.width() / 2, y = m_size.height() / 2;
        return {countOf(picture.copy(0, y, x, 1), Qt::red), countOf(picture.copy(x, y, x, 1), Qt::red),
                countOf(picture.copy(x, 0, 1, y), Qt::red)};
    }

    bool isAsWideAs(int pixels) { return glm::all(glm::lessThanEqual(glm::abs(widths() - pixels), glm::ivec3(1))); }

    ScreenLines& redScreenLines() {
        return m_scene.lighting.effects.lines = {.isOn = true, .color = Color{{1, 0, 0}}, .width = 20.0f};
    }

private Q_SLOTS:
    void init() {
        reset();
        m_size = {216, 216};
        lookFrom({0, 0, 1}, 2.0f);
    }

    void paintedLinesStaySharpUnderMagnification() {
        const auto away = [](glm::dvec2 uv) { return std::abs(uv.x + 0.3 * uv.y - 0.6); };
        writeMap("seam.png", [&](glm::dvec2 uv) { return glm::dvec4(sat(4.0 * away(uv))); }, {16, 16});
        show(card(), {{"painted-lines", "'map': 'seam.png', 'lineColor': '#f00'"}});
        lookFrom({0, 0, 1}, 0.5f);
        QCOMPARE(cardMismatch([&](const Spot& spot) { return away(spot.uv) < 0.125 ? Rgb(1, 0, 0) : Rgb(1.0); }), "");
    }

    void aHullIsAsWideAtAnyFieldOfViewAspectRatioAndModelScale() {
        for (const float scale : {0.01f, 1.0f, 100.0f}) {
            show(ball({}, 0.5f * scale), {redOutline("'width': 40")});
            for (const QSize size : {QSize(216, 216), QSize(504, 216), QSize(180, 270)}) {
                for (const float fov : {0.0f, 10.0f, 30.0f, 60.0f, 90.0f}) {
                    m_size = size;
                    lookFrom({0, 0, 1}, 2.4f * scale, fov);
                    QVERIFY2(isAsWideAs(size.height() / 27),
                             qPrintable(QString("%1 m, %2 degrees").arg(scale).arg(fov)));
                }
            }
        }
    }

    void aHullIsAsWideAtTheEdgeOfAWideView() {
        m_size = {504, 216};
        show(ball({1.3f, 0, 0}, 0.3f), {redOutline("'width': 40")});
        lookFrom({0, 0, 1}, 2.0f, 90.0f);
        QVERIFY(std::abs(widths().y - 16) <= 2);
    }

    void aHullInMillimetresOrTaperedThinsWithDistance() {
        show(ball(), {redOutline("'width': 100, 'units': 'millimetres'")});
        for (const auto& [height, pixels] : {std::pair(1.8f, 12), std::pair(3.6f, 6)}) {
            lookFrom({0, 0, 1}, height, 20.0f);
            QVERIFY(isAsWideAs(pixels));
        }
        show(ball(), {redOutline("'width': 60, 'units': 'tapered', 'taperFrom': 2")});
        for (const auto& [height, pixels] : {std::pair(1.3f, 12), std::pair(2.0f, 12), std::pair(6.0f, 4)}) {
            lookFrom({0, 0, 1}, height, 20.0f);
            QVERIFY(isAsWideAs(pixels));
        }
    }

    void aTextureOrVertexColourScalesTheHull() {
        writeMap("widths.png", [](glm::dvec2 uv) { return glm::dvec4(1.0, uv.x < 0.5 ? 0.5 : 0.0, 1.0, 1.0); });
        show(ball(), {redOutline("'width': 60, 'widthMap': 'widths.png'")});
        QCOMPARE(widths().x, 6);
        QCOMPARE(widths().y, 0);
        Model shape = ball();
        for (Vertex& vertex : shape.vertices)
            vertex.color.a = 0.25f;
        show(shape, {redOutline("'width': 60, 'useVertexWidth': true")});
        QVERIFY(isAsWideAs(3));
    }

    void pushingAHullBackHidesOnlyItsInnerLines() {
        for (const auto& [pushBack, inner] : {std::pair("0", 8), std::pair("400", 0)}) {
            show(ball(), {redOutline(QByteArray("'width': 40, 'depthOffset': ") + pushBack)});
            add(card({0.5f, 0, -0.3f}), {});
            QCOMPARE(widths().x, 8);
            QCOMPARE(widths().y, inner);
        }
    }

    void aCubesOutlineHasNoGapUnlessItFollowsTheFaceNormals() {
        Model cube = builtinMesh("cube").value_or(Model());
        for (Vertex& vertex : cube.vertices) {
            const glm::vec3 towardCorner = glm::normalize(glm::vec3(vertex.uv.x - 0.5f, 0.5f - vertex.uv.y, 0.5f));
            vertex.color = {0.5f * towardCorner + 0.5f, 1.0f};
            vertex.uv2 = towardCorner;
        }
        for (const QByteArray direction : {"meshNormal", "smoothNormal", "vertexColor", "secondUvs", "center"}) {
            show(cube, {redOutline("'width': 50, 'centerBlend': 1, 'direction': '" + direction + "'")});
            for (const glm::dvec3& from : {bearing(0, 0), bearing(35, 25), bearing(-130, -50)}) {
                lookFrom(from, 2.4f, 30.0f);
                QVERIFY2((gapsIn(draw()) > 0) == (direction == "meshNormal"), direction);
            }
        }
    }

    void aHullPushedFromTheCentreIsFlippedWhereItOpposesTheNormal() {
        show(joined(ball({-0.5f, 0, 0}, 0.25f), ball({0.5f, 0, 0}, 0.25f)),
             {redOutline("'width': 40, 'direction': 'center', 'centerBlend': 0.8")});
        const QImage picture = draw();
        for (const float x : {-0.8f, -0.2f, 0.2f, 0.8f})
            COMPARE_COLOR(colorAt(picture, {x, 0, 0}), Qt::red, 0);
    }

    void depthOffsetLinesLieInsideAnUnchangedSilhouette() {
        show(ball(), {});
        const int backdropPixels = countOf(draw(), backdrop);
        for (const int width : {20, 40}) {
            show(ball(), {redOutline("'method': 'depthOffset', 'width': " + QByteArray::number(width))});
            const QImage picture = draw();
            QCOMPARE(countOf(picture, backdrop), backdropPixels);
            QCOMPARE(gapsIn(picture), 0);
            QVERIFY(isAsWideAs(width / 5));
        }
    }

    void screenLinesFindStepsInDepthButNotSlopes() {
        redScreenLines();
        show(joined(card({}, {4, 4}), card({-1, 0, 0.1f}, {1, 4})), {});
        QCOMPARE(widths(), glm::ivec3(4, 0, 0));
        show(card({}, {12, 12}, 70.0f), {});
        for (const float fov : {0.0f, 10.0f}) {
            lookFrom({0, 0, 1}, 2.0f, fov);
            QCOMPARE(countOf(draw(), Qt::white), 216 * 216);
        }
    }

    void screenLinesFindCreasesAndBordersOfMaterials() {
        ScreenLines& lines = redScreenLines();
        lines.depthStep = 10.0f;
        show(joined(card({}, {4, 4}), card({-0.5f, 0, 0}, {2, 4}, -60.0f)), {});
        QVERIFY(widths().x >= 4);
        lines.creaseAngle = 70.0f;
        QCOMPARE(widths().x, 0);

        show(card({-1.5f, 0, 0}, {4, 4}), {});
        add(card({2.5f, 0, 0}, {4, 4}), {paint("#0f0")});
        QCOMPARE(widths(), glm::ivec3(0, 4, 0));
        lines.partsMaterials = false;
        QCOMPARE(widths().y, 0);
    }

    void aSelectionIsMarkedAlongItsSilhouetteOnly() {
        show(joined(card({-0.5f, 0, 0}, {0.5f, 0.5f}), ball({-0.5f, 0, 0.3f}, 0.1f)), {});
        add(ball({0.5f, 0, 0}, 0.25f), {});
        const QImage unmarked = draw();
        m_scene.markedSlots = {0};
        const QImage marked = draw();
        // Two pixels wide, around a square of 54.
        QVERIFY(std::abs(countDiffering(marked, unmarked) - 2 * 4 * 54) < 30);
        for (const QRect& untouched : {QRect(30, 84, 48, 48), QRect(108, 0, 108, 216)})
            QCOMPARE(marked.copy(untouched), unmarked.copy(untouched));
    }

    void aLineIsFlatOrAnHsvShiftOfThePaint() {
        Recipe recipe{paint("#e08040"), {"cel-shade"}, {"outline", "'width': 60, 'lineColor': '#204060'"}};
        show(ball(), recipe);
        COMPARE_COLOR(colorAt(draw(), {0.55f, 0, 0}), "#204060", 1);
        recipe.push_back({"hsv-line", "'hue': 30, 'saturation': 0.1, 'value': 0.4"});
        show(ball(), recipe);
        COMPARE_COLOR(colorAt(draw(), {0.55f, 0, 0}), encodeSrgb(hsvShifted("#e08040", 30.0, 0.1, 0.4)), 1);
    }
};

TOON_SUITE(LineTest)
#include "line_test.moc"
