#include "core/base/lookup.h"
#include "core/material/material_file.h"
#include "tests/support/editor_driver.h"
#include "widgets/controls/color_plane.h"
#include "widgets/controls/eyedropper.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/swatch.h"
#include "widgets/controls/switch.h"
#include "widgets/inspector/details_panel.h"
#include "widgets/inspector/node_card.h"
#include "widgets/inspector/pin_row.h"
#include "widgets/slots/slots_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

using namespace toon;
using namespace toon::test;

class DetailsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    std::shared_ptr<const ResolvedMaterial> material() const { return m_editor->session().currentMaterial(); }

    template <typename T>
    T* inRow(const char* pin, const QString& name = {}) const {
        return m_editor->find<QWidget>(pin)->findChild<T*>(name);
    }

    NodeCard* card(const QString& node) const {
        const auto cards = m_editor->find<DetailsPanel>()->findChildren<NodeCard*>();
        const auto found = std::ranges::find(cards, node, &NodeCard::nodeId);
        return found == cards.end() ? nullptr : *found;
    }

    /// An entry of Add Effect, or null.
    QAction* offer(const NodeDefinition& node) const {
        QMenu* menu = m_editor->find<QPushButton>("addEffect")->menu();
        Q_EMIT menu->aboutToShow();
        for (const QMenu* submenu : menu->findChildren<QMenu*>())
            for (QAction* action : submenu->actions())
                if (submenu->title() == node.category && action->text() == node.title)
                    return action;
        return nullptr;
    }

