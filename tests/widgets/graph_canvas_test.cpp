#include "core/material/material_file.h"
#include "tests/support/editor_driver.h"
#include "widgets/graph/add_node_popup.h"
#include "widgets/graph/graph_panel.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeWidget>

using namespace toon;
using namespace toon::test;

namespace {

constexpr const char* smallGraph =
    "{'toonmat': 1, 'nodes': [{'id': 'red', 'type': 'color', 'inputs': {'value': '#ff0000'}}, {'id': 'uv', 'type': "
    "'uv', 'position': [0, 140]}, "
    "{'id': 'sum', 'type': 'add', 'position': [300, 0], 'inputs': {'a': {'link': 'red.result'}, 'b': '#0000ff'}}, "
    "{'id': 'out', 'type': 'surface-output', 'position': [600, 0], 'inputs': {'surface': {'link': 'sum.result'}}}]}";

} // namespace

class GraphCanvasTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<Editor> m_editor;
    GraphCanvas* m_canvas = nullptr;

    GraphEditor& editor() const { return m_editor->findChild<GraphPanel*>()->editor(); }
    Node node(const QString& id) const {
        return editor().material()->graph.find(id) ? *editor().material()->graph.find(id) : Node();
    }
    QColor ball() const { return m_editor->colorAt({0.5, 0.35}); }

    QPoint at(QPointF point) const {
        m_canvas->boxes();
        return m_canvas->view().map(point).toPoint();
    }

    QPoint pin(const QString& id, const QString& name, bool isOutput = false) const {
        const NodeBox* box = m_canvas->boxes().node(id);
        return at(PinRef{box, box->pin(name, isOutput)}.center());
    }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<Folder>();
        m_editor = std::make_unique<Editor>();
        m_editor->load(m_folder->writeJson("a.toonmat", smallGraph));
        m_editor->reveal("graph");
        m_canvas = m_editor->find<GraphCanvas>();
        m_canvas->setFocus();
        m_canvas->frame();
    }
    void cleanup() { m_editor.reset(); }

    void aWireIsDraggedOnAndOff() {
        drag(m_canvas, pin("red", "result", true), {pin("out", "surface")});
        COMPARE_COLOR(ball(), "#ff0000", 1);
        drag(m_canvas, pin("out", "surface"), {pin("sum", "b")});
        QVERIFY(!node("out").link("surface") && node("sum").link("b")->node == "red");
        QTest::mouseClick(m_canvas, Qt::LeftButton, Qt::AltModifier, pin("sum", "b"));
        QVERIFY(!node("sum").link("b"));
        QCOMPARE(m_editor->document().undoStack().count(), 3);
    }

    void aDoubleClickInTheOverviewZoomsInOnTheNode() {
        m_canvas->zoomBy(0.2, m_canvas->rect().center());
        const QPointF middle = m_canvas->boxes().node("sum")->rect.center();
        QTest::mouseClick(m_canvas, Qt::LeftButton, {}, at(middle));
        QTest::mouseDClick(m_canvas, Qt::LeftButton, {}, at(middle));
        QCOMPARE(m_canvas->view().m11(), 1.0);
        QVERIFY((at(middle) - m_canvas->rect().center()).manhattanLength() <= 2);
    }

    void switchingNodesOfAnInstanceBackLeavesItUnchanged() {
        m_editor->load(m_folder->writeInstance("b.toonmat", "builtin:ramp"));
        editor().selectAll();
        const int revision = m_editor->document().revision();
        QTest::keyClick(m_canvas, Qt::Key_M);
        QCOMPARE(m_editor->document().revision(), revision + 1);
        QVERIFY(editor().material()->isEnabled(node("outline")));
        QTest::keyClick(m_canvas, Qt::Key_M);
        QVERIFY(!m_editor->document().isModified());
    }

    void aRefusedLinkSaysWhy() {
        drag(m_canvas, pin("uv", "uv", true), {pin("out", "surface")});
        VERIFY_CONTAINS(m_canvas->refusal(), "too few components");
        drag(m_canvas, pin("sum", "result", true), {pin("red", "value")});
        VERIFY_CONTAINS(m_canvas->refusal(), "loop");
        drag(m_canvas, pin("sum", "result", true), {pin("uv", "uv", true)});
        VERIFY_CONTAINS(m_canvas->refusal(), "output to an input");
        QCOMPARE(m_editor->document().undoStack().count(), 0);
    }

    void aWireDroppedOnNothingOffersWhatFitsIt() {
        drag(m_canvas, pin("uv", "uv", true), {pin("uv", "uv", true) + QPoint(90, 0)});
        auto* popup = m_editor->find<AddNodePopup>();
        QVERIFY(popup->findChild<QTreeWidget*>()->findItems("Time", Qt::MatchExactly).isEmpty());
        QTest::keyClicks(popup->findChild<QLineEdit*>(), "textu");
        QTest::keyClick(popup->findChild<QLineEdit*>(), Qt::Key_Return);
        QCOMPARE(node("texture").link("uv")->node, "uv");
    }

    void aBoxSelectsAndADragMovesInOneStep() {
        drag(m_canvas, at({-20, -20}), {at({100, 200})});
        QCOMPARE(editor().selection(), (NodeIds{"red", "uv"}));
        drag(m_canvas, at({90, 20}), {at({140, 50})});
        QCOMPARE(node("red").position, glm::vec2(50, 30));
        QCOMPARE(node("uv").position, glm::vec2(50, 170));
        QCOMPARE(m_editor->document().undoStack().count(), 1);
    }

    void theViewPansAndZoomsAboutTheMouse() {
        const QPoint before = at({0, 0});
        drag(m_canvas, {5, 5}, {{45, 25}}, Qt::RightButton);
        QCOMPARE(at({0, 0}), before + QPoint(40, 20));
        const QPoint anchor = at({300, 0});
        scroll(m_canvas, anchor, -3);
        QVERIFY((at({300, 0}) - anchor).manhattanLength() <= 1 && at({0, 0}).x() > before.x() + 60);
    }

    void aRerouteChangesNothingButTheWire() {
        QTest::mouseDClick(m_canvas, Qt::LeftButton, {}, (pin("red", "result", true) + pin("sum", "a")) / 2);
        QCOMPARE(node("sum").link("a")->node, "reroute");
        COMPARE_COLOR(ball(), "#ff00ff", 1);
        editor().select({"reroute"});
        QTest::keyClick(m_canvas, Qt::Key_Delete);
        QCOMPARE(node("sum").link("a")->node, "red");
    }

    void aCommentCarriesItsNodes() {
        editor().select({"red"});
        typeWhenAsked("Paint");
        QTest::keyClick(m_canvas, Qt::Key_C);
        drag(m_canvas, at({50, -30}), {at({10, -30})});
        QCOMPARE(node("red").position, glm::vec2(-40, 0));
        QCOMPARE(node("uv").position, glm::vec2(0, 140));
        QVERIFY(m_editor->save());
        VERIFY_CONTAINS(m_folder->read("a.toonmat"), "\"comments\"");
    }

    void nodesArePastedIntoAnotherMaterialAndDuplicated() {
        editor().select({"red", "sum"});
        QTest::keySequence(m_canvas, QKeySequence::Copy);
        m_editor->load("builtin:two-tone");
        QTest::keySequence(m_canvas, QKeySequence::Paste);
        QCOMPARE(node("sum").link("a")->node, "red");
        QTest::keySequence(m_canvas, QKeySequence("Ctrl+D"));
        QCOMPARE(node("sum-2").link("a")->node, "red-2");
        QCOMPARE(textOf(m_editor->session().problems()), "");
    }

    void nodesAreAlignedAndTidied() {
        editor().select({"uv", "sum"});
        QTest::keySequence(m_canvas, QKeySequence("Shift+W"));
        QCOMPARE(node("uv").position.y, 0.0f);
        editor().select({});
        QTest::keyClick(m_canvas, Qt::Key_L);
        for (const NodeBox& a : m_canvas->boxes().nodes)
            for (const NodeBox& b : m_canvas->boxes().nodes)
                QVERIFY(&a == &b || !a.rect.intersects(b.rect));
        for (const Wire& wire : m_canvas->boxes().wires)
            QVERIFY(wire.from.center().x() < wire.to.center().x());
    }

    void anyPinIsPreviewedOnTheModelAndOnItsNode() {
        QTest::mouseClick(m_canvas, Qt::LeftButton, {}, at({90, 20}));
        QTest::keyClick(m_canvas, Qt::Key_P);
        COMPARE_COLOR(ball(), "#ff0000", 1);
        QTest::keyClick(m_canvas, Qt::Key_P);
        COMPARE_COLOR(ball(), "#ff00ff", 1);
        const auto thumbnail = [this](const char* id) {
            return m_canvas->grab().toImage().pixelColor(at(m_canvas->boxes().node(id)->thumbnailRect().center()));
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            distance(thumbnail("red"), Qt::red) <= 1 && distance(thumbnail("sum"), Qt::magenta) <= 1, 30000);
    }

    void aPinIsPromotedToAParameter() {
        QTest::mouseClick(m_canvas, Qt::RightButton, {}, pin("red", "value"));
        typeWhenAsked("paint");
        m_editor->trigger("Promote to Parameter…");
        QTRY_COMPARE(editor().material()->parameter<Color>("paint").value_or(Color()).hex(), "#ff0000");
    }

    void aGroupIsReusableAndLooksTheSame() {
        editor().select({"red", "sum"});
        chooseFileWhenAsked(m_folder->path("nodes/magenta.toongroup"));
        QTest::keySequence(m_canvas, QKeySequence("Ctrl+G"));
        QCOMPARE(node("out").link("surface")->node, "magenta");
        COMPARE_COLOR(ball(), "#ff00ff", 1);
        editor().ungroupSelection();
        QCOMPARE(editor().material()->graph.nodes.size(), 4);
        COMPARE_COLOR(ball(), "#ff00ff", 1);

        m_editor->load(m_folder->writeJson("b.toonmat", singleNodeMaterial("magenta", "result")));
        COMPARE_COLOR(ball(), "#ff00ff", 1);
    }

    void customCodeIsEditedLiveAndItsErrorsAreShown() {
        chooseFileWhenAsked(m_folder->path("nodes/mine.glsl"));
        m_editor->trigger("Custom Code…");
        editor().plug({"mine", "color"}, PinAddress{"out", "surface"});
        auto* code = m_editor->find<QPlainTextEdit>();
        const auto replace = [code](const QString& from, const QString& to) {
            code->moveCursor(QTextCursor::Start);
            QVERIFY(code->find(from));
            QTest::keyClicks(code, to);
        };
        replace("return surface * mix(1.0, 0.5 + 0.5 * meshNormal.y, amount)", "return vec3(0.0, 1.0, 0.0)");
        QTRY_VERIFY(distance(ball(), Qt::green) <= 1);
        replace("vec3(0.0, 1.0, 0.0)", "nothing");
        QTRY_VERIFY(textOf(m_editor->session().problemsOf(*editor().material(), node("mine"))).contains("nothing"));
        COMPARE_COLOR(ball(), Qt::green, 1);
    }

    void noNodesOverlapInATemplate() {
        for (const QString& reference : builtinTemplates()) {
            const CanvasLayout layout(resolveFile(reference));
            for (const NodeBox& box : layout.nodes) {
                const QByteArray where = (reference + ": " + box.id).toUtf8();
                for (const NodeBox& other : layout.nodes)
                    QVERIFY2(&other == &box || !other.rect.intersects(box.rect), where);
            }
        }
    }

    void anotherFilesGraphIsNotChangedByAccident() {
        m_editor->load(m_folder->writeInstance("child.toonmat", "a.toonmat"));
        drag(m_canvas, at({90, 20}), {at({140, 50})});
        QVERIFY(!m_editor->isWindowModified());
        m_editor->trigger("Make Own Copy");
        drag(m_canvas, at({90, 20}), {at({140, 50})});
        QCOMPARE(node("red").position, glm::vec2(50, 30));
    }

    void aCancelledDialogLeavesAnInstanceAsItIs() {
        m_editor->load(m_folder->writeInstance("child.toonmat", "a.toonmat"));
        m_editor->resize(1600, 900);
        QTRY_VERIFY(control<QLabel>(*m_editor, "This graph belongs to a.toonmat")->width() > 40);
        cancelWhenAsked();
        m_editor->trigger("Custom Code…");
        QVERIFY(!m_editor->isWindowModified());
    }

    void aSecondButtonPutsADraggedNodeBack() {
        const QRectF before = m_canvas->boxes().node("red")->rect;
        const QPoint away = at({140, 50});
        QTest::mousePress(m_canvas, Qt::LeftButton, {}, at({90, 20}));
        QTest::mouseMove(m_canvas, away);
        QVERIFY(m_canvas->boxes().node("red")->rect != before);
        QTest::mouseClick(m_canvas, Qt::RightButton, {}, away);
        QTest::mouseRelease(m_canvas, Qt::LeftButton, {}, away);
        QCOMPARE(m_canvas->boxes().node("red")->rect, before);
        QVERIFY(!m_editor->isWindowModified() && !QApplication::activePopupWidget());
    }
};

TOON_SUITE(GraphCanvasTest)
#include "graph_canvas_test.moc"
