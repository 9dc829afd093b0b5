#include "core/base/paths.h"
#include "core/export/exporter.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

using namespace toon;
using namespace toon::test;

class ExporterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNodeThatAnEngineCannotCompileStopsItsExport() {
        const Folder folder;
        const QString material = folder.writeJson("m.toonmat", singleNodeMaterial("mine"));
        const auto refusers = [&](const QByteArray& expression) {
            folder.write("nodes/mine.glsl", constantNode("mine", expression));
            QStringList ids;
            for (const char* target : {"unity", "unreal", "godot", "gltf", "glsl"})
                if (reportOf(planOf(material, target)).contains(QRegularExpression("mine.glsl:\\d+: error")))
                    ids << target;
            return ids.join(' ');
        };
        QCOMPARE(refusers("splat3(0.5)"), "");
        QCOMPARE(refusers("splat3(misspelt)"), "unity unreal godot gltf glsl");
        // Neither is in the portable subset, which is all that the MToon fit can run.
        QCOMPARE(refusers("splat3(asinh(0.5))"), "unity unreal gltf");
        QCOMPARE(refusers("splat3(fma(0.5, 0.5, 0.5))"), "godot gltf glsl");
    }

    void aMaterialWithoutASlotIsNamed() {
        const Folder folder;
        folder.writeInstance("m.toonmat", "builtin:ramp");
        const QString look = folder.writeJson(
            "a.toonlook", "{'toonlook': 1, 'model': 'builtin:cube', 'materials': {'old': 'm.toonmat'}}");
        VERIFY_CONTAINS(reportOf(planOf(look, "glsl")), "no material slot \"old\"");
    }

    void aFileThatIsNoImageIsNotCarriedOff() {
        const Folder folder;
        const QString material = folder.writeInstance("m.toonmat", "builtin:mtoon", "'baseMap': 'secret.png'");
        // Not even where an image of its name has been checked before.
        folder.writeImage("secret.png", Qt::red);
        QCOMPARE(textOf(planOf(material, "godot").problems), "");
        folder.write("secret.png", "not an image");
        for (const char* target : {"unity", "unreal", "godot", "gltf", "glsl"})
            VERIFY_CONTAINS(reportOf(planOf(material, target)), "error: texture");
    }

    void aNodesLineEndsMakeNoDifference() {
        const Folder folder;
        const QString material = folder.writeJson("m.toonmat", singleNodeMaterial("mine"));
        const auto planWith = [&](const char* lineEnd, const QString& target) {
            folder.write("nodes/mine.glsl",
                         constantNode("mine", "splat3(level())", "float level() { // Half.\n return 0.5;\n}\n")
                             .replace('\n', lineEnd));
            return planOf(material, target);
        };
        for (const ExportTarget& target : exportTargets()) {
            const ExportPlan expected = planWith("\n", target.id);
            QVERIFY(!expected.files.empty());
            const ExportPlan plan = planWith("\r\n", target.id);
            for (const PlannedFile& file : expected.files)
                QVERIFY2(bytesOf(plan, file.path) == file.bytes, qPrintable(file.path));
        }
    }

    void norDoThoseOfAWindowsCheckout() {
        const Folder folder;
        for (const char* part : {"shaders", "resources/export", "resources/templates", "unreal/Toonsmith"}) {
            const QDir from(dataPath(part));
            for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString path = files.next();
                folder.write(QString("share/toonsmith/%1/%2").arg(part, from.relativeFilePath(path)),
                             readFile(path).replace("\r\n", "\n").replace('\n', "\r\n"));
            }
        }
        const QString own = QCoreApplication::applicationDirPath() + "/toonsmith-cli";
        const QString copy = folder.path("bin/toonsmith-cli");
        QVERIFY(QDir().mkpath(folderOf(copy)) && QFile::copy(own, copy));
        for (const ExportTarget& target : exportTargets()) {
            // It holds a digest of each file.
            const auto receiptBy = [&](const QString& program) {
                const Folder out;
                runProgram(program, {"export", "builtin:face", "--to", target.id, "-o", out.path()});
                return out.read(".toonexport");
            };
            QCOMPARE(receiptBy(copy), receiptBy(own));
        }
    }
};

TOON_SUITE(ExporterTest)
#include "exporter_test.moc"