private Q_SLOTS:
    void init() {
        m_editor = std::make_unique<Editor>();
        m_editor->load("builtin:two-tone");
    }
    void cleanup() { m_editor.reset(); }

    void aNumberScrubsInOneStepAndResets() {
        auto* field = inRow<NumberField>("shade.softness");
        drag(field, {10, 10}, {{10 + field->width() / 2, 10}});
        QVERIFY(std::abs(*material()->parameter<float>("softness") - 0.5f) < 0.02f);
        QCOMPARE(m_editor->document().undoStack().count(), 1);
        QVERIFY(inRow<QCheckBox>("shade.softness")->isChecked());

        QTest::mouseClick(inRow<QToolButton>("shade.softness", "reset"), Qt::LeftButton);
        QCOMPARE(field->value(), 0.0f);
        QVERIFY(!inRow<QCheckBox>("shade.softness")->isChecked());
    }

    void aTypedNumberIsHeldWithinItsLimits() {
        type(inRow<NumberField>("shade.softness"), "7");
        QCOMPARE(material()->parameter<float>("softness"), 1.0f);
    }

    void aColourIsPickedInlineByHexEyeAndEyedropper() {
        QTest::mouseClick(inRow<Swatch>("shade.litColor"), Qt::LeftButton);
        auto* hex = inRow<QLineEdit>("shade.litColor", "hex");
        hex->selectAll();
        QTest::keyClicks(hex, "E08040");
        QTest::keyClick(hex, Qt::Key_Return);
        COMPARE_COLOR(m_editor->colorAt({0.55, 0.35}), "#e08040", 1);

        drag(inRow<ColorPlane>("shade.litColor"), {20, 20}, {{-20, -20}});
        QCOMPARE(material()->parameter<Color>("litColor")->hex(), "#ffffff");

        auto* eyedropper = inRow<Eyedropper>("shade.litColor");
        QTest::mouseClick(eyedropper, Qt::LeftButton);
        QTest::mouseClick(eyedropper, Qt::LeftButton, {},
                          eyedropper->mapFromGlobal(m_editor->viewport().mapToGlobal(QPoint(5, 5))));
        COMPARE_COLOR(QColor(material()->parameter<Color>("litColor")->hex()), Lighting().background.hex(), 1);
    }

    void aTextureIsChosenWithItsChannel() {
        const Folder folder;
        chooseFileWhenAsked(folder.writeImage("map.png", QColor(200, 100, 0)));
        QTest::mouseClick(inRow<QPushButton>("base.map"), Qt::LeftButton);
        COMPARE_COLOR(m_editor->colorAt({0.55, 0.35}), "#c86400", 1);
        QTest::mouseClick(inRow<QToolButton>("base.map", "more"), Qt::LeftButton);
        for (int i = 0; i < 2; ++i)
            QTest::keyClick(inRow<QComboBox>("base.map"), Qt::Key_Down);
        COMPARE_COLOR(m_editor->colorAt({0.55, 0.35}), "#646464", 1);
    }

    void effectsAreAddedBypassedAndRemoved() {
        const QImage plain = m_editor->picture();
        offer(*material()->library->find("emission"))->trigger();
        QVERIFY(m_editor->picture() != plain);
        QTest::mouseClick(m_editor->find<Switch>("emission.enabled"), Qt::LeftButton);
        QCOMPARE(m_editor->picture(), plain);
        QTest::mouseClick(m_editor->find<Switch>("emission.enabled")
                              ->parentWidget()
                              ->findChild<QToolButton*>("remove", Qt::FindDirectChildrenOnly),
                          Qt::LeftButton);
        QVERIFY(!material()->graph.find("emission"));
    }

    void everyTechniqueIsOfferedUnderItsCategoryAndGetsACard() {
        const QStringList wiredByHand{"Input", "Maths",   "Inspection", "Output",
                                      "MToon", "texture", "ramp",       "sum-lights"};
        m_editor->hide(); // Drawing each of them is the renderer's tests' job.
        const auto library = material()->library;
        for (const auto& [id, node] : library->nodes) {
            if (wiredByHand.contains(node->category) || wiredByHand.contains(id))
                continue;
            QAction* action = offer(*node);
            QVERIFY2(action, qPrintable(id));
            VERIFY_CONTAINS(action->toolTip(), node->help.toHtmlEscaped());
            action->trigger();
            const auto edited = material();
            const Node* added = findBy(edited->graph.nodes, &Node::type, id);
            QVERIFY2(added && edited->isEnabled(*added) && card(added->id), qPrintable(id));
            QCOMPARE(textOf(edited->problems), "");
            m_editor->document().undoStack().setIndex(0);
        }
    }

    void theColourAndTheShadingCannotBeRemoved() {
        const auto isRemovable = [this](const QString& node) {
            return card(node)->findChild<QToolButton*>("remove", Qt::FindDirectChildrenOnly)->isVisible();
        };
        QVERIFY(!isRemovable("base") && !isRemovable("shade") && !isRemovable("output"));
        QVERIFY(isRemovable("rim") && isRemovable("normal"));
    }

    void aRowShowsOnlyWhileItIsUsed() {
        QTest::mouseClick(m_editor->find<Switch>("outline.enabled"), Qt::LeftButton);
        QVERIFY(!m_editor->find<QWidget>("outline.tint")->isVisible());
        QTest::mouseClick(inRow<Switch>("outline.tinted"), Qt::LeftButton);
        QVERIFY(m_editor->find<QWidget>("outline.tint")->isVisible());
        m_editor->undoAction()->trigger();
        QVERIFY(!m_editor->find<QWidget>("outline.tint")->isVisible());
    }

    void aLongChainStartsFolded() {
        m_editor->load("builtin:hair");
        QVERIFY(card("base")->findChild<PinRow*>() && card("shade")->findChild<PinRow*>());
        QVERIFY(!card("ring")->findChild<PinRow*>() && !card("outline")->findChild<PinRow*>());
    }

    void theTemplateBoxOffersEveryTemplateAndSkipsItsHeadings() {
        auto* box = m_editor->find<QComboBox>("template");
        QCOMPARE(box->currentText(), "Two tone");
        for (const QString& reference : builtinTemplates())
            QVERIFY2(box->findData(reference) > 0, qPrintable(reference));
        box->setCurrentIndex(box->findData("builtin:smooth"));
        QTest::keyClick(box, Qt::Key_Down);
        QCOMPARE(m_editor->document().material(m_editor->document().currentMaterial())->parent,
                 "builtin:character-body");
    }

    void searchShowsOnlyWhatMatches() {
        QTest::keyClicks(m_editor->find<QLineEdit>("search"), "gloss");
        QTRY_VERIFY(m_editor->find<QWidget>("highlight.gloss")->isVisible());
        QVERIFY(!m_editor->find<QWidget>("highlight.threshold")->isVisible());
        QVERIFY(!m_editor->find<QWidget>("shade.softness")->isVisible());
    }

    void selectedMaterialsAreEditedTogether() {
        const Folder folder;
        m_editor->load(folder.writeSquares("a.gltf", "{'name': 'a'}, {'name': 'b'}, {'name': 'c'}"));
        auto* list = m_editor->find<SlotsPanel>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list->visualItemRect(list->item(2)).center());
        type(inRow<NumberField>("shade.toony"), "0.2");
        const Document& document = m_editor->document();
        for (int slot = 0; slot < 3; ++slot)
            QCOMPARE(document.resolved(document.state().slots[slot])->parameter<float>("shadingToony"),
                     slot == 1 ? 0.9f : 0.2f);
    }
};

TOON_SUITE(DetailsTest)
#include "details_test.moc"
