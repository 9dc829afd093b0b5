#include "core/base/lookup.h"
#include "core/document/edits/edits.h"
#include "core/document/exporting/export_memory.h"
#include "core/document/exporting/export_queue.h"
#include "core/document/exporting/export_source.h"
#include "core/document/files/recovery_files.h"
#include "core/document/files/reloading.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/fixtures.h"

#include <QSettings>

using namespace toon;
using namespace toon::test;

class RememberedExportsTest : public QObject {
    Q_OBJECT

    static QString writeLook(const Folder& folder, const QString& name, const QByteArray& exports = {}) {
        folder.writeSquares("model.gltf", "{'name': 'cloth'}");
        return folder.writeJson(name, "{'toonlook': 1, 'model': 'model.gltf', 'exports': {" + exports + "}}");
    }

    Folder m_settings;

private Q_SLOTS:
    void initTestCase() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
        QCoreApplication::setOrganizationName("ToonsmithTests");
    }

    void aLookHoldsItsTargetsAsRelativePathsThatSaveAsKeepsRight() {
        const Folder folder;
        Document document(openContents(writeLook(folder, "a.toonlook"), {}));
        ExportMemory memory(document);
        const ExportDestinations wanted{{"gltf", {folder.path()}}, {"godot", {folder.path("game/hero"), true}}};
        for (const auto& [target, destination] : wanted)
            memory.remember(target, destination);
        memory.agree("godot", folder.path("game/hero"));
        QVERIFY(document.isModified());
        document.save(folder.path("a.toonlook"));
        VERIFY_CONTAINS(folder.read("a.toonlook"), R"("folder": "game/hero", "onSave": true)");
        QVERIFY(loadLook(folder.path("a.toonlook")).exports == wanted);

        document.save(folder.path("deeper/b.toonlook"));
        VERIFY_CONTAINS(folder.read("deeper/b.toonlook"), R"("folder": "../game/hero")");
        document.reset(openContents(folder.path("deeper/b.toonlook"), {}));
        QVERIFY(memory.destinations() == wanted);
        QVERIFY(memory.isAgreed("godot", folder.path("game/hero")) && !memory.isAgreed("gltf", folder.path()));
    }

    void anUnsavedTargetIsUndoneAndRecovered() {
        const Folder folder;
        Document document(openContents(writeLook(folder, "a.toonlook"), {}));
        ExportMemory(document).remember("godot", {folder.path("game"), true});
        writeFiles(planRecovery(document.contents(), folder.path("some/where/else")));
        const Document recovered(recoverContents(folder.path("some/where/else")));
        QVERIFY(recovered.isModified() && recovered.state().exports == document.state().exports);
        document.undoStack().undo();
        QVERIFY(!document.isModified() && document.state().exports.empty());
    }

    void aBareModelKeepsItsTargetsForItsFirstSave() {
        const Folder folder;
        Document document(openContents(folder.writeSquares("model.gltf", "{'name': 'cloth'}"), {}));
        ExportMemory memory(document);
        memory.remember("godot", {folder.path("game"), true});
        memory.agree("godot", folder.path("game"));
        QVERIFY(!document.isModified());
        document.save(folder.path("a.toonlook"));
        document.reset(openContents(folder.path("a.toonlook"), {}));
        QVERIFY(memory.destinations().at("godot").isOnSave && memory.isAgreed("godot", folder.path("game")));
    }

    void aMaterialsTargetsStayOutOfItsFile() {
        const Folder folder;
        const QString material = folder.writeInstance("a.toonmat", "builtin:ramp");
        Document document(openContents(material, "builtin:cube"));
        ExportMemory memory(document);
        memory.remember("godot", {folder.path("game"), true});
        memory.agree("godot", folder.path("game"));
        QVERIFY(!document.isModified());
        document.reset(openContents(folder.writeInstance("b.toonmat", "builtin:ramp"), "builtin:cube"));
        QVERIFY(memory.destinations().empty());
        document.reset(openContents(material, "builtin:cube"));
        QVERIFY((memory.destinations() == ExportDestinations{{"godot", {folder.path("game"), true}}}));
    }

    void anAgreementIsForOneFileOneTargetAndOnePlace() {
        const Folder folder;
        const Folder first;
        const Folder second;
        QVERIFY(QFile::link(first.path(), folder.path("link")));
        Document document(openContents(writeLook(folder, "mine.toonlook"), {}));
        ExportMemory memory(document);
        memory.agree("godot", folder.path("link/hero"));
        QVERIFY(memory.isAgreed("godot", first.path("hero")) && !memory.isAgreed("unity", first.path("hero")));
        QVERIFY(QFile::remove(folder.path("link")) && QFile::link(second.path(), folder.path("link")));
        QVERIFY(!memory.isAgreed("godot", folder.path("link/hero")));
        document.reset(openContents(writeLook(folder, "theirs.toonlook"), {}));
        QVERIFY(!memory.isAgreed("godot", first.path("hero")));
    }

    void anUnknownTargetIsReportedAndKept() {
        const Folder folder;
        Document document(openContents(writeLook(folder, "a.toonlook", "'abacus': {'folder': 'x'}"), {}));
        VERIFY_CONTAINS(textOf(fileProblems(document.contents())), "abacus");
        document.save(document.path());
        QVERIFY(loadLook(document.path()).exports.contains("abacus"));
        VERIFY_CONTAINS(failureOf([&] { loadLook(writeLook(folder, "b.toonlook", "'godot': {'folder': ''}")); }),
                        "expected a folder");
    }

    void theLastOfAQuickSeriesIsWrittenBeforeTheQueueGoes() {
        const Folder folder;
        const QString material = folder.writeInstance("a.toonmat", "builtin:two-tone");
        Document document(openContents(material, "builtin:cube"));
        {
            ExportQueue queue;
            for (int i = 1; i <= 8; ++i) {
                edits::setPinOfSelection(document, {"shade", "softness"}, 0.1f * float(i));
                queue.submit(exportSourceOf(document), *findBy(exportTargets(), &ExportTarget::id, "godot"),
                             folder.path("out"));
            }
        }
        document.save(material);
        QCOMPARE(folder.read("out/a.tres"), bytesOf(planOf(material, "godot"), "a.tres"));
    }
};

TOON_SUITE(RememberedExportsTest)
#include "remembered_exports_test.moc"
