#include "core/document/exporting/export_memory.h"
#include "tests/support/command_line.h"

#include <QSettings>

using namespace toon;
using namespace toon::test;

class ExportCliTest : public QObject {
    Q_OBJECT

    static QString writeLook(const Folder& folder, const QString& name, const QByteArray& exports) {
        folder.writeSquares("art/model.gltf", "{'name': 'cloth'}");
        return folder.writeJson("art/" + name, "{'toonlook': 1, 'model': 'model.gltf', 'exports': {" + exports + "}}");
    }

private Q_SLOTS:
    void aBadInputDoesNotStopTheRest() {
        const Folder folder;
        const Finished run = cli({"export", "builtin:two-tone", folder.write("cut.toonmat", "{"), "builtin:ramp",
                                  "builtin:two-tone", "--to", "godot", "-o", folder.path("out")});
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.errors.count(": error: "), 1);
        VERIFY_CONTAINS(run.errors, "cut.toonmat");
        QVERIFY(QFile::exists(folder.path("out/two-tone.tres")) && QFile::exists(folder.path("out/ramp.tres")));
    }

    void twoInputsOfOneNameDoNotOverwriteEachOther() {
        const Folder folder;
        const QString first = folder.writeInstance("a/skin.toonmat", "builtin:two-tone", "'litColor': '#ff0000'");
        const QString second = folder.writeInstance("b/Skin.toonmat", "builtin:two-tone", "'litColor': '#00ff00'");
        const QString third = folder.writeInstance("c/skin.toonmat", "builtin:ramp");
        QCOMPARE(cli({"export", first, "--to", "gltf", "-o", folder.path("alone")}).exitCode, 0);
        const Finished run = cli({"export", first, second, third, "--to", "gltf", "-o", folder.path("out"), "--force"});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, second + ": error: would replace");
        VERIFY_CONTAINS(run.errors, third + ": error: would replace");
        QCOMPARE(QDir(folder.path("out")).entryList({"*.glb"}), QStringList{"skin.glb"});
        QCOMPARE(folder.read("out/skin.glb"), folder.read("alone/skin.glb"));
    }

    void aForeignFileIsReplacedOnlyByForce() {
        const Folder folder;
        folder.write("ramp.glb", "mine");
        const QStringList arguments{"export", "builtin:ramp", "--to", "gltf", "-o", folder.path()};
        QCOMPARE(cli(arguments).exitCode, 1);
        QCOMPARE(folder.read("ramp.glb"), "mine");
        QCOMPARE(cli(arguments + QStringList{"--force"}).exitCode, 0);
        QVERIFY(folder.read("ramp.glb").startsWith("glTF"));
    }

    void notEvenForceReplacesWhatIsBeingExported() {
        const Folder folder;
        QCOMPARE(cli({"export", folder.writeInstance("hero.toonmat", "builtin:mtoon"), "--to", "gltf", "-o",
                      folder.path("art")})
                     .exitCode,
                 0);
        const QByteArray model = folder.read("art/hero.glb");
        const QString look = folder.writeJson(
            "art/hero.toonlook", "{'toonlook': 1, 'model': 'hero.glb', 'materials': {'hero': 'builtin:ramp'}}");
        const QString namesake = folder.writeInstance("other/hero.toonmat", "builtin:ramp");
        QVERIFY(QFile::link(folder.path("art"), folder.path("link")));
        for (const QStringList& arguments : {QStringList{look, "-o", folder.path("art")},
                                             {look, "-o", folder.path("link")},
                                             {namesake, look, "-o", folder.path("art")}}) {
            const Finished run = cli(QStringList{"export", "--to", "gltf", "--force"} + arguments);
            QCOMPARE(run.exitCode, 1);
            VERIFY_CONTAINS(run.errors, "is made from this file");
            QCOMPARE(folder.read("art/hero.glb"), model);
        }
    }

    void rememberedFoldersAreWrittenOnlyWithinWhatIsAllowed() {
        const Folder folder;
        const QString look = writeLook(folder, "hero.toonlook",
                                       "'gltf': {'folder': '../game/web'}, 'godot': {'folder': '../game-of-theirs'}");
        const Finished unasked = cli({"export", look, "--force"}, {"XDG_CONFIG_HOME=" + folder.path("settings")});
        QCOMPARE(unasked.exitCode, 1);
        VERIFY_CONTAINS(unasked.errors, "--within");
        QCOMPARE(QDir(folder.path()).entryList({"game*"}), QStringList());

        QCOMPARE(cli({"export", look, "--within", folder.path("game")}).exitCode, 1);
        QVERIFY(QFile::exists(folder.path("game/web/hero.glb")) && !QFile::exists(folder.path("game-of-theirs")));
        QCOMPARE(cli({"export", look, "--to", "gltf", "--within", folder.path()}).exitCode, 0);
        QVERIFY(!QFile::exists(folder.path("game-of-theirs")));
    }

    void aLinkDoesNotLeadOutOfWhatIsAllowed() {
        const Folder folder;
        const Folder elsewhere;
        const QString look =
            writeLook(folder, "hero.toonlook", "'gltf': {'folder': '.'}, 'godot': {'folder': 'link/deep'}");
        QVERIFY(QFile::link(elsewhere.path(), folder.path("art/link")));
        QVERIFY(QFile::link(elsewhere.path("planted"), folder.path("art/hero.glb")));
        const Finished run = cli({"export", look, "--within", folder.path()});
        QCOMPARE(run.errors.count(": error: "), 2);
        QVERIFY(QDir(elsewhere.path()).isEmpty());
    }

    void aFolderAgreedToInTheEditorNeedsNoOption() {
#ifndef Q_OS_LINUX
        QSKIP("the settings cannot be moved to a folder of the test's");
#endif
        const Folder folder;
        const QString look = writeLook(folder, "hero.toonlook", "'gltf': {'folder': '../game'}");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path("settings"));
        QCoreApplication::setOrganizationName("Toonsmith");
        QCoreApplication::setApplicationName("Toonsmith");
        Document document(openContents(look, {}));
        ExportMemory(document).agree("gltf", folder.path("game"));
        QCOMPARE(cli({"export", look}, {"XDG_CONFIG_HOME=" + folder.path("settings")}).exitCode, 0);
        QVERIFY(folder.read("game/hero.glb").startsWith("glTF"));
    }

    void onlyALookCanGoWithoutATargetAndAFolder() {
        const Folder folder;
        const QString look = writeLook(folder, "hero.toonlook", {});
        QCOMPARE(cli({"export", "builtin:ramp"}).exitCode, 2);
        QCOMPARE(cli({"export", "builtin:ramp", "--to", "godot"}).exitCode, 2);
        QCOMPARE(cli({"export", look, "-o", folder.path("out")}).exitCode, 2);
        const Finished run = cli({"export", look});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, "remembers no export target");
    }
};

TOON_SUITE(ExportCliTest)
#include "export_cli_test.moc"
