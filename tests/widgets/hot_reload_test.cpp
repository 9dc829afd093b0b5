#include "core/material/ramps/ramp_file.h"
#include "tests/support/editor_driver.h"
#include "widgets/messages/messages_panel.h"

using namespace toon;
using namespace toon::test;

namespace {

constexpr QPointF onTheBall(0.5, 0.35);
constexpr const char* productOfEverything =
    "{'toonmat': 1, 'nodes': [{'id': 'mine', 'type': 'mine'}, {'id': 'ramp', 'type': 'ramp', 'inputs': {'ramp': "
    "'shared.toonramp'}}, "
    "{'id': 'base', 'type': 'base-color', 'inputs': {'map': 'map.png', 'tint': '#ffffff'}}, "
    "{'id': 'a', 'type': 'multiply', 'inputs': {'a': {'link': 'mine.color'}, 'b': {'link': 'ramp.color'}}}, "
    "{'id': 'b', 'type': 'multiply', 'inputs': {'a': {'link': 'a.result'}, 'b': {'link': 'base.color'}}}, "
    "{'id': 'out', 'type': 'surface-output', 'inputs': {'surface': {'link': 'b.result'}}}]}";

} // namespace

class HotReloadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfFileReloadsOnEverySave_data() {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"nodes/mine.glsl", "nodes/shared.glsl", "map.png", "shared.toonramp", "parent.toonmat"})
            QTest::newRow(file) << file;
    }
    void everyKindOfFileReloadsOnEverySave() {
        QFETCH(QString, file);
        const Folder folder;
        const auto write = [&](const QString& name, const QColor& color) {
            const glm::dvec3 linear = linearOf(color);
            const QByteArray vector = QString::asprintf("vec3(%f, %f, %f)", linear.r, linear.g, linear.b).toUtf8();
            if (name == "nodes/mine.glsl")
                folder.write(name, constantNode("mine", vector + " * tint", "#include \"shared.glsl\""));
            else if (name == "nodes/shared.glsl")
                folder.write(name, "const vec3 tint = " + vector + ';');
            else if (name == "map.png")
                folder.writeImage(name, color);
            else if (name == "shared.toonramp")
                folder.write(name, serializeRamp({{{{}, {{0.0f, *Color::fromHex(color.name())}}}}}));
            else
                folder.writeJson(name, QByteArray(productOfEverything).replace("#ffffff", color.name().toUtf8()));
        };
        for (const char* name :
             {"nodes/mine.glsl", "nodes/shared.glsl", "map.png", "shared.toonramp", "parent.toonmat"})
            write(name, Qt::white);
        Editor editor;
        editor.load(folder.writeInstance("child.toonmat", "parent.toonmat"));
        COMPARE_COLOR(editor.colorAt(onTheBall), "#ffffff", 1);
        for (int save = 1; save <= 10; ++save) {
            const QColor color(20 * save, 100, 250 - 20 * save);
            write(file, color); // By rename, as all our writes are.
            QTRY_VERIFY(distance(editor.colorAt(onTheBall), color) <= 1);
        }
        QVERIFY(!editor.isWindowModified());
    }

    void aBrokenShaderKeepsThePictureUntilItIsMended_data() {
        QTest::addColumn<QByteArray>("broken");
        QTest::addColumn<QString>("line");
        QTest::newRow("for the driver") << constantNode("mine", "undeclared") << "6";
        QTest::newRow("for the subset") << constantNode("mine", "vec3(0.5)") << "6";
        QTest::newRow("in its header") << constantNode("mine", "splat3(0.5)").replace("\"id\":", "\"id\"") << "2";
    }
    void aBrokenShaderKeepsThePictureUntilItIsMended() {
        QFETCH(QByteArray, broken);
        QFETCH(QString, line);
        const Folder folder;
        folder.write("nodes/mine.glsl", constantNode("mine", "vec3(1.0, 0.0, 0.0)"));
        Editor editor;
        editor.load(folder.writeJson("a.toonmat", singleNodeMaterial("mine")));
        COMPARE_COLOR(editor.colorAt(onTheBall), "#ff0000", 1);

        auto* messages = editor.find<MessagesPanel>();
        folder.write("nodes/mine.glsl", broken);
        QTRY_VERIFY(messages->topLevelItemCount() > 0);
        QVERIFY(!messages->visibleRegion().isEmpty());
        QCOMPARE(messages->topLevelItem(0)->text(0), "mine.glsl");
        QCOMPARE(messages->topLevelItem(0)->text(1), line);
        COMPARE_COLOR(editor.colorAt(onTheBall), "#ff0000", 1);

        folder.write("nodes/mine.glsl", constantNode("mine", "vec3(0.0, 1.0, 0.0)"));
        QTRY_COMPARE(messages->topLevelItemCount(), 0);
        COMPARE_COLOR(editor.colorAt(onTheBall), "#00ff00", 1);
    }

    void aNodeFolderThatAppearsLaterIsFound() {
        const Folder folder;
        Editor editor;
        editor.load(folder.writeJson("a.toonmat", singleNodeMaterial("mine")));
        VERIFY_CONTAINS(textOf(editor.session().problems()), "unknown type");
        folder.write("nodes/mine.glsl", constantNode("mine", "vec3(0.0, 0.0, 1.0)"));
        QTRY_VERIFY(distance(editor.colorAt(onTheBall), Qt::blue) <= 1);
    }
};

TOON_SUITE(HotReloadTest)
#include "hot_reload_test.moc"
