#include "core/document/edits/edits.h"
#include "core/document/sample.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/editor_driver.h"
#include "widgets/controls/number_field.h"
#include "widgets/ramp/ramp_strip.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

using namespace toon;
using namespace toon::test;

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensOnAPictureAndNothingToSave() {
        Editor editor;
        editor.start();
        QCOMPARE(editor.document().name(), "Wren");
        const QImage picture = editor.picture();
        QVERIFY(editor.viewport().slotAt(picture.rect().center()).has_value());
        QVERIFY(picture.pixelColor(picture.rect().center()) != picture.pixelColor(2, picture.height() - 2));
        QCOMPARE(textOf(editor.session().problems()), "");
        QVERIFY(!editor.isWindowModified());
    }

    void theSampleIsSavedWhereTheUserSaysAndOpensAgainAsItWas() {
        const Folder folder;
        Editor editor;
        editor.start();
        const Document& document = editor.document();
        const Material original = *document.material(document.currentMaterial());
        edits::applyTemplate(editor.document(), {0}, "builtin:halftone");
        chooseFileWhenAsked(folder.path("mine.toonlook"));
        QVERIFY(editor.save());
        for (const MaterialId id : document.contents().usedMaterials())
            QVERIFY(document.contents().materialFiles.at(id).path.startsWith(folder.path("mine-materials")));

        editor.trigger("&New Material");
        QCOMPARE(document.model().source, "builtin:shaderball");
        editor.trigger("Open Sa&mple");
        QVERIFY(document.path().isEmpty() && *document.material(document.currentMaterial()) == original);
    }

    void anUntitledCopyWritesNoneOfTheOriginalsFiles() {
        const Folder original;
        const Folder copy;
        original.write("paint.toonramp", serializeRamp({{{{}, {{0.0f, Color{{0, 0, 1}}}}}}}));
        original.writeInstance("a.toonmat", "builtin:ramp", "'ramp': 'paint.toonramp'");
        original.writeSquares("a.gltf", "{'name': 'a'}");
        const QString look =
            original.writeJson("a.toonlook", "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'a': 'a.toonmat'}}");
        Document document(untitledCopy(openContents(look, {}), "Copy"));
        QVERIFY(!document.isModified());

        edits::setRampOfSelection(document, {"shade", "ramp"}, {{{{}, {{0.0f, Color{{1, 0, 0}}}}}}}, "Paint");
        QVERIFY(document.isModified());
        for (const PlannedFile& file : planSave(document.contents(), copy.path("b.toonlook"), copy.path("b")).files)
            QVERIFY2(file.path.startsWith(copy.path()), qPrintable(file.path));
    }

    void aRampIsEditedUndoneSavedAndReopened() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeSquares("model.gltf", "{'name': 'cloth'}"));
        QTest::mouseClick(editor.find<QPushButton>("useRamp"), Qt::LeftButton);
        const QImage before = editor.picture();
        const int compiles = editor.compileCount();
        const int steps = editor.document().undoStack().count();

        auto* strip = editor.find<RampStrip>();
        drag(strip, stopHandle(*strip, 2), {QPoint(qRound(strip->places().xOf(0.95f)), stopHandle(*strip, 2).y())});
        const QImage after = editor.picture();
        QVERIFY(after != before);
        QCOMPARE(editor.compileCount(), compiles);
        QCOMPARE(editor.document().undoStack().count(), steps + 1);
        QVERIFY(editor.isWindowModified());

        QTest::keySequence(&editor, QKeySequence::Undo);
        QCOMPARE(editor.picture(), before);
        QTest::keySequence(&editor, QKeySequence("Ctrl+Y"));
        chooseFileWhenAsked(folder.path("look.toonlook"));
        QTest::keySequence(&editor, QKeySequence::Save);
        QVERIFY(!editor.isWindowModified());
        QCOMPARE(QSettings().value("recentFiles").toStringList().value(0), folder.path("look.toonlook"));

        Editor another;
        another.load(folder.path("look.toonlook"));
        QCOMPARE(another.picture(), after);
    }

    void pickedColoursReachTheScreenExactly() {
        const Folder folder;
        Editor editor;
        editor.load(
            folder.writeInstance("a.toonmat", "builtin:two-tone", "'litColor': '#e08040', 'shadeColor': '#403080'"));
        editor.picture();
        const auto countOnScreen = [&](const QColor& color) {
            const QRect area(editor.viewport().mapToGlobal(QPoint()), editor.viewport().size());
            const QImage screen =
                editor.screen()->grabWindow(0, area.x(), area.y(), area.width(), area.height()).toImage();
            int count = 0;
            for (int y = 0; y < screen.height(); y += 2)
                for (int x = 0; x < screen.width(); x += 2)
                    count += distance(screen.pixelColor(x, y), color) <= 1;
            return count;
        };
        QTRY_VERIFY(countOnScreen("#e08040") > 5000 && countOnScreen("#403080") > 1000);
    }

    void closingAsksAboutUnsavedEdits() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeInstance("a.toonmat", "builtin:two-tone"));
        edits::setPinOfSelection(editor.document(), {"shade", "softness"}, 0.5f);
        answerWhenAsked(QMessageBox::Cancel);
        QVERIFY(!editor.close());
        answerWhenAsked(QMessageBox::Save);
        QVERIFY(editor.close());
        VERIFY_CONTAINS(folder.read("a.toonmat"), "\"softness\": 0.5");
    }

    void savingOverAnOutsideChangeAsksFirst() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeInstance("a.toonmat", "builtin:two-tone"));
        edits::setPinOfSelection(editor.document(), {"shade", "softness"}, 0.5f);
        folder.writeInstance("a.toonmat", "builtin:ramp");
        QTRY_VERIFY(textOf(editor.session().problems()).contains("another program"));
        answerWhenAsked(QMessageBox::Cancel);
        QVERIFY(!editor.save());
        VERIFY_CONTAINS(folder.read("a.toonmat"), "builtin:ramp");
    }

    void aBadFileIsExplainedAndTheOpenWorkStays() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeJson("new.toonmat", "{'toonmat': 99}"));
        const auto* box = editor.find<QMessageBox>();
        VERIFY_CONTAINS(box->text() + box->informativeText(), "newer");
        QCOMPARE(editor.document().name(), "Untitled");
    }

    void droppedFilesGoWhereTheyBelong() {
        const Folder folder;
        Editor editor;
        editor.drop(folder.writeSquares("model.gltf", "{'name': 'left'}, {'name': 'right'}"));
        QTRY_VERIFY(editor.document().isLook());
        editor.drop(folder.writeInstance("green.toonmat", "builtin:two-tone", "'litColor': '#00ff00'"), {0.7, 0.5});
        COMPARE_COLOR(editor.colorAt({0.7, 0.5}), "#00ff00", 1);
        editor.drop(folder.writeImage("grey.png", QColor(128, 128, 128)), {0.7, 0.5});
        COMPARE_COLOR(editor.colorAt({0.7, 0.5}), "#008000", 1);
        COMPARE_COLOR(editor.colorAt({0.3, 0.5}), "#ffffff", 1);
    }

    void aNumberBeingTypedIsSavedAndAskedAbout() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeInstance("a.toonmat", "builtin:two-tone"));
        auto* field = editor.find<QWidget>("shade.softness")->findChild<NumberField*>();
        startTyping(field, "0.25");
        QTest::keySequence(&editor, QKeySequence::Save);
        VERIFY_CONTAINS(folder.read("a.toonmat"), "\"softness\": 0.25");

        startTyping(field, "0.5");
        answerWhenAsked(QMessageBox::Save);
        QVERIFY(editor.close());
        VERIFY_CONTAINS(folder.read("a.toonmat"), "\"softness\": 0.5");
    }
};

TOON_SUITE(EditorTest)
#include "editor_test.moc"
