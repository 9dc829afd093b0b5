#include "core/base/parallel.h"
#include "tests/support/editor_driver.h"
#include "tests/support/model_fixtures.h"
#include "widgets/controls/number_field.h"
#include "widgets/motion/scrubber.h"
#include "widgets/motion/timeline.h"
#include "widgets/viewport/skeleton_overlay.h"

#include <QComboBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QThreadPool>

using namespace toon;
using namespace toon::test;

class CharacterTest : public QObject {
    Q_OBJECT

    Folder m_folder;

private Q_SLOTS:
    void theTimelinePlaysScrubsAndRestsWhenPaused() {
        Editor editor;
        QVERIFY(!editor.find<Timeline>()->isVisible());
        editor.load(armSketch().write(m_folder));
        const QImage rest = editor.picture();
        const Playhead& playhead = editor.session().scene().playhead();
        editor.viewport().setFocus();
        QTest::keyClick(&editor.viewport(), Qt::Key_Space);
        QCOMPARE(playhead.clip, "bend");
        QTRY_VERIFY(playhead.time > 0.1);

        auto* scrubber = editor.find<Scrubber>();
        QTest::mouseClick(scrubber, Qt::LeftButton, {}, scrubber->rect().center());
        QVERIFY(!playhead.isPlaying && std::abs(playhead.time - 0.5) < 0.01);
        QVERIFY(editor.picture() != rest);
        const QSignalSpy frames(&editor.viewport(), &Viewport::frameShown);
        editor.finishIdleWork();
        QCOMPARE(frames.count(), 0);
        QVERIFY(!editor.document().isModified());
    }

    void anExpressionSliderIsOneUndoStep() {
        Editor editor;
        editor.load(armSketch().write(m_folder));
        const QImage rest = editor.picture();
        editor.reveal("pose");
        drag(control<NumberField>(editor, "wide"), {20, 10}, {{90, 10}, {200, 10}});
        QVERIFY(editor.picture() != rest);
        editor.undoAction()->trigger();
        QCOMPARE(editor.picture(), rest);
    }

    void draggingABoneTurnsItAndItCanBeMadeToSwing() {
        Editor editor;
        editor.load(armSketch().write(m_folder));
        editor.reveal("pose");
        press(editor, "Bones");
        editor.picture();
        const auto* skeleton = editor.find<SkeletonOverlay>();
        const QPoint elbow = skeleton->placeOf("elbow")->toPoint();
        drag(&editor.viewport(), elbow + QPoint(0, -60), {elbow + QPoint(-40, -40), elbow + QPoint(-60, 0)});
        QCOMPARE(editor.session().selectedBone(), "elbow");
        COMPARE_NEAR(editor.document().state().pose.turns.at("elbow"), glm::vec3(0, 0, 90), 2.0f);
        QCOMPARE(editor.document().undoStack().count(), 1);

        editor.picture();
        drag(&editor.viewport(), elbow, {elbow + QPoint(30, 0), elbow + QPoint(60, 0)});
        QVERIFY(editor.document().state().pose.turns.at("shoulder").z < -5.0f);
        editor.session().selectBone("elbow");

        editor.reveal("details");
        QTRY_VERIFY(!skeleton->isVisible());
        editor.reveal("pose");
        press(editor, "Springs");
        press(editor, "Make It Swing");
        type(control<NumberField>(editor, "Springs: Wind speed"), "6");
        COMPARE_NEAR(editor.document().state().physics.wind, glm::vec3(6, 0, 0), 1e-3f);
        QVERIFY(editor.document().state().physics.chains.contains("elbow"));
        QVERIFY(editor.session().scene().playhead().isPlaying);
    }

    void theModelPanelStandsAModelUpAndRelinksItsTexture() {
        const Folder elsewhere;
        Editor editor;
        editor.load(m_folder.writeSquares("a.gltf",
                                          "{'name': 'a', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}",
                                          "'textures': [{'source': 0}], 'images': [{'uri': 'lost.png'}], "));
        COMPARE_COLOR(editor.colorAt({0.5, 0.5}), Qt::white, 0);
        editor.reveal("model");
        chooseFileWhenAsked(elsewhere.writeImage("found.png", Qt::blue));
        press(editor, "Locate lost.png");
        editor.activate();
        COMPARE_COLOR(editor.colorAt({0.5, 0.5}), Qt::blue, 0);

        type(control<NumberField>(editor, "Height (m)"), "100");
        QCOMPARE(editor.document().model().bounds.max.y, 50.0f);
        COMPARE_COLOR(editor.colorAt({0.5, 0.5}), Qt::blue, 0);
        QTest::keyClick(control<QComboBox>(editor, "Its top pointed"), Qt::Key_Up);
        QVERIFY(editor.document().model().placement.up == Axis::MinusX);
    }

    void aCancelledOpeningLeavesTheDocument() {
        Editor editor;
        const QSignalSpy opened(&editor, &Workspace::opened);
        const QSignalSpy failed(&editor.session(), &Session::failed);
        editor.open(armSketch().write(m_folder));
        editor.cancelOpening();
        QVERIFY(!editor.isOpening());
        workerPool()->waitForDone();
        editor.finishIdleWork();
        QCOMPARE(opened.count() + failed.count(), 0);
        QVERIFY(!editor.document().isLook());
    }
};

TOON_SUITE(CharacterTest)
#include "character_test.moc"
