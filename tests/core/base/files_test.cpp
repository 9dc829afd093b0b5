#include "core/base/file_watcher.h"
#include "core/base/json.h"
#include "core/base/json_reader.h"
#include "core/base/paths.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>
#include <QStringEncoder>

using namespace toon;
using namespace toon::test;

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFailedWriteReplacesNothing() {
        const Folder folder;
        folder.write("first", "old");
        folder.write("blocker", "a file where a folder is needed");
        VERIFY_CONTAINS(failureOf([&] {
                            writeFiles({{folder.path("first"), "new"}, {folder.path("blocker/second"), "new"}});
                        }),
                        "second");
        QCOMPARE(folder.read("first"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
    }

    void aWriteKeepsLinksAndPermissionsAndLeavesNothingBehind() {
        const Folder folder;
        const QFile::Permissions ownersOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(folder.write("real", "old"), ownersOnly));
        QVERIFY(QFile::link(folder.path("real"), folder.path("link")));
        writeFile(folder.path("link"), "new");
        QCOMPARE(folder.read("real"), "new");
        QCOMPARE(QFile::permissions(folder.path("real")), ownersOnly);
        QVERIFY(!failureOf([&] { writeFiles({{folder.path("more"), "x"}, {folder.path("real/x"), "x"}}); }).isEmpty());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"link", "real"}));
    }

    void textReadsTheSameHoweverItWasSaved() {
        const Folder folder;
        const QString text = "{\"name\": \"髪\"}";
        QCOMPARE(readTextFile(folder.write("bom", "\xef\xbb\xbf" + text.toUtf8())), text);
        QCOMPARE(readTextFile(folder.write(
                     "utf16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text))),
                 text);
        VERIFY_CONTAINS(failureOf([&] { readTextFile(folder.write("latin1", "caf\xe9 noir")); }), "UTF-8");
    }

    void badJsonNamesItsLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("cut off") << "{\n\"a\": [1,\n"
                                 << "f.json:3: error: the JSON is cut off";
        QTest::newRow("empty") << ""
                               << "empty";
        QTest::newRow("trailing comma") << "{\n\"a\": 1,\n}"
                                        << "f.json:3: error: not valid JSON";
        QTest::newRow("twice") << "{\"a\": 1, \"a\": 2}"
                               << "\"a\" is given twice";
        QTest::newRow("deep") << QString(100000, '[') << "nested deeper";
        QTest::newRow("long") << '[' + QString("0,").repeated(1'000'000) + "0]"
                              << "limit of 1000000 items";
    }
    void badJsonNamesItsLineAndCause() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(failureOf([&] { JsonReader::parse(text, "f.json"); }), expected);
    }

    void jsonIsBuiltAsTheLibraryBuildsIt() {
        const char* text = R"({"z": [1, -2, 0.5, [], {}, [["髪"]]], "a": {"b": null, "a": true}, "": ""})";
        QVERIFY(JsonReader::parse(text, {}).json() == Json::parse(text));
    }

    void theLargestFloatReadsBack() {
        const float largest = std::numeric_limits<float>::max();
        QCOMPARE(JsonReader::parse(formatJson(toJson(largest)), {}).as<float>(), largest);
        VERIFY_CONTAINS(failureOf([] { JsonReader::parse("1e39", {}).as<float>(); }), "expected a number");
    }

    void aColourThatIsNoNumberStillHasAName() {
        QCOMPARE(Color{glm::vec3(std::nanf(""), INFINITY, -1.0f)}.hex(), "#00ff00");
    }

    void mergingKeepsTheOrderAndDropsRepeats() {
        const auto problem = [](const char* message) { return Diagnostic{Severity::Error, "f", message}; };
        Diagnostics all{problem("b")};
        merge(all, {problem("c"), problem("b"), problem("a"), problem("c")});
        QVERIFY(all == Diagnostics({problem("b"), problem("c"), problem("a")}));
    }

    void numbersAreWrittenShortest() {
        QCOMPARE(formatJson(Json{{"v", toJson(glm::vec4(0.1f, 2.0f, -0.003f, 1.0f / 3.0f))}}),
                 "{\n  \"v\": [0.1, 2, -0.003, 0.33333334]\n}\n");
    }

    void fileNamesAreLegalAndDistinct() {
        FileNamer names;
        QCOMPARE(names.claim("../a/b\n"), "__a_b_");
        QCOMPARE(names.claim("CON"), "_CON");
        QCOMPARE(names.claim("髪"), "髪");
        QCOMPARE(names.claim("Hair"), "Hair");
        QCOMPARE(names.claim("hair"), "hair-2");
        QCOMPARE(names.claim(""), "unnamed");
    }

    void theWatcherSeesEverySaveByRename() {
        const Folder folder;
        FileWatcher watcher;
        watcher.setPaths({folder.path("later/file")});
        QSignalSpy changes(&watcher, &FileWatcher::changed);
        for (int save = 0; save < 12; ++save) {
            changes.clear();
            folder.write("later/file", QByteArray::number(save % 10));
            QVERIFY(changes.wait());
            QCOMPARE(changes.last().front().value<QSet<QString>>(), QSet{folder.path("later/file")});
        }
    }
};

TOON_SUITE(FilesTest)
#include "files_test.moc"
