#include "core/base/parallel.h"
#include "core/document/edits/edits.h"
#include "tests/support/editor_driver.h"
#include "tests/support/export_fixtures.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_status.h"
#include "widgets/export/export_tools.h"
#include "widgets/export/file_list.h"
#include "widgets/export/fit_preview.h"
#include "widgets/export/loss_report.h"
#include "widgets/export/target_list.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace toon;
using namespace toon::test;

namespace {

constexpr int patience = 60000;

void settle(Editor& editor) {
    const auto isBusy = [&] {
        const auto* dialog = editor.find<ExportDialog>();
        return editor.find<ExportTools>()->isBusy() || (dialog && dialog->isBusy());
    };
    QVERIFY(QTest::qWaitFor([&] { return !isBusy(); }, patience));
}

void openOn(Editor& editor, const QString& target, const QString& folder = {}) {
    editor.trigger("&Export…");
    editor.find<TargetList>()->choose(target);
    if (!folder.isEmpty()) {
        chooseFileWhenAsked(folder);
        QVERIFY(QDir().mkpath(folder));
        press(editor, "Choose a folder");
    }
    settle(editor);
}

QPushButton* exportButton(Editor& editor) {
    return control<QPushButton>(editor, "Export");
}

void exportNow(Editor& editor) {
    exportButton(editor)->click();
    settle(editor);
}

QString wordsIn(const QWidget* widget) {
    QString words;
    for (const QLabel* label : widget->findChildren<QLabel*>())
        words += label->isVisible() ? label->text() + '\n' : QString();
    return words;
}

QString stateOf(Editor& editor, const QString& file) {
    const QList<QTreeWidgetItem*> rows = editor.find<FileList>()->findItems(file, Qt::MatchExactly);
    return rows.isEmpty() ? QString() : rows.front()->text(2);
}

void soften(Editor& editor, float softness) {
    edits::setPinOfSelection(editor.document(), {"shade", "softness"}, softness);
}

/// Of one square, whose material is called "cloth".
QString writeLook(const Folder& folder, const QByteArray& moreMembers = {}) {
    folder.writeSquares("model.gltf", "{'name': 'cloth'}");
    folder.writeInstance("cloth.toonmat", "builtin:two-tone", "'litColor': '#e08040', 'shadeColor': '#403080'");
    return folder.writeJson("hero.toonlook",
                            "{'toonlook': 1, 'model': 'model.gltf', 'materials': {'cloth': 'cloth.toonmat'}" +
                                moreMembers + "}");
}

void exportOnSaveTo(Editor& editor, const QString& folder) {
    openOn(editor, "gltf", folder);
    press(editor, "Export on save");
    QTest::keyClick(editor.find<ExportDialog>(), Qt::Key_Escape);
}

QByteArray exportOfSaved(Editor& editor) {
    return bytesOf(planOf(editor.document().path(), "gltf"), "hero.glb");
}

} // namespace

class ExportingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDialogTellsWhatWillBeWrittenBeforeItWrites() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        QTest::keySequence(&editor, QKeySequence("Ctrl+E"));
        QVERIFY(editor.findChild<ExportDialog*>()->isBusy());
        QCOMPARE(editor.find<TargetList>()->count(), 5);
        openOn(editor, "gltf");
        QCOMPARE(stateOf(editor, "hero.glb"), "New");
        QVERIFY(!QFile::exists(folder.path("hero-gltf")) && !editor.isWindowModified());

        exportNow(editor);
        QCOMPARE(folder.read("hero-gltf/hero.glb"), exportOfSaved(editor));
        QCOMPARE(stateOf(editor, "hero.glb"), "Up to date");
        QCOMPARE(editor.document().state().exports.at("gltf").folder, folder.path("hero-gltf"));
        soften(editor, 0.5f);
        settle(editor);
        QCOMPARE(stateOf(editor, "hero.glb"), "Changed");
    }

    void lossesAreListedAndAnErrorStopsTheExport() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeInstance("a.toonmat", "builtin:mtoon"));
        openOn(editor, "gltf");
        VERIFY_CONTAINS(wordsIn(editor.find<LossReport>()), "Everything carries over");
        edits::addEffectToSelection(editor.document(), "depth-rim");
        settle(editor);
        VERIFY_CONTAINS(wordsIn(editor.find<LossReport>()), "Depth Rim");
        QVERIFY(!wordsIn(editor.find<LossReport>()).contains("Everything carries over"));
        QVERIFY(exportButton(editor)->isEnabled());

        editor.load(folder.writeInstance("b.toonmat", "builtin:ramp", "'baseMap': '<b>gone.png'"));
        openOn(editor, "godot");
        VERIFY_CONTAINS(wordsIn(editor.find<LossReport>()), "&lt;b&gt;gone.png");
        QVERIFY(!exportButton(editor)->isEnabled());
    }

    void onlyTheLastTargetAndFolderAskedForAreShown() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        editor.trigger("&Export…");
        for (const char* target : {"godot", "unity", "glsl", "unreal", "gltf"})
            editor.findChild<TargetList*>()->choose(target);
        auto* field = control<QLineEdit>(editor, "Folder");
        field->selectAll();
        QTest::keyClicks(field, "web/../typed");
        QTest::keyClick(field, Qt::Key_Return);
        workerPool()->waitForDone();
        settle(editor);
        QCOMPARE(editor.find<FileList>()->topLevelItemCount(), 1);
        exportNow(editor);
        QCOMPARE(folder.read("typed/hero.glb"), exportOfSaved(editor));
    }

    void thePreviewShowsThePlannedFileAndTurnsBothSides() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        openOn(editor, "gltf");
        auto* preview = editor.find<FitPreview>();
        const auto middleOf = [&](FitPreview::Side side) {
            return preview->picture(side).pixelColor(preview->picture(side).rect().center());
        };
        QTRY_VERIFY_WITH_TIMEOUT(preview->isUpToDate(), patience);
        const QColor lit = middleOf(FitPreview::Original);
        QVERIFY(lit.red() > 2 * lit.blue());
        COMPARE_COLOR(middleOf(FitPreview::Fit), lit, 24);

        const Camera camera = editor.document().camera();
        drag(preview, {10, 10}, {{400, 10}}); // To the back of the square, which is not drawn.
        QTRY_VERIFY_WITH_TIMEOUT(preview->isUpToDate(), patience);
        for (const FitPreview::Side side : {FitPreview::Original, FitPreview::Fit})
            COMPARE_COLOR(middleOf(side), Lighting().background.hex(), 1);
        QVERIFY(editor.document().camera() == camera && !QFile::exists(folder.path("hero-gltf")));
    }

    void aForeignFileIsReplacedOnlyOnceThatIsTicked() {
        const Folder folder;
        folder.write("out/hero.glb", "mine");
        Editor editor;
        editor.load(writeLook(folder));
        openOn(editor, "gltf", folder.path("out"));
        QCOMPARE(stateOf(editor, "hero.glb"), "Conflict");
        exportNow(editor);
        QCOMPARE(folder.read("out/hero.glb"), "mine");
        control<QCheckBox>(editor, "Replace 1 file in conflict")->click();
        exportNow(editor);
        QCOMPARE(folder.read("out/hero.glb"), exportOfSaved(editor));
    }

    void aFileThatTurnsUpAfterTheReviewIsNotReplaced() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        openOn(editor, "gltf", folder.path("out"));
        folder.write("out/hero.glb", "mine");
        exportNow(editor);
        QCOMPARE(folder.read("out/hero.glb"), "mine");
        QCOMPARE(stateOf(editor, "hero.glb"), "Conflict");
    }

    void theModelItselfCannotBeReplaced() {
        const Folder folder;
        const QString model = folder.write("hero.glb", bytesOf(planOf(writeLook(folder), "gltf"), "hero.glb"));
        Editor editor;
        editor.load(model);
        edits::applyTemplate(editor.document(), {0}, "builtin:halftone");
        openOn(editor, "gltf", folder.path());
        QCOMPARE(stateOf(editor, "hero.glb"), "Source");
        QVERIFY(!exportButton(editor)->isEnabled() &&
                !editor.find<ExportDialog>()->findChild<QCheckBox*>()->isVisible());
    }

    void theLastOfSeveralSavesIsExportedBeforeTheWindowCloses() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        exportOnSaveTo(editor, folder.path("out"));
        for (const float softness : {0.1f, 0.2f, 0.3f}) {
            soften(editor, softness);
            QVERIFY(editor.save());
        }
        soften(editor, 0.4f);
        answerWhenAsked(QMessageBox::Save);
        QVERIFY(editor.close());
        const QByteArray written = folder.read("out/hero.glb");
        QCOMPARE(written, exportOfSaved(editor));
        VERIFY_CONTAINS(editor.find<ExportStatus>()->text(), "1 file written");
    }

    void aFailureOnSaveIsToldQuietlyAndTheSaveStands() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        exportOnSaveTo(editor, folder.path("out"));
        folder.write("out/hero.glb", "mine");
        QVERIFY(editor.save());
        settle(editor);
        QCOMPARE(folder.read("out/hero.glb"), "mine");
        QVERIFY(!editor.isWindowModified() && !editor.find<QMessageBox>());
        VERIFY_CONTAINS(editor.find<ExportStatus>()->text(), "hero.glb");

        // Quitting would hide the status bar.
        QVERIFY(editor.save());
        answerWhenAsked(QMessageBox::Cancel);
        QVERIFY(!editor.close());
        editor.find<ExportStatus>()->click();
        settle(editor);
        QCOMPARE(stateOf(editor, "hero.glb"), "Conflict");
    }

    void aFailureOutlastsItsDocument() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        exportOnSaveTo(editor, folder.path("out"));
        folder.write("out/hero.glb", "mine");
        QVERIFY(editor.save());
        settle(editor);
        editor.trigger("&New Material");
        QVERIFY(editor.find<ExportStatus>()->isVisible());
        VERIFY_CONTAINS(editor.find<ExportStatus>()->text(), "hero was not exported");
    }

    void aStrangersFolderIsLeftAloneUntilItIsAllowed() {
        const Folder folder;
        const QString look = writeLook(folder, ", 'exports': {'gltf': {'folder': 'theirs', 'onSave': true}}");
        Editor editor;
        editor.load(look);
        QVERIFY(editor.save());
        editor.trigger("Export A&gain");
        openOn(editor, "gltf");
        VERIFY_CONTAINS(editor.find<ExportStatus>()->text(), "approval");
        QVERIFY(!QFile::exists(folder.path("theirs")));

        press(editor, "Allow");
        editor.load(look);
        QVERIFY(editor.save());
        settle(editor);
        QCOMPARE(folder.read("theirs/hero.glb"), exportOfSaved(editor));
    }

    void exportAgainRepeatsWhatIsRememberedWithNoDialog() {
        const Folder folder;
        Editor editor;
        editor.load(writeLook(folder));
        editor.trigger("Export A&gain");
        QVERIFY(editor.find<ExportDialog>());
        openOn(editor, "godot", folder.path("game"));
        openOn(editor, "gltf", folder.path("web"));
        QTest::keyClick(editor.find<ExportDialog>(), Qt::Key_Escape);
        QVERIFY(editor.save());
        settle(editor);
        QVERIFY(QDir(folder.path("web")).isEmpty());

        editor.trigger("Export A&gain");
        settle(editor);
        QVERIFY(!editor.find<ExportDialog>());
        QVERIFY(QFile::exists(folder.path("web/hero.glb")) && !QDir(folder.path("game")).isEmpty());
    }
};

TOON_SUITE(ExportingTest)
#include "exporting_test.moc"
