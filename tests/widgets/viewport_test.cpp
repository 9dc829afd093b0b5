#include "tests/support/editor_driver.h"
#include "widgets/viewport/light_ball.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QSignalSpy>

using namespace toon;
using namespace toon::test;

class ViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMouseOrbitsPansZoomsAndFrames() {
        Editor editor;
        Viewport* view = &editor.viewport();
        const Camera& camera = editor.document().camera();
        const Camera start = camera;
        const QPoint middle = view->rect().center();
        drag(view, middle, {middle + QPoint(80, 0)});
        QVERIFY(camera.eye.x < -0.5f && camera.target == start.target);
        drag(view, middle, {middle + QPoint(0, 80)}, Qt::MiddleButton);
        QVERIFY(camera.target.y > start.target.y + 0.1f);
        const float height = camera.heightAtTarget();
        scroll(view, middle, 2);
        QVERIFY(camera.heightAtTarget() < height);
        QTest::keyClick(view, Qt::Key_F);
        QCOMPARE(camera.target, editor.document().model().bounds.center());
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void draggingTheLightIsOneUndoStep() {
        Editor editor;
        const Lighting& lighting = editor.document().state().lighting;
        drag(&editor.viewport(), {300, 200}, {{120, 200}}, Qt::RightButton);
        QVERIFY(lighting.sun.place.x < 0.0f);
        QCOMPARE(editor.document().undoStack().count(), 1);
        auto* ball = editor.find<LightBall>();
        QTest::mouseClick(ball, Qt::LeftButton, {}, {ball->width() / 2, ball->height() / 2});
        QVERIFY(glm::distance(lighting.sun.place, editor.document().camera().axes()[2]) < 0.01f);
    }

    void aClickOnTheModelSelectsItsMaterial() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeSquares("a.gltf", "{'name': 'left'}, {'name': 'right'}"));
        QTest::mouseClick(&editor.viewport(), Qt::LeftButton, {}, editor.pointAt({0.65, 0.5}));
        QCOMPARE(editor.session().currentMaterialName(), "right");
    }

    void aNewSelectionIsMarkedAndTheMarkGoes() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeSquares("a.gltf", "{'name': 'left'}, {'name': 'right'}"));
        const QImage plain = editor.picture();
        QImage marked;
        connect(&editor.viewport(), &Viewport::frameShown, &editor, [&] {
            if (editor.viewport().shownScene().markedSlots == std::vector{1} && editor.viewport().isCurrent())
                marked = editor.shownPicture();
        });
        editor.document().selectSlot(1);
        QCOMPARE(editor.picture(), plain);
        QVERIFY(!marked.isNull() && marked != plain);

        const QSignalSpy frames(&editor.viewport(), &Viewport::frameShown);
        editor.finishIdleWork();
        QCOMPARE(frames.count(), 0);
    }

    void aWindowThatStartsOnAFileDrawsThatFirst() {
        const Folder folder;
        for (const QString& path : {folder.writeSquares("a.gltf", "{'name': 'a'}"), folder.path("missing.gltf")}) {
            Workspace window;
            const Viewport* view = window.findChild<Viewport*>();
            QStringList shown;
            connect(view, &Viewport::frameShown, &window, [&] { shown << view->shownScene().model->source; });
            window.show();
            window.open(path);
            QTRY_VERIFY_WITH_TIMEOUT(!shown.isEmpty(), 60000);
            QCOMPARE(shown.front(), QFileInfo::exists(path) ? path : "builtin:shaderball");
        }
    }

    void nothingIsDrawnAtRest() {
        Editor editor;
        editor.picture();
        const QSignalSpy frames(&editor.viewport(), &Viewport::frameShown);
        editor.finishIdleWork();
        QCOMPARE(frames.count(), 0);
    }

    void thePictureSurvivesFloatingAndResettingDocks() {
        Editor editor;
        const QImage before = editor.picture();
        for (const char* dock : {"slots", "library", "history"})
            editor.find<QDockWidget>(dock)->setFloating(true);
        QTRY_VERIFY(editor.picture().width() > before.width());
        editor.trigger("&Reset Layout");
        editor.activate();
        QTRY_COMPARE(editor.picture(), before);
    }

    void ctrlLooksFromTheOppositeSide() {
        Editor editor;
        editor.viewport().setFocus();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_3, Qt::Key_7}) {
            QTest::keyClick(&editor.viewport(), key);
            const glm::vec3 side = editor.document().camera().axes()[2];
            QTest::keyClick(&editor.viewport(), key, Qt::ControlModifier);
            QVERIFY(glm::distance(editor.document().camera().axes()[2], -side) < 1e-3f);
        }
    }
};

TOON_SUITE(ViewportTest)
#include "viewport_test.moc"
