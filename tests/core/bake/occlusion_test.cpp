#include "core/assets/builtin_meshes.h"
#include "core/bake/occlusion.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

constexpr int side = 32;

/// It faces along cross(down, across), and its UVs fill the map.
void addSquare(Model& model, int slot, glm::vec3 corner, glm::vec3 across, glm::vec3 down) {
    for (const glm::vec2 uv : {glm::vec2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
        model.indices.push_back(uint32_t(model.vertices.size()));
        model.vertices.push_back({corner + uv.x * across + uv.y * down, glm::normalize(glm::cross(down, across)), uv});
    }
    model.closePart(slot);
}

/// A floor of one square metre in slot 0, and in slot 1 a ceiling that reaches far beyond it.
Model room(float height) {
    Model model;
    addSquare(model, 0, {0, 0, 0}, {1, 0, 0}, {0, 0, 1});
    addSquare(model, 1, {-2, height, -2}, {5, 0, 0}, {0, 0, 5});
    return model;
}

OcclusionMap baked(const Model& model, float reach, const Coverage& other = {}) {
    Progress progress;
    return bakeOcclusion(model, {0}, {Coverage(), other}, {{side, side}, reach}, progress);
}

double opennessAt(const OcclusionMap& map, int x, int y) {
    return map.image.constScanLine(y)[x] / 255.0;
}

/// The integral of 2c min(1, (k / c)^2) over the cosine c, for a ceiling at k times the reach.
double opennessUnder(double k) {
    return k * k * (1.0 - 2.0 * std::log(k));
}

} // namespace

class OcclusionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCeilingShadesByItsHeight() {
        for (const double k : {0.2, 0.6}) {
            const OcclusionMap map = baked(room(float(0.5 * k)), 0.5f);
            for (int i = 0; i < side * side; ++i)
                QVERIFY(std::abs(opennessAt(map, i % side, i / side) - opennessUnder(k)) < 0.02);
        }
        QCOMPARE(opennessAt(baked(room(0.6f), 0.5f), 9, 9), 1.0);
    }

    void aWallTakesHalfTheSkyAtItsFoot() {
        Model model;
        addSquare(model, 0, {0, 0, 0}, {1, 0, 0}, {0, 0, 1});
        addSquare(model, 1, {0, 0, -50}, {0, 50, 0}, {0, 0, 100});
        QVERIFY(std::abs(opennessAt(baked(model, 20.0f), 1, 16) - 0.5) < 0.02);
    }

    void aConvexShapeIsWhiteIntoItsPadding() {
        Model ball = *builtinMesh("sphere");
        for (Vertex& vertex : ball.vertices)
            vertex.uv *= 0.5f;
        const OcclusionMap map = baked(ball, 0.3f);
        for (int i = 0; i < side * side; ++i)
            QCOMPARE(opennessAt(map, i % side, i / side), 1.0);
    }

    void whatIsNotThereCastsNothing() {
        const Folder folder;
        QImage leftHalf(2, 1, QImage::Format_ARGB32);
        leftHalf.setPixel(0, 0, 0xffffffff);
        leftHalf.setPixel(1, 0, 0x00ffffff);
        QVERIFY(leftHalf.save(folder.path("half.png")));
        const auto under = [&](const QByteArray& parameters) {
            ImageCache images;
            const QString file = folder.writeInstance("a.toonmat", "builtin:mtoon", parameters);
            return baked(room(0.05f), 0.25f, {resolveFile(file), images});
        };
        const OcclusionMap cutOut = under("'alphaMode': 'mask', 'baseMap': 'half.png'");
        QVERIFY(std::abs(opennessAt(cutOut, 2, 9) - opennessUnder(0.2)) < 0.02);
        QCOMPARE(opennessAt(cutOut, 29, 9), 1.0);
        QCOMPARE(opennessAt(under("'alphaMode': 'blend'"), 2, 9), 1.0);
        QCOMPARE(opennessAt(under("'alphaMode': 'blend', 'depthWrite': true, 'opacity': 0"), 2, 9), 1.0);
    }

    void aCutOutIsReadAsItsTextureSays() {
        const Folder folder;
        QImage reds(2, 1, QImage::Format_RGB32);
        reds.setPixel(0, 0, qRgb(255, 0, 0));
        reds.setPixel(1, 0, qRgb(160, 0, 0)); // 0.63 as stored, and 0.35 decoded.
        QVERIFY(reds.save(folder.path("reds.png")));
        const auto isSolid = [&](const QByteArray& settings, float u) {
            ImageCache images;
            Coverage coverage(resolveFile(folder.writeInstance("a.toonmat", "builtin:mtoon",
                                                               "'alphaMode': 'mask', 'alphaCutoff': 0.5, 'baseMap': "
                                                               "{'image': 'reds.png', 'channel': 'red'" +
                                                                   settings + '}')),
                              images);
            coverage.load();
            Model model = room(1.0f);
            model.vertices[0].uv.x = u;
            return coverage.isSolidAt(model, {0});
        };
        QVERIFY(isSolid("", 0.25f) && !isSolid("", 0.75f) && isSolid("", 1.25f));
        QVERIFY(isSolid(", 'colorSpace': 'linear'", 0.75f));
        QVERIFY(!isSolid(", 'wrapU': 'clamp'", 1.25f) && isSolid(", 'wrapU': 'clamp'", -0.25f));
        QVERIFY(!isSolid(", 'wrapU': 'mirror'", 1.25f) && isSolid(", 'wrapU': 'mirror'", 1.75f));
    }

    void overlapIsJudgedByTheUvsThatAreBaked() {
        Model model = room(1.0f);
        for (Vertex& vertex : model.vertices)
            vertex.uv2 = 2.0f * std::exchange(vertex.uv, 8.0f * vertex.uv);
        const TextureRef layout{.transform = {.scale = {0.5f, 0.5f}}, .usesSecondUvs = true};
        Progress progress;
        QCOMPARE(bakeOcclusion(model, {0}, {{}, {}}, {.size = {side, side}, .layout = layout}, progress).layers, 1.0f);
    }

    void theMostOpenOfOverlappingSurfacesIsBaked() {
        for (const float openAt : {-9.0f, 9.0f}) {
            Model model = room(0.05f);
            addSquare(model, 0, {0, 0, openAt}, {1, 0, 0}, {0, 0, 1});
            const OcclusionMap map = baked(model, 0.25f);
            QCOMPARE(opennessAt(map, 9, 20), 1.0);
            QCOMPARE(map.layers, 2.0f);
        }
    }

    void stopsWithoutUvsOrWhenCancelled() {
        Model model = room(0.1f);
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, bakeOcclusion(model, {0}, {{}, {}}, {}, progress));
        for (Vertex& vertex : model.vertices)
            vertex.uv = {};
        VERIFY_CONTAINS(failureOf([&] { baked(model, 1.0f); }), "no UVs");
    }
};

TOON_SUITE(OcclusionTest)
#include "occlusion_test.moc"
