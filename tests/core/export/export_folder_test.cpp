#include "core/base/lookup.h"
#include "core/export/export_folder.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suites.h"

using namespace toon;
using namespace toon::test;

namespace {

QStringList foreignPaths(const ExportPlan& plan) {
    return membersOf<QStringList>(foreignFiles(plan), &Diagnostic::file);
}

} // namespace

class ExportFolderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyWhatChangedIsWritten() {
        const Folder folder;
        QCOMPARE(writeExport({folder.path(), "a", {{"x", "1"}, {"deep/y", "2"}}}), 2);
        QCOMPARE(writeExport({folder.path(), "a", {{"x", "1"}, {"deep/y", "2"}}}), 0);
        QCOMPARE(writeExport({folder.path(), "a", {{"x", "1"}, {"deep/y", "3"}}}), 1);
        QCOMPARE(folder.read("deep/y"), "3");
    }

    void onlyItsOwnUneditedFilesCountAsReplaceable() {
        const Folder folder;
        writeExport({folder.path(), "a", {{"own", "1"}, {"edited", "1"}}});
        writeExport({folder.path(), "b", {{"others", "1"}, {"shared", "2"}}});
        folder.write("edited", "by hand");
        folder.write("users", "by hand");
        QCOMPARE(foreignPaths({folder.path(),
                               "a",
                               {{"own", "2"}, {"edited", "2"}, {"others", "2"}, {"shared", "2"}, {"users", "2"}}}),
                 (QStringList{folder.path("edited"), folder.path("others"), folder.path("users")}));
    }

    void whatIsNoLongerExportedGoesUnlessSomeoneNeedsIt() {
        const Folder folder;
        writeExport({folder.path(), "a", {{"stale", "1"}, {"edited", "1"}, {"shared", "1"}}});
        writeExport({folder.path(), "b", {{"shared", "1"}}});
        folder.write("edited", "by hand");
        writeExport({folder.path(), "a", {{"new", "1"}}});
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), (QStringList{"edited", "new", "shared"}));
    }

    void anInputIsNeverReplacedOrRemoved() {
        const Folder folder;
        const QSet<QString> inputs{folder.write("users.png", "1"), folder.path("adopted.png")};
        writeExport({.folder = folder.path(), .files = {{"users.png", "1"}, {"adopted.png", "1"}}, .inputs = inputs});
        const ExportPlan replacing{.folder = folder.path(), .files = {{"adopted.png", "2"}}, .inputs = inputs};
        QCOMPARE(pendingChanges(replacing).front().kind, FileChange::Input);
        VERIFY_CONTAINS(failureOf([&] { writeExport(replacing); }), "adopted.png");
        writeExport({.folder = folder.path(), .inputs = {folder.path("adopted.png")}});
        QCOMPARE(folder.read("users.png") + folder.read("adopted.png"), "11");
    }

    void aReceiptCannotDeleteOutsideItsFolder() {
        const Folder folder;
        folder.write("precious", "");
        folder.writeJson("out/.toonexport",
                         "{'toonexport': 1, 'exports': {'a': ['../precious']}, 'files': {'../precious': "
                         "'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855'}}");
        writeExport({folder.path("out"), "a", {{"x", "1"}}});
        QVERIFY(QFileInfo::exists(folder.path("precious")));
    }

    void settingsThatTheEngineRewroteStayUntilOursChange() {
        const Folder folder;
        const ExportPlan plan{folder.path(), "a", {{"x.meta", "ours", true}}};
        writeExport(plan);
        folder.write("x.meta", "the engine's");
        QVERIFY(foreignFiles(plan).empty());
        QCOMPARE(writeExport(plan), 0);
        QCOMPARE(foreignPaths({folder.path(), "a", {{"x.meta", "newer", true}}}), QStringList{folder.path("x.meta")});
    }

    void aFailureLeavesThePreviousExportWhole() {
        const Folder folder;
        writeExport({folder.path(), "a", {{"x", "1"}, {"old", "1"}}});
        const QByteArray receipt = folder.read(".toonexport");
        folder.write("blocked", "a file where a folder has to go");
        VERIFY_CONTAINS(failureOf([&] {
                            writeExport({folder.path(), "a", {{"x", "2"}, {"blocked/y", "2"}}});
                        }),
                        "cannot be written");
        QCOMPARE(folder.read("x") + folder.read("old") + folder.read(".toonexport"), "11" + receipt);
    }

    void aFolderMayHoldTensOfThousandsOfFiles() {
        const Folder folder;
        ExportReceipt::Digests files;
        for (int i = 0; i < 12'000; ++i)
            files[QString::number(i)] = ExportReceipt::digestOf("theirs");
        ExportReceipt receipt(folder.path());
        receipt.record("many", {}, files);
        writeFiles({receipt.file()});
        folder.write("11999", "theirs");
        QCOMPARE(writeExport({folder.path(), "a", {{"x", "1"}}}), 1);
        VERIFY_CONTAINS(textOf(foreignFiles({folder.path(), "a", {{"11999", "1"}}})), "but by that of many");
    }

    void aDamagedReceiptIsNamedAndNothingIsWritten() {
        const Folder folder;
        for (const QByteArray& receipt :
             QByteArrayList{"", "[]", "{'toonexport': 1}", "{'toonexport': 2, 'files': {}}",
                            "{'toonexport': 1, 'files': {'x': 1}}", QByteArray(100'000, '[')}) {
            folder.writeJson(".toonexport", receipt);
            VERIFY_CONTAINS(failureOf([&] { writeExport({folder.path(), "a", {{"x", "1"}}}); }), ".toonexport: error");
        }
        QVERIFY(!QFileInfo::exists(folder.path("x")));
    }

    void plansWrittenInARowAreAllRecordedButOneThatFails() {
        const Folder folder;
        folder.write("blocked", "a file where a folder has to go");
        ExportFolder open(folder.path(), {}, ExportFolder::Writing);
        const auto write = [&](const QString& owner, const QString& name) {
            const ExportPlan plan{folder.path(), owner, {{name, "1"}}};
            open.write(plan, open.changesBy(plan));
        };
        write("a", "x");
        VERIFY_CONTAINS(failureOf([&] { write("b", "blocked/y"); }), "cannot be written");
        write("c", "z");
        open.finish();
        const ExportReceipt receipt(folder.path());
        QCOMPARE(receipt.filesOf("a"), std::set<QString>{"x"});
        QVERIFY(receipt.filesOf("b").empty());
        QCOMPARE(receipt.filesOf("c"), std::set<QString>{"z"});
    }

    void aNamesakeFromAnotherFileAsksFirstButAMovedOneDoesNot() {
        const Folder folder;
        const QString out = folder.path("out");
        const QString first = folder.writeInstance("a/skin.toonmat", "builtin:two-tone");
        writeExport(planOf(first, "godot", out));
        const ExportPlan second = planOf(folder.writeInstance("b/skin.toonmat", "builtin:ramp"), "godot", out);
        VERIFY_CONTAINS(textOf(foreignFiles(second)), "but by that of " + first);
        QVERIFY(QFile::remove(first));
        QCOMPARE(foreignPaths(second), QStringList());
    }

    void windowsLineEndsAreNoEdit() {
        const Folder folder;
        const ExportPlan plan{folder.path(), "a", {{"x", "1\n2\n"}}};
        writeExport(plan);
        folder.write("x", "1\r\n2\r\n");
        QCOMPARE(writeExport(plan), 0);
        QCOMPARE(foreignPaths({folder.path(), "a", {{"x", "3\n"}}}), QStringList());
    }
};

TOON_SUITE(ExportFolderTest)
#include "export_folder_test.moc"
