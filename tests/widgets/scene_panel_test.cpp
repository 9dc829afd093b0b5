#include "tests/support/editor_driver.h"
#include "tests/support/model_fixtures.h"
#include "widgets/controls/number_field.h"

#include <QComboBox>
#include <QUndoView>

using namespace toon;
using namespace toon::test;

class ScenePanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    const Lighting& lighting() const { return m_editor->document().state().lighting; }
    NumberField* number(const QString& name) const { return control<NumberField>(*m_editor, name); }
    bool isShown(const QString& name) const { return findControl<QWidget>(*m_editor, name) != nullptr; }

private Q_SLOTS:
    void init() {
        m_editor = std::make_unique<Editor>();
        m_editor->load("builtin:two-tone");
        m_editor->reveal("scene");
    }
    void cleanup() { m_editor.reset(); }

    void lightsReachThePictureAndTheHistory() {
        type(number("Sun: Strength"), "0.25");
        COMPARE_COLOR(m_editor->colorAt({0.52, 0.3}), encodeSrgb(glm::dvec3(0.25)), 1);
        m_editor->trigger("Point Light");
        QVERIFY(m_editor->colorAt({0.52, 0.3}).blue() > encodeSrgb(glm::dvec3(0.25)).blue() + 5);

        auto* history = m_editor->find<QUndoView>();
        m_editor->reveal("history");
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(0, 0)).center());
        COMPARE_COLOR(m_editor->colorAt({0.52, 0.3}), "#ffffff", 1);
    }

    void aSpotLightKeepsItsAimAndItsAnglesInOrder() {
        m_editor->trigger("Spot Light");
        type(number("Spot Light: Aim Height"), "0");
        type(number("Spot Light: Aim Around"), "90");
        type(number("Spot Light: Inner angle"), "45");
        type(number("Spot Light: Strength"), "2");
        type(number("Spot Light: Position Y"), "1.5");
        const Light spot = lighting().extraLights.at(0);
        COMPARE_NEAR(spot.aim, glm::vec3(1, 0, 0), 1e-4f);
        QCOMPARE(spot.place.y, 1.5f);
        QCOMPARE(spot.innerAngle, 45.0f);
        QCOMPARE(spot.outerAngle, 45.0f);

        press(*m_editor, "Remove this light");
        QVERIFY(lighting().extraLights.empty() && !isShown("Spot Light: Strength"));
    }

    void shadowSoftnessIsOfferedWithShadows() {
        type(number("Sun: Softness (cm)"), "2");
        QCOMPARE(lighting().shadowBlur, 0.02f);
        press(*m_editor, "Sun: Cast shadows");
        QVERIFY(!lighting().castsShadows && !isShown("Sun: Softness (cm)"));
    }

    void aPanoramaTakesThePlaceOfTheColours() {
        const Folder folder;
        press(*m_editor, "Surroundings: Own horizon");
        QVERIFY(lighting().horizon && isShown("Surroundings: Horizon light"));
        chooseFileWhenAsked(folder.writeImage("sky.png", Qt::green));
        press(*m_editor, "Surroundings: Panorama");
        m_editor->activate();
        QCOMPARE(lighting().panorama, folder.path("sky.png"));
        QVERIFY(!isShown("Surroundings: Sky light") && !isShown("Surroundings: Horizon light"));
        type(number("Surroundings: Strength"), "1");
        QCOMPARE(lighting().panoramaStrength, 1.0f);
        press(*m_editor, "Use no image");
        QVERIFY(lighting().panorama.isEmpty() && isShown("Surroundings: Sky light"));
    }

    void anEffectIsSwitchedOnAndDraggedInOneStep_data() {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("row");
        QTest::newRow("fog") << "Fog"
                             << "End (m)";
        QTest::newRow("bloom") << "Bloom"
                               << "Threshold";
        QTest::newRow("lines") << "Screen Lines"
                               << "Crease angle";
        QTest::newRow("occlusion") << "Screen Occlusion"
                                   << "Strength";
    }

    void anEffectIsSwitchedOnAndDraggedInOneStep() {
        QFETCH(QString, card);
        QFETCH(QString, row);
        QVERIFY(!isShown(card + ": " + row));
        press(*m_editor, card);
        const QImage switchedOn = m_editor->picture();
        drag(number(card + ": " + row), {100, 10}, {{80, 10}, {60, 10}});
        QVERIFY(m_editor->picture() != switchedOn);
        QCOMPARE(m_editor->document().undoStack().count(), 2);
        m_editor->document().undoStack().setIndex(0);
        QVERIFY(lighting().effects == PostEffects() && !isShown(card + ": " + row));
    }

    void toneMappingDimsWhite() {
        QTest::keyClick(control<QComboBox>(*m_editor, "Tone Mapping: Curve"), Qt::Key_Down);
        QVERIFY(lighting().effects.toneMapping == ToneMapping::Neutral);
        QVERIFY(m_editor->colorAt({0.52, 0.3}).value() < 250);
    }

    void aNumberBeingTypedIsTakenBeforeItsLightIsRemoved() {
        m_editor->trigger("Point Light");
        startTyping(number("Point Light: Strength"), "2");
        press(*m_editor, "Remove this light");
        QVERIFY(lighting().extraLights.empty());
        m_editor->undoAction()->trigger();
        QCOMPARE(lighting().extraLights.at(0).strength, 2.0f);
    }

    void aNumberBeingTypedIsDroppedIfItsLightGoesUnasked() {
        m_editor->trigger("Point Light");
        startTyping(number("Point Light: Strength"), "2");
        m_editor->document().undoStack().undo();
        QVERIFY(lighting().extraLights.empty());
        QVERIFY(m_editor->document().undoStack().canRedo());
    }
};

TOON_SUITE(ScenePanelTest)
#include "scene_panel_test.moc"
