#include "core/document/edits/edits.h"
#include "core/material/ramps/ramp_file.h"
#include "tests/support/editor_driver.h"
#include "widgets/controls/number_field.h"
#include "widgets/ramp/picture_sampler.h"
#include "widgets/ramp/ramp_rows.h"
#include "widgets/ramp/ramp_strip.h"

#include <QLabel>
#include <QLineEdit>

using namespace toon;
using namespace toon::test;

class RampEditorTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    std::unique_ptr<Editor> m_editor;
    RampStrip* m_strip = nullptr;

    Ramp ramp() const { return m_editor->session().currentMaterial()->parameter<RampValue>("ramp")->ramp; }
    Gradient stops() const { return ramp().rows.front().warm; }
    int steps() const { return m_editor->document().undoStack().count(); }
    QPoint onBar(float position) const {
        return QPointF(m_strip->places().xOf(position), m_strip->places().bar().center().y()).toPoint();
    }

private Q_SLOTS:
    void init() {
        m_editor = std::make_unique<Editor>();
        m_editor->load(
            m_folder.writeInstance("a.toonmat", "builtin:ramp",
                                   "'ramp': {'rows': [{'warm': [{'position': 0, 'color': '#000000'}, "
                                   "{'position': 0.4, 'color': '#ff0000'}, {'position': 1, 'color': '#ffffff'}]}]}"));
        m_strip = m_editor->find<RampStrip>();
    }
    void cleanup() { m_editor.reset(); }

    void aClickAddsAStopInTheColourAlreadyThere() {
        QTest::mouseClick(m_strip, Qt::LeftButton, {}, onBar(0.1f));
        QCOMPARE(stops().size(), 4);
        QVERIFY(std::abs(stops()[1].position - 0.1f) < 0.003f);
        COMPARE_COLOR(QColor(stops()[1].color.hex()), "#400000", 2);
        QCOMPARE(m_strip->selection(), std::set{1});
    }

    void draggingAwayRemovesAndDraggingBackRestores() {
        const QPoint handle = stopHandle(*m_strip, 1);
        drag(m_strip, handle, {handle + QPoint(0, 120), handle});
        QCOMPARE(stops().size(), 3);
        QCOMPARE(steps(), 0);
        drag(m_strip, handle, {handle + QPoint(0, 120)});
        QCOMPARE(stops().size(), 2);
        QCOMPARE(steps(), 1);
    }

    void severalStopsMoveAndNudgeTogether() {
        QTest::mouseClick(m_strip, Qt::LeftButton, Qt::ShiftModifier, stopHandle(*m_strip, 1));
        QCOMPARE(m_strip->selection(), (std::set{0, 1}));
        QTest::keyClick(m_strip, Qt::Key_Right);
        QTest::keyClick(m_strip, Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(stops()[0].position, 0.011f);
        QCOMPARE(stops()[1].position, 0.411f);
        drag(m_strip, onBar(0.2f), {onBar(1.0f) + QPoint(6, 0)}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(m_strip->selection(), (std::set{1, 2}));
    }

    void aPositionCanBeTyped() {
        QTest::mouseClick(m_strip, Qt::LeftButton, {}, stopHandle(*m_strip, 1));
        type(m_editor->find<NumberField>("stopPosition"), "0,625");
        QCOMPARE(stops()[1].position, 0.625f);
    }

    void aMidpointCanBeDragged() {
        const QPoint handle = m_strip->places().midpoint(stops(), 1)->toPoint();
        drag(m_strip, handle, {QPoint(onBar(0.55f).x(), handle.y())});
        QCOMPARE(stops()[1].midpoint, 0.25f);
    }

    void stopsAreCopiedRemovedAndPasted() {
        const Gradient before = stops();
        QTest::mouseClick(m_strip, Qt::LeftButton, {}, stopHandle(*m_strip, 1));
        QTest::keySequence(m_strip, QKeySequence::Copy);
        QTest::keyClick(m_strip, Qt::Key_Delete);
        QCOMPARE(stops().size(), 2);
        QTest::keySequence(m_strip, QKeySequence::Paste);
        QVERIFY(stops() == before);
    }

    void zoomingKeepsThePositionUnderTheMouse() {
        const QPoint point = onBar(0.4f);
        scroll(m_strip, point, 5);
        QVERIFY(m_strip->places().to - m_strip->places().from < 0.5f);
        QVERIFY(std::abs(m_strip->places().positionAt(point.x()) - 0.4f) < 0.003f);
    }

    void theToolsActOnTheRamp() {
        m_editor->trigger("Distribute");
        QCOMPARE(stops()[1].position, 0.5f);
        m_editor->trigger("Flip");
        QCOMPARE(stops().front().color.hex(), "#ffffff");
        m_editor->trigger("Make 5 Bands");
        QCOMPARE(stops().size(), 5);
        QCOMPARE(steps(), 3);
    }

    void rowsAreAddedNamedAndGivenACoolVariant() {
        auto* rows = m_editor->find<RampRows>();
        m_editor->trigger("Add Row");
        QTest::keyClick(rows, Qt::Key_F2);
        QTest::keyClicks(rows->findChild<QLineEdit*>(), "Metal");
        QTest::keyClick(rows->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(ramp().rows.at(1).name, "Metal");

        QTest::mouseClick(rows, Qt::LeftButton, {}, rows->laneRect({0, true}).center());
        QVERIFY(ramp().rows[0].cool && !ramp().rows[1].cool);
        const QImage warm = m_editor->picture();
        type(m_editor->find<NumberField>("timeOfDay"), "0");
        QVERIFY(m_editor->picture() != warm);
    }

    void theRampExportsAsAPng() {
        chooseFileWhenAsked(m_folder.path("ramp.png"));
        m_editor->trigger("Export as PNG…");
        COMPARE_COLOR(QImage(m_folder.path("ramp.png")).pixelColor(102, 0), "#ff0000", 1);
    }

    void aLineOverAPictureBecomesStops() {
        QImage picture(200, 200, QImage::Format_RGBA8888);
        picture.fill(Qt::blue);
        for (int y = 100; y < 200; ++y)
            for (int x = 0; x < 200; ++x)
                picture.setPixelColor(x, y, Qt::yellow);
        PictureSampler sampler(picture);
        sampler.show();
        QVERIFY(QTest::qWaitForWindowExposed(&sampler));
        auto* canvas = sampler.findChild<QWidget*>("canvas");
        const QPoint middle = canvas->rect().center();
        drag(canvas, middle - QPoint(0, 150), {middle + QPoint(0, 50)});
        QCOMPARE(sampler.gradient().size(), 2);
        QCOMPARE(sampler.gradient()[1].color.hex(), "#ffff00");
        QVERIFY(std::abs(sampler.gradient()[1].position - 0.75f) < 0.03f);
    }

    void aNameBeingTypedStaysWithItsMaterial() {
        m_editor->load(m_folder.writeSquares("a.gltf", "{'name': 'a'}, {'name': 'b'}"));
        edits::applyTemplate(m_editor->document(), {0, 1}, "builtin:ramp");
        auto* rows = m_editor->find<RampRows>();
        QTest::keyClick(rows, Qt::Key_F2);
        QTest::keyClicks(rows->findChild<QLineEdit*>(), "Metal");
        QTest::mouseClick(&m_editor->viewport(), Qt::LeftButton, {}, m_editor->pointAt({0.65, 0.5}));
        QCOMPARE(m_editor->session().currentMaterialName(), "b");
        QCoreApplication::processEvents();
        QVERIFY(ramp().rows[0].name != "Metal");
        m_editor->document().selectSlot(0);
        QCOMPARE(ramp().rows[0].name, "Metal");
    }

    void theTimeOfDayShowsTheSunsUntilItIsSet() {
        m_editor->load("builtin:character-body");
        Lighting lighting;
        lighting.sun.place = {0.0f, 3.0f, 4.0f};
        edits::setLighting(m_editor->document(), lighting, "Move Light");
        auto* field = m_editor->find<NumberField>("timeOfDay");
        QCOMPARE(field->value(), 0.8f);
        const QImage bySun = m_editor->picture();

        type(field, "0");
        QVERIFY(m_editor->picture() != bySun);
        m_editor->undoAction()->trigger();
        QCOMPARE(field->value(), 0.8f);
    }

    void aRampThatIsSharedOrUnusedSaysSo() {
        m_folder.write("a.toonramp", serializeRamp(ramp()));
        m_editor->load(m_folder.writeInstance("b.toonmat", "builtin:character-body", "'rowRamp': 'a.toonramp'"));
        const auto* note = control<QLabel>(*m_editor, "Ramp Row Shade · Shared: a.toonramp");
        QVERIFY(note->width() > 40);
        edits::setPinOfSelection(m_editor->document(), {"shade", "warmMap"},
                                 TextureRef{m_folder.writeImage("warm.png", Qt::red)});
        VERIFY_CONTAINS(note->text(), "Unused");
    }
};

TOON_SUITE(RampEditorTest)
#include "ramp_editor_test.moc"
