#include "core/document/autosave.h"
#include "core/document/edits.h"
#include "core/document/recovery_files.h"
#include "core/document/reloading.h"
#include "core/material/ramp_file.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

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
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        QCOMPARE(clashingFiles(recoverContents(folder.path("kept"))), QStringList{path});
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
