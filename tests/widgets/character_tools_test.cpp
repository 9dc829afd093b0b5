#include "core/base/paths.h"
#include "core/document/edits/edits.h"
#include "tests/support/editor_driver.h"
#include "widgets/character/character_tools.h"
#include "widgets/character/sheet_dialog.h"
#include "widgets/messages/messages_panel.h"

#include <QComboBox>
#include <QPushButton>

using namespace toon;
using namespace toon::test;

class CharacterToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void setsUpInOneStepAndCorrectsARole() {
        constexpr int sleeves = 8;
        Editor editor;
        editor.load(dataPath("resources/samples/wren/wren.glb"));
        const Document& document = editor.document();
        const auto parentOf = [&](int slot) { return document.material(document.state().slots[slot])->parent; };
        press(editor, "Set Up Character");
        QTRY_COMPARE_WITH_TIMEOUT(parentOf(0), "builtin:face", 60000);
        QCOMPARE(editor.document().undoStack().count(), 1);

        editor.characterTools().rolesAction()->trigger();
        auto* role = control<QComboBox>(editor, "Role of Sleeves");
        QCOMPARE(role->currentText(), "Cloth");
        const Material* face = document.material(document.state().slots[0]);
        Q_EMIT role->activated(role->findText("Stockings"));
        QTRY_COMPARE_WITH_TIMEOUT(parentOf(sleeves), "builtin:stockings", 60000);
        QCOMPARE(document.material(document.state().slots[0]), face);
        editor.undoAction()->trigger();
        QCOMPARE(role->currentText(), "Cloth");

        edits::setPin(editor.document(), document.state().slots[0], {"face", "offset"}, 0.25f);
        const Material tuned = *document.material(document.state().slots[0]);
        for (const Role next : {Role::Eye, Role::Face}) {
            editor.characterTools().setUp({{0, next}});
            QTRY_COMPARE_WITH_TIMEOUT(parentOf(0), templateOf(next), 60000);
        }
        QVERIFY(*document.material(document.state().slots[0]) == tuned);
    }

    void aFindingIsFixedWithOneClick() {
        const Folder folder;
        folder.writeImage("paint.png", Qt::red);
        Editor editor;
        editor.load(folder.writeInstance("m.toonmat", "builtin:mtoon", "'baseMap': 'paint.png'"));
        editor.reveal("messages");
        auto* messages = editor.find<MessagesPanel>();
        QTRY_COMPARE_WITH_TIMEOUT(messages->topLevelItemCount(), 1, 60000);
        messages->findChild<QPushButton*>()->click();
        QCOMPARE(editor.session().currentMaterial()->parameter<TextureRef>("shadeMap")->path, folder.path("paint.png"));
        QCOMPARE(messages->topLevelItemCount(), 0);
    }

    void savesAContactSheet() {
        const Folder folder;
        Editor editor;
        editor.load("builtin:two-tone");
        editor.trigger("Contact &Sheet…");
        control<QComboBox>(editor, "Down")->setCurrentText("One row");
        const auto* dialog = editor.find<SheetDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog->sheet().isNull(), 60000);
        const QSize size = dialog->sheet().size();
        QVERIFY(size.width() > 3 * size.height());
        chooseFileWhenAsked(folder.path("sheet.png"));
        control<QPushButton>(editor, "Save…")->click();
        QTRY_COMPARE(QImage(folder.path("sheet.png")).size(), size);
    }

    void bakingIntoTheModelNamesAMaterialThatCannotBeRead() {
        const Folder folder;
        folder.writeSquares("a.gltf", "{'name': 'a'}");
        folder.write("a.toonmat", "{");
        Editor editor;
        editor.load(
            folder.writeJson("a.toonlook", "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'a': 'a.toonmat'}}"));
        chooseFileWhenAsked(folder.path("outlined.glb"));
        editor.trigger("To Vertex Colours, in a Copy of the Model…");
        VERIFY_CONTAINS(editor.find<QMessageBox>()->text(), "a.toonmat");
    }
};

TOON_SUITE(CharacterToolsTest)
#include "character_tools_test.moc"
