#include "core/assets/image_cache.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "core/document/files/autosave.h"
#include "core/document/files/recovery_files.h"
#include "core/document/files/reloading.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

using namespace toon;
using namespace toon::test;

namespace {

/// Everything below `folder`, hidden files included, by its path from there.
std::map<QString, QByteArray> filesIn(const QString& folder) {
    std::map<QString, QByteArray> files;
    for (QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entries.hasNext();)
        if (const QString path = entries.next(); !path.endsWith(".lock"))
            files[relativeReference(path, folder)] = readFile(path);
    return files;
}

void backdate(const QString& path, int seconds) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTime().addSecs(-seconds), QFile::FileModificationTime));
}

/// Stands for a stroke of the brush, which gives the map other bytes.
void paint(Document& document, const QByteArray& bytes) {
    edits::setPinOfSelection(document, {"base", "map"}, embeddedTexture(bytes, "painted", "png"));
}

QByteArray paintOf(const Document& document) {
    return readImageBytes(*document.resolved(document.currentMaterial())->parameter<TextureRef>("baseMap"));
}

/// Of two materials that share a ramp.
QString writeLook(const Folder& folder) {
    folder.writeSquares("look/a.gltf", "{'name': 'left'}, {'name': 'right'}");
    folder.write("look/shared.toonramp", serializeRamp({}));
    for (const char* name : {"look/left.toonmat", "look/right.toonmat"})
        folder.writeInstance(name, "builtin:ramp", "'ramp': 'shared.toonramp'");
    return folder.writeJson(
        "look/a.toonlook",
        "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'left': 'left.toonmat', 'right': 'right.toonmat'}}");
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void untitledWorkComesBackUnsaved() {
        const Folder folder;
        Document document(openContents("builtin:two-tone", "builtin:torus"));
        edits::addEffectToSelection(document, "emission");
        writeFiles(planRecovery(document.contents(), folder.path("kept")));

        const Document recovered(recoverContents(folder.path("kept")));
        QVERIFY(recovered.isModified() && recovered.path().isEmpty());
        QVERIFY(*recovered.material(recovered.currentMaterial()) == *document.material(document.currentMaterial()));
        QCOMPARE(recovered.model().source, "builtin:torus");
    }

    void aLookComesBackWithItsImagesLightsAndSharedRamps() {
        const Folder folder;
        const QByteArray png = readFile(folder.writeImage("red.png", Qt::red));
        Document document(openContents(
            folder.writeSquares(
                "a.gltf", "{'name': 'a'}, {'name': 'b', 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}",
                "'textures': [{'source': 0}], 'images': [{'uri': 'data:image/png;base64," + png.toBase64() + "'}], "),
            {}));
        const Ramp red{{{"red", {{0.0f, Color{{1, 0, 0}}}}}}};
        document.selectSlot(1);
        edits::applyTemplate(document, {1}, "builtin:ramp");
        edits::setPinOfSelection(document, {"shade", "ramp"},
                                 RampValue{{}, folder.write("shared.toonramp", serializeRamp({}))});
        edits::setRampOfSelection(document, {"shade", "ramp"}, red, {});
        edits::setLighting(document, Lighting().plain(), {});
        writeFiles(planRecovery(document.contents(), folder.path("kept")));

        Document recovered(recoverContents(folder.path("kept")));
        QDir(folder.path("kept")).removeRecursively();
        QVERIFY(!recovered.contents().isModified(recovered.state().slots[0]));
        recovered.save(folder.path("a.toonlook"));
        const Document reopened(openContents(folder.path("a.toonlook"), {}));
        QCOMPARE(readFile(reopened.resolved(reopened.state().slots[1])->parameter<TextureRef>("baseMap")->path), png);
        QVERIFY(loadRamp(folder.path("shared.toonramp")) == red);
        QVERIFY(reopened.state().lighting == Lighting().plain());
    }

    void aFileChangedSinceTheCrashIsNotOverwrittenUnasked() {
        const Folder folder;
        const QString path = folder.writeInstance("a.toonmat", "builtin:two-tone");
        Document document(openContents(path, "builtin:cube"));
        edits::setPinOfSelection(document, {"shade", "softness"}, 0.5f);
        writeFiles(planRecovery(document.contents(), folder.path("kept")));
        QVERIFY(clashingFiles(recoverContents(folder.path("kept"))).isEmpty());
        backdate(path, 60);
        QCOMPARE(clashingFiles(recoverContents(folder.path("kept"))), QStringList{path});
    }

    void aSaveThatIsCutShortIsFinishedByRecovering_data() {
        QTest::addColumn<int>("written");
        for (int written = 0; written <= 5; ++written) // An image, the ramp, two materials and the look.
            QTest::addRow("after %d files", written) << written;
    }

    void aSaveThatIsCutShortIsFinishedByRecovering() {
        QFETCH(int, written);
        const Folder folder;
        const QString look = writeLook(folder);
        std::map<QString, QByteArray> expected = filesIn(folder.path("look"));
        for (const auto& [name, bytes] : expected)
            backdate(folder.path("look/" + name), 60);
        Document document(openContents(look, {}));
        Autosave autosave(document, folder.path("recovery"));
        document.selectSlot(0, {1});
        paint(document, "stroke");
        edits::setRampOfSelection(document, {"shade", "ramp"}, {{{"red", {{0.0f, Color{{1, 0, 0}}}}}}}, {});
        edits::setLighting(document, Lighting().plain(), {});

        autosave.flush();
        FilePlan files = planSave(document.contents(), look, defaultMaterialFolder(look)).files;
        QCOMPARE(files.size(), 5);
        for (const PlannedFile& file : files)
            expected[relativeReference(file.path, folder.path("look"))] = file.bytes;
        files.resize(written);
        writeFiles(files);

        const QFileInfoList copies = QDir(folder.path("recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QCOMPARE(copies.size(), 1);
        Document recovered(recoverContents(copies.front().filePath()));
        QCOMPARE(clashingFiles(recovered.contents()), QStringList());
        recovered.save(look);
        QVERIFY(filesIn(folder.path("look")) == expected);
    }

    void whatAKilledSaveHadStagedGoesWithALaterOne() {
        const Folder folder;
        backdate(folder.write(".toonsmith-dead.part", "old"), 3600);
        folder.write(".toonsmith-living.part", "another program is about to rename this");
        backdate(folder.write(".download.part", "not ours"), 3600);
        writeFile(folder.path("a.txt"), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name),
                 QStringList({".download.part", ".toonsmith-living.part", "a.txt"}));
    }

    void onlyTheLatestPaintingIsKeptAside() {
        const Folder folder;
        const QString halfRemoved = folder.write("recovery/" + QString(32, 'a') + "/images/old.png", "no index");
        const QString strangers = folder.write("recovery/notes/mine.txt", "not ours");
        Document document(openContents("builtin:two-tone", "builtin:cube"));
        Autosave autosave(document, folder.path("recovery"));
        QVERIFY(!QFileInfo::exists(halfRemoved) && QFile::remove(strangers));
        for (const char* stroke : {"first", "second", "third"}) {
            paint(document, stroke);
            autosave.flush();
        }
        const auto kept = filesIn(folder.path("recovery"));
        QCOMPARE(kept.size(), 2);
        QCOMPARE(kept.begin()->second, "third");
    }

    void savingAMapAgainReplacesItsFileAndUndoBringsItBack() {
        const Folder folder;
        const auto maps = [&] {
            return membersOf<QByteArrayList>(filesIn(folder.path("look/a-materials/textures")),
                                             [](const auto& file) { return file.second; });
        };
        Document document(openContents(writeLook(folder), {}));
        for (const char* stroke : {"first", "second", "third"}) {
            paint(document, stroke);
            document.save(document.path());
            QCOMPARE(maps(), QByteArrayList{stroke});
        }
        document.undoStack().setIndex(1);
        QCOMPARE(paintOf(document), "first");
        document.save(document.path());
        QCOMPARE(maps(), QByteArrayList{"first"});
        QCOMPARE(paintOf(Document(openContents(document.path(), {}))), "first");
        document.undoStack().redo();
        QCOMPARE(paintOf(document), "second");
    }

    void anEarlierMapStaysWhileAnyoneMayWantIt_data() {
        QTest::addColumn<QString>("reason");
        for (const char* reason : {"another material", "retouched", "the look before Save As", "an earlier session"})
            QTest::newRow(reason) << reason;
    }

    void anEarlierMapStaysWhileAnyoneMayWantIt() {
        QFETCH(QString, reason);
        const Folder folder;
        const QString look = writeLook(folder);
        Document document(openContents(look, {}));
        paint(document, "first");
        document.save(look);
        const QString first = document.material(document.currentMaterial())->textures().at(0).path;
        if (reason == "another material")
            folder.writeInstance("look/a-materials/backup.toonmat", "builtin:ramp",
                                 "'baseMap': 'textures/" + fileNameOf(first).toUtf8() + "'");
        else if (reason == "retouched")
            writeFile(first, "by hand");
        else if (reason == "an earlier session")
            document.reset(openContents(look, {}));
        paint(document, "second");
        document.save(reason == "the look before Save As" ? folder.path("look/b.toonlook") : look);
        QVERIFY(QFileInfo::exists(first));
    }

    void theCopyLivesOnlyWhileThereIsUnsavedWork() {
        const Folder folder;
        const auto copies = [&] {
            return QDir(folder.path("recovery")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
        };
        Document document(openContents("builtin:two-tone", "builtin:cube"));
        const Autosave autosave(document, folder.path("recovery"));
        edits::setPinOfSelection(document, {"shade", "softness"}, 0.5f);
        QTRY_COMPARE(copies(), 1);

        // Another editor must not take a living one's work for a leftover.
        Document idle(openContents("builtin:ramp", "builtin:cube"));
        writeFiles(planRecovery(document.contents(), folder.path("recovery/dead")));
        Autosave other(idle, folder.path("recovery"));
        QCOMPARE(other.leftovers(), QStringList{folder.path("recovery/dead")});
        other.supersede(folder.path("recovery/dead"));
        document.save(folder.path("a.toonmat"));
        QTRY_COMPARE(copies(), 0);
    }
};

TOON_SUITE(RecoveryTest)
#include "recovery_test.moc"
