#include "core/assets/model_loader.h"
#include "core/document/edits/edits.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/editor_driver.h"
#include "widgets/controls/two_line_delegate.h"
#include "widgets/ramp/ramp_strip.h"
#include "widgets/slots/slots_panel.h"
#include "widgets/theme/theme.h"
#include "widgets/thumbnails/slot_portrait.h"
#include "widgets/thumbnails/thumbnails.h"
#include "widgets/viewport/viewport_overlay.h"

#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace toon;
using namespace toon::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void viewModesShowWhatTheyName() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeSquares(
            "a.gltf", "{'name': 'a', 'pbrMetallicRoughness': {'baseColorFactor': [0, 0.2158605, 1, 1]}}"));
        const auto seenIn = [&](const char* mode) {
            editor.trigger(mode);
            return editor.colorAt({0.51, 0.53});
        };
        const int position = qRound(255 * (0.5 + 0.5 * glm::normalize(Light().place).z));
        COMPARE_COLOR(seenIn("Base Colour"), "#0080ff", 1);
        editor.drop("builtin:ramp");
        COMPARE_COLOR(seenIn("Normals"), "#8080ff", 1);
        COMPARE_COLOR(seenIn("Shadow Mask"), "#ffffff", 1);
        COMPARE_COLOR(seenIn("Ramp Position"), QColor(position, position, position), 1);
        QVERIFY(std::abs(seenIn("UVs").red() - 132) < 6);
        QVERIFY(seenIn("Wireframe").value() < 80);
        QVERIFY(editor.colorAt({0.5, 0.5}).value() > 80 || editor.colorAt({0.502, 0.5}).value() > 80); // The diagonal.
        QCOMPARE(textOf(editor.session().problems()), "");
    }

    void theWipeShowsTheSavedStateOnItsLeft() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeInstance("a.toonmat", "builtin:two-tone", "'litColor': '#ff0000'"));
        edits::setPinOfSelection(editor.document(), {"shade", "litColor"}, Color{{0, 1, 0}});
        editor.trigger("Compare with Saved");
        COMPARE_COLOR(editor.colorAt({0.48, 0.3}), "#ff0000", 1);
        COMPARE_COLOR(editor.colorAt({0.53, 0.3}), "#00ff00", 1);
        drag(&editor.viewport(), editor.pointAt({0.5, 0.5}), {editor.pointAt({0.7, 0.5})});
        COMPARE_COLOR(editor.colorAt({0.53, 0.3}), "#ff0000", 1);
    }

    void theRampIsTiedToTheModel() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeSquares("a.gltf", "{'name': 'a'}"));
        editor.drop("builtin:ramp");
        editor.finishIdleWork();
        auto* strip = editor.find<RampStrip>();
        QTest::mouseMove(editor.windowHandle(), editor.viewport().mapTo(&editor, editor.pointAt({0.5, 0.5})));
        QTest::mouseMove(editor.windowHandle(), editor.viewport().mapTo(&editor, editor.pointAt({0.52, 0.5})));
        QVERIFY(std::abs(strip->marker().value_or(0.0f) - (0.5f + 0.5f * glm::normalize(Light().place).z)) < 0.001f);

        const auto highlighted = [&](int stop) {
            QTest::mouseClick(strip, Qt::LeftButton, {}, stopHandle(*strip, stop));
            const QImage& outline = editor.findChild<ViewportOverlay*>()->highlight();
            return std::any_of(outline.constBits(), outline.constBits() + outline.sizeInBytes(), std::identity());
        };
        QVERIFY(highlighted(2));
        QVERIFY(!highlighted(1));
    }

    void camerasTurntableAndScreenshots() {
        const Folder folder;
        Editor editor;
        editor.viewport().setFocus();
        QTest::keyClick(&editor.viewport(), Qt::Key_3);
        QVERIFY(editor.document().camera().isOrthographic &&
                editor.document().camera().axes()[2] == glm::vec3(1, 0, 0));
        const QImage still = editor.picture();
        editor.trigger("Turntable");
        QTRY_VERIFY(editor.shownPicture() != still);
        editor.trigger("Turntable");
        QCOMPARE(editor.picture(), still);

        chooseFileWhenAsked(folder.path("shot.png"));
        editor.trigger("Save Screenshot…");
        QTRY_COMPARE(QImage(folder.path("shot.png")).size(), 2 * editor.viewport().size());
    }

    void theLibraryShowsAndAssignsWhatLiesBesideTheDocument() {
        const Folder folder;
        folder.write("paint.toonramp", serializeRamp({{{{}, {{0.0f, Color{{0, 0, 1}}}}}}}));
        Editor editor;
        editor.load(folder.writeInstance("a.toonmat", "builtin:two-tone"));
        auto* shelf = editor.find<QListWidget>("library");
        const auto paint = [shelf] { return shelf->findItems("paint", Qt::MatchExactly).value(0); };
        QTRY_VERIFY_WITH_TIMEOUT(distance(paint()->icon().pixmap(40).toImage().pixelColor(20, 20), Qt::blue) <= 1,
                                 30000);
        folder.write("paint.toonramp", serializeRamp({{{{}, {{0.0f, Color{{1, 0, 0}}}}}}}));
        QTRY_VERIFY_WITH_TIMEOUT(distance(paint()->icon().pixmap(40).toImage().pixelColor(20, 20), Qt::red) <= 1,
                                 30000);
        shelf->setCurrentItem(paint());
        QTest::keyClick(shelf, Qt::Key_Return);
        COMPARE_COLOR(editor.colorAt({0.5, 0.35}), "#ff0000", 1);
        QCOMPARE(editor.document().undoStack().count(), 1);
    }

    void thumbnailsAreDrawnInOrderWithChangedOnesFirst() {
        Session session;
        DerivedMaterials materials(session.document().resolver(), session.scene().images());
        QHash<QString, float> reds;
        Thumbnails thumbnails(session, 16, [&](const QString& key) {
            return Thumbnails::Subject{
                materials.prepare(key, {"builtin:two-tone", {{"litColor", Color{{reds[key], 0, 0}}}}})};
        });
        QStringList drawn;
        connect(&thumbnails, &Thumbnails::drawn, this, [&](const QString& key) { drawn << key; });
        thumbnails.setInView({"scrolled away"});
        thumbnails.setInView({"kept", "edited"});
        QTRY_COMPARE_WITH_TIMEOUT(drawn, QStringList({"kept", "edited"}), 60000);

        drawn.clear();
        reds["edited"] = 1.0f;
        thumbnails.setInView({"first", "kept", "edited", "last"});
        QTRY_COMPARE_WITH_TIMEOUT(drawn, QStringList({"edited", "first", "last"}), 60000);
    }

    void aSlotsPortraitShowsItsFinestPieceFromTheSideThatItFaces() {
        Model model{.slots = {{"front"}, {"back"}}};
        const auto addTriangle = [&](float x, float width, int slot) {
            for (const glm::vec2 corner : {glm::vec2(x, 0), glm::vec2(x + width, 0), glm::vec2(x, 1)}) {
                model.indices.push_back(uint32_t(model.vertices.size()));
                model.vertices.push_back({glm::vec3(corner, 0), {0, 0, 1}, {}, {}});
            }
            model.closePart(slot);
        };
        addTriangle(-10.0f, 0.3f, 0);
        addTriangle(0.0f, -1.0f, 1);
        addTriangle(10.0f, 1.0f, 0);
        addTriangle(10.0f, 0.9f, 0);
        const SlotPortrait front = portraitOf(model, 0);
        QCOMPARE(front.model->triangleCount(), 3U);
        QVERIFY(std::abs(front.camera.target.x - 10.5f) < 0.2f && front.camera.eye.z > 0.0f);
        QVERIFY(front.camera.heightAtTarget() < 1.2f);
        QVERIFY(portraitOf(model, 1).camera.eye.z < 0.0f);
    }

    void theCodePanelShowsCodeAndCost() {
        Editor editor;
        editor.picture();
        editor.reveal("code");
        QTRY_VERIFY(editor.find<QPlainTextEdit>()->toPlainText().contains("void toonPixel"));
        VERIFY_CONTAINS(editor.find<QLabel>("stats")->text(), "Textures: 1 of 15 · Passes: 3");
    }

    void theLayoutIsKeptForNextTime() {
        {
            Editor editor;
            editor.find<QDockWidget>("library")->hide();
            QVERIFY(editor.close());
        }
        MainWindow next;
        next.show();
        QVERIFY(next.findChild<QDockWidget*>("library")->isHidden());
        QVERIFY(!next.findChild<QDockWidget*>("slots")->isHidden());
    }

    void aHostProgramCanEmbedIt() {
        QWidget host;
        auto* workspace = new Workspace(&host);
        host.resize(1200, 700);
        workspace->resize(host.size());
        host.show();
        QVERIFY(!workspace->isWindow());
        QTRY_VERIFY_WITH_TIMEOUT(workspace->findChild<Viewport*>()->isUpToDate(), 30000);
    }

    void anOverlayThatWaitsAtNoOpacityHasThumbnails() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeInstance("blush.toonmat", "builtin:decal", "'opacity': 0"));
        const QListWidgetItem* shelved =
            editor.find<QListWidget>("library")->findItems("blush", Qt::MatchExactly).at(0);
        const QListWidgetItem* slot = editor.find<SlotsPanel>()->item(0);
        const auto isFilled = [](const QImage& picture) {
            return !picture.isNull() && picture.pixelColor(picture.rect().center()).alpha() == 255;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isFilled(shelved->icon().pixmap(40).toImage()), 60000);
        QTRY_VERIFY_WITH_TIMEOUT(isFilled(slot->data(TwoLineDelegate::pictureRole).value<QImage>()), 60000);
    }

    void theIconOfWhatCannotBeDoneIsFaded() {
        const auto ink = [](QIcon::Mode mode) {
            const QImage picture = theme::icon("redo").pixmap(32, mode).toImage();
            int sum = 0;
            for (int y = 0; y < picture.height(); ++y)
                for (int x = 0; x < picture.width(); ++x)
                    sum += qAlpha(picture.pixel(x, y));
            return sum;
        };
        QVERIFY(ink(QIcon::Disabled) > 0 && 2 * ink(QIcon::Disabled) < ink(QIcon::Normal));
    }
};

TOON_SUITE(WorkspaceTest)
#include "workspace_test.moc"
