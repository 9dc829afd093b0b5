#include "core/document/edits/model_edits.h"
#include "tests/support/editor_driver.h"
#include "tests/support/model_fixtures.h"
#include "widgets/controls/number_field.h"
#include "widgets/viewport/head_gizmo.h"

#include <QComboBox>

using namespace toon;
using namespace toon::test;
using Handle = HeadGizmo::Handle;

class HeadEditingTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    std::unique_ptr<Editor> m_editor;

    Document& document() const { return m_editor->document(); }
    HeadFrame head() const { return m_editor->session().scene().restHead(); }

    void show(const QString& model) {
        m_editor->load(model);
        m_editor->reveal("model");
        type(control<NumberField>(*m_editor, "Head: Radius (m)"), "0.15");
        document().undoStack().clear();
    }

    QPoint placeOf(Handle handle) const {
        m_editor->picture();
        return m_editor->find<HeadGizmo>()->placeOf(handle).value_or(QPointF()).toPoint();
    }

    void pull(Handle handle, QPoint by) {
        // Beside the forward axis, which points at the eye.
        const QPoint from = placeOf(handle) + QPoint(handle == Handle::Center ? 11 : 0, 0);
        drag(&m_editor->viewport(), from, {from + by / 2, from + by});
    }

private Q_SLOTS:
    void init() { m_editor = std::make_unique<Editor>(); }
    void cleanup() { m_editor.reset(); }

    void handlesMoveSizeAndTurnTheHeadOfAModelWithNoBones() {
        show(m_folder.writeSquares("a.gltf", "{'name': 'a'}"));
        const Camera camera = document().camera();
        const QPoint start = placeOf(Handle::Center);
        pull(Handle::Center, {40, -30});
        QVERIFY((placeOf(Handle::Center) - start - QPoint(40, -30)).manhattanLength() <= 2);
        QVERIFY(head().center.x > 0.0f && head().center.y > 0.0f);

        pull(Handle::Rim, (placeOf(Handle::Rim) - placeOf(Handle::Center)) / 2);
        QVERIFY(std::abs(head().radius - 0.225f) < 0.01f);

        const QPoint tip = placeOf(Handle::Forward);
        pull(Handle::Forward, {50, 0});
        QVERIFY((placeOf(Handle::Forward) - tip - QPoint(50, 0)).manhattanLength() <= 3);
        QVERIFY(head().forward.x > 0.1f && head().up.y > 0.99f);
        QVERIFY(control<NumberField>(*m_editor, "Head: Turn")->value() > 5.0f);

        QCOMPARE(document().undoStack().count(), 3);
        QVERIFY(document().camera() == camera);
        press(*m_editor, "Find the head automatically");
        QVERIFY(!document().state().head);
    }

    void theHandlesShowOnlyWithTheirPanel() {
        show(m_folder.writeSquares("a.gltf", "{'name': 'a'}"));
        m_editor->picture();
        const auto* gizmo = m_editor->find<HeadGizmo>();
        QVERIFY(gizmo->isVisible());
        press(*m_editor, "Head: Show handles");
        QVERIFY(!gizmo->isVisible());
        press(*m_editor, "Head: Show handles");
        m_editor->reveal("details");
        QTRY_VERIFY(!gizmo->isVisible());
    }

    void aChosenBoneCarriesTheHeadWhichIsStillDraggedOnScreen() {
        show(armSketch().write(m_folder));
        auto* bones = control<QComboBox>(*m_editor, "Head: Bone");
        QCOMPARE(bones->currentText(), "None");
        for (int i = 0; i < 2; ++i)
            QTest::keyClick(bones, Qt::Key_Down);
        QCOMPARE(head().bone, "elbow");
        COMPARE_NEAR(head().center, glm::vec3(0, 1.5f, 0), 1e-4f);

        edits::turnBone(document(), "elbow", {0, 0, 90});
        COMPARE_NEAR(m_editor->viewport().scene().head.center, glm::vec3(-0.5f, 1, 0), 1e-4f);
        const QPoint start = placeOf(Handle::Center);
        pull(Handle::Center, {0, -30});
        QVERIFY((placeOf(Handle::Center) - start - QPoint(0, -30)).manhattanLength() <= 2);

        QTest::keyClick(bones, Qt::Key_Home);
        QVERIFY(!document().state().head);
    }

    void aHeadSetByHandFollowsThePlacement() {
        show(m_folder.writeSquares("a.gltf", "{'name': 'a'}"));
        type(control<NumberField>(*m_editor, "Head: Centre Y"), "0.3");
        type(control<NumberField>(*m_editor, "Head: Turn"), "90");
        COMPARE_NEAR(head().forward, glm::vec3(1, 0, 0), 1e-4f);
        edits::setPlacement(document(), {Axis::MinusY, Axis::PlusZ, 2.0f});
        COMPARE_NEAR(head().center, glm::vec3(0, -0.6f, 0), 1e-4f);
        COMPARE_NEAR(head().forward, glm::vec3(-1, 0, 0), 1e-4f);
        QCOMPARE(head().radius, 0.3f);
    }
};

TOON_SUITE(HeadEditingTest)
#include "head_editing_test.moc"
