#include "core/document/scene/contact_sheet.h"
#include "tests/support/model_fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

Scene ballScene() {
    Scene scene = SceneBuilder().build(Document(openContents("builtin:two-tone", "builtin:sphere")));
    scene.camera = {{3, 0, 0}, {0, 0, 0}};
    scene.lighting.sun.place = {0, 0.6f, 0.8f};
    return scene;
}

double spanOf(const Camera& camera) {
    return 2.0 * glm::distance(camera.eye, camera.target) * std::tan(glm::radians(camera.fovDegrees / 2.0));
}

} // namespace

class ContactSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLightCirclesFromTheCameraAtItsOwnHeight() {
        const std::vector<Scene> scenes = sheetScenes(ballScene(), {{SheetAxis::Light, {0, 90}}, std::nullopt});
        QCOMPARE(scenes.size(), size_t(2));
        COMPARE_NEAR(scenes[0].lighting.sun.place, glm::vec3(0.8f, 0.6f, 0), 1e-5f);
        COMPARE_NEAR(scenes[1].lighting.sun.place, glm::vec3(0, 0.6f, -0.8f), 1e-5f);
    }

    void onlyDistanceChangesTheSubjectsSize() {
        const std::vector<Scene> scenes =
            sheetScenes(ballScene(), {{SheetAxis::FieldOfView, {10, 80}}, SheetAxis{SheetAxis::Distance, {1, 3}}});
        const double span = spanOf(scenes[0].camera);
        QVERIFY(span > 1.0 && span < 1.5);
        QCOMPARE(scenes[3].camera.fovDegrees, 80.0f);
        QCOMPARE(float(spanOf(scenes[1].camera)), float(span));
        QCOMPARE(float(spanOf(scenes[3].camera)), float(3 * span));
    }

    void aCloseUpLooksAtTheHead() {
        Scene scene = ballScene();
        scene.head = {.center = {0, 0.4f, 0.1f}, .radius = 0.05f};
        const Camera camera = sheetScenes(scene, {.isCloseUp = true}).front().camera;
        COMPARE_NEAR(camera.target, scene.head.center, 1e-5f);
        QVERIFY(spanOf(camera) > 0.1 && spanOf(camera) < 0.2);
    }

    void picturesGoRowByRowBesideTheirLabels() {
        const SheetSettings settings{
            {SheetAxis::Light, {0, 90}}, SheetAxis{SheetAxis::Distance, {1, 2}}, false, {100, 80}};
        const std::array<QColor, 4> colors{Qt::red, Qt::green, Qt::blue, Qt::yellow};
        std::vector<QImage> pictures;
        for (const QColor& color : colors)
            pictures.emplace_back(settings.cellSize, QImage::Format_RGBA8888).fill(color);
        const QImage sheet = composeSheet(pictures, settings);
        const QPoint corner = sheet.rect().bottomRight();
        for (int i = 0; i < 4; ++i)
            QCOMPARE(sheet.pixelColor(corner - QPoint(150 - i % 2 * 100, 120 - i / 2 * 80)), colors[i]);
        const auto inkIn = [&](const QRect& area) {
            int count = 0;
            for (int y = area.top(); y <= area.bottom(); ++y)
                for (int x = area.left(); x <= area.right(); ++x)
                    count += sheet.pixel(x, y) != sheet.pixel(0, 0);
            return count;
        };
        QVERIFY(inkIn({corner.x() - 100, 0, 100, 15}) > inkIn({corner.x() - 200, 0, 100, 15}));
        QVERIFY(inkIn({0, corner.y() - 80, 15, 80}) > 50);
    }
};

TOON_SUITE(ContactSheetTest)
#include "contact_sheet_test.moc"
