#include "core/assets/image.h"
#include "core/bake/face_masks.h"
#include "tests/support/editor_driver.h"
#include "widgets/controls/number_field.h"
#include "widgets/paint/flat_view.h"
#include "widgets/paint/mask_timeline.h"
#include "widgets/paint/paint_panel.h"
#include "widgets/viewport/light_ball.h"
#include "widgets/viewport/view_mapping.h"

#include <QLabel>
#include <QPushButton>

using namespace toon;
using namespace toon::test;

class PaintingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<Editor> m_editor;

    Document& document() const { return m_editor->document(); }
    PaintStudio& studio() const { return m_editor->find<PaintPanel>()->studio(); }
    int steps() const { return document().undoStack().index(); }

    /// Two squares, of which the first fills most of the viewport and is the head.
    void show(const QByteArray& parent, const QByteArray& parameters = {}) {
        m_folder->writeSquares("a.gltf", "{'name': 'a'}, {'name': 'b'}");
        for (const char* name : {"a.toonmat", "b.toonmat"})
            m_folder->writeInstance(name, parent, parameters);
        m_editor->load(m_folder->writeJson(
            "a.toonlook", "{'toonlook': 1, 'model': 'a.gltf', 'materials': {'a': 'a.toonmat', 'b': 'b.toonmat'},"
                          "'head': {'center': [0, 0, -0.2], 'radius': 0.5, 'forward': [0, 0, 1], 'up': [0, 1, 0]},"
                          "'camera': {'eye': [0, 0, 2.5], 'target': [0, 0, 0], 'fov': 30}}"));
        m_editor->reveal("paint");
        QTRY_VERIFY(studio().target());
        studio().map().waitForPixels();
    }

    /// A packed map with no overrides, that is lit longer toward the right.
    void showPackedFace() {
        QImage map(256, 256, QImage::Format_RGBA8888);
        for (int y = 0; y < 256; ++y)
            for (int x = 0; x < 256; ++x)
                map.setPixelColor(x, y, QColor(0, y, 3, x));
        m_folder->write("face.png", encodePng(map));
        show("builtin:face", "'faceMap': 'face.png', 'faceSoftness': 0.002");
    }

    QPoint onModel(float u, float v) const {
        const ViewMapping mapping(m_editor->viewport().scene(), m_editor->viewport().size());
        return mapping.project({u - 0.5f, 0.5f - v, 0.0f}).value_or(QPointF()).toPoint();
    }
    QPoint onMap(qreal u, qreal v) const {
        const QRectF map = m_editor->find<FlatView>()->mapRect();
        return (map.topLeft() + QPointF(u * map.width(), v * map.height())).toPoint();
    }
    int lightnessAt(float u, float v) const { return m_editor->picture().pixelColor(onModel(u, v)).lightness(); }

    void chooseMask(int mask) const {
        auto* timeline = m_editor->find<MaskTimeline>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->cell(mask).center().toPoint());
    }

    TextureRef texture(const char* parameter, int slot = 0) const {
        return document()
            .resolved(document().state().slots[slot])
            ->parameter<TextureRef>(parameter)
            .value_or(TextureRef());
    }
    QImage stored(const char* parameter) const { return decodeImage(readImageBytes(texture(parameter)), {}); }
    QColor storedAt(const char* parameter, qreal u, qreal v) const {
        const QImage map = stored(parameter);
        return map.pixelColor(int(u * map.width()), int(v * map.height()));
    }

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<Folder>();
        m_editor = std::make_unique<Editor>();
    }
    void cleanup() { m_editor.reset(); }

    void aFaceShadowIsSeededPaintedSavedAndReopened() {
        show("builtin:face", "'faceSoftness': 0.002");
        press(*m_editor, "Make a Map");
        QTRY_COMPARE(steps(), 1);
        chooseMask(2);
        const int lit = lightnessAt(0.7f, 0.3f);
        const int compiles = m_editor->compileCount();

        press(*m_editor, "Shade");
        QTest::mousePress(&m_editor->viewport(), Qt::LeftButton, {}, onModel(0.7f, 0.3f));
        const int shaded = lightnessAt(0.7f, 0.3f);
        QVERIFY(shaded < lit - 10);
        QCOMPARE(steps(), 1);
        QTest::mouseRelease(&m_editor->viewport(), Qt::LeftButton, {}, onModel(0.7f, 0.3f));
        QTRY_COMPARE(steps(), 2);
        QCOMPARE(lightnessAt(0.7f, 0.3f), shaded);
        QCOMPARE(m_editor->compileCount(), compiles);
        const QImage map = stored("faceMap");
        QCOMPARE(map.depth(), 64);

        document().save(document().path());
        m_editor->load(m_folder->path("a.toonlook"));
        QVERIFY(!texture("faceMap").embedded);
        QCOMPARE(stored("faceMap"), map);
        QCOMPARE(document().state().lighting.sun, Light());
        QCOMPARE(lightnessAt(0.7f, 0.3f), shaded);
        QCOMPARE(lightnessAt(0.7f, 0.45f), lit);
        chooseMask(1);
        QCOMPARE(lightnessAt(0.7f, 0.3f), lit);
    }

    void aFaceIsBroughtCloseAndTheBallShowsTheTimelinesLight() {
        showPackedFace();
        QCOMPARE(document().camera().eye, glm::vec3(0, 0, 2.5f));
        m_editor->reveal("details");
        document().setCamera({{0, 0, 30}});
        m_editor->reveal("paint");
        QVERIFY(document().camera().heightAtTarget() < 2.0f); // Two heads.

        chooseMask(8);
        m_editor->picture();
        QVERIFY(glm::normalize(m_editor->find<LightBall>()->sun()).z < -0.9f);
        m_editor->reveal("details");
        m_editor->picture();
        QCOMPARE(m_editor->find<LightBall>()->sun(), Light().place);
    }

    void aPackedMapKeepsItsChannelsItsFileAndItsOtherUsers() {
        showPackedFace();
        const QByteArray file = m_folder->read("face.png");
        const QImage before = stored("faceMap").convertToFormat(QImage::Format_RGBA64);
        chooseMask(4);
        drag(m_editor->find<FlatView>(), onMap(0.6, 0.2), {onMap(0.3, 0.2)});
        QTRY_COMPARE(steps(), 1);
        const QImage after = stored("faceMap");
        QVERIFY(storedAt("faceMap", 0.3, 0.2).alphaF() >= 0.5f);
        for (const Channel channel : {Channel::Red, Channel::Green, Channel::Blue})
            QCOMPARE(texelValue(after, 77, 51, channel), texelValue(before, 77, 51, channel));
        QCOMPARE(after.copy(0, 140, 256, 116), before.copy(0, 140, 256, 116));
        QCOMPARE(texture("faceMap", 1), texture("faceMap"));
        document().save(document().path());
        QCOMPARE(m_folder->read("face.png"), file);
    }

    void undoRightAfterAStrokeTakesBackThatStroke() {
        showPackedFace();
        chooseMask(4);
        auto* flat = m_editor->find<FlatView>();
        drag(flat, onMap(0.6, 0.2), {onMap(0.3, 0.2)});
        drag(flat, onMap(0.6, 0.8), {onMap(0.3, 0.8)});
        QTest::keyClick(flat, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document().undoStack().count(), 2);
        QVERIFY(storedAt("faceMap", 0.3, 0.2).alphaF() >= 0.5f);
        QVERIFY(storedAt("faceMap", 0.3, 0.8).alphaF() < 0.5f);

        press(*m_editor, "Eraser");
        drag(flat, onMap(0.3, 0.2), {onMap(0.35, 0.2)});
        QTRY_COMPARE(steps(), 2);
        QVERIFY(storedAt("faceMap", 0.3, 0.2).alphaF() < 0.5f);
    }

    void masksAreSavedAndThoseThatDoNotNestAreNamedAndRepaired() {
        showPackedFace();
        const FaceMasks masks = masksOfFaceMap(stored("faceMap"), Channel::Alpha, 9);
        chooseFileWhenAsked(m_folder->path());
        m_editor->trigger("Save Masks…");
        QTRY_VERIFY(!studio().isBusy());
        QStringList quoted;
        for (int i = 8; i >= 0; --i) {
            const QString path = m_folder->path(QString("face-%1.png").arg(i + 1));
            QVERIFY(readMask(path) == masks[i]);
            quoted << inQuotes(path);
        }
        Mask stray = masks[6];
        stray.set(60, 5, true);
        m_folder->write("face-7.png", encodePng(stray.toImage()));

        chooseFileWhenAsked(quoted.join(' '));
        m_editor->trigger("Load Masks…");
        QTRY_VERIFY(findControl<QPushButton>(*m_editor, "Repair and Load"));
        VERIFY_CONTAINS(m_editor->find<FlatView>()->findChild<QLabel*>()->text(),
                        "face-7.png does not nest inside face-6.png");
        press(*m_editor, "Repair and Load");
        QTRY_COMPARE(steps(), 1);
        QVERIFY(masksOfFaceMap(stored("faceMap"), Channel::Alpha, 9) == masks);
    }

    void aLightMapIsMadeByItsFirstStroke() {
        show("builtin:character-body");
        QCOMPARE(studio().settings().layer, PaintLayer::Occlusion);
        const int lit = lightnessAt(0.5f, 0.5f);
        drag(&m_editor->viewport(), onModel(0.3f, 0.5f), {onModel(0.7f, 0.5f)});
        QVERIFY(lightnessAt(0.5f, 0.5f) < lit - 10);
        QTRY_COMPARE(storedAt("lightMap", 0.5, 0.5), QColor(0, 128, 0, 0));
        QCOMPARE(storedAt("lightMap", 0.5, 0.2), QColor(255, 128, 0, 0));
        QVERIFY(!texture("lightMap", 1).isSet());
        QCOMPARE(steps(), 1);

        const Camera camera = document().camera();
        drag(&m_editor->viewport(), onModel(0.5f, 0.2f), {onModel(0.6f, 0.2f)}, Qt::LeftButton, Qt::AltModifier);
        QVERIFY(document().camera() != camera);
        QTest::keyClick(&m_editor->viewport(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!document().isModified());
    }

    void aLightPenMakesANarrowerStroke() {
        show("builtin:character-body");
        studio().chooseLayer(PaintLayer::LineWidth);
        type(control<NumberField>(*m_editor, "Brush: Size"), "80");
        auto* flat = m_editor->find<FlatView>();
        QTabletEvent touch(QEvent::TabletPress, QPointingDevice::primaryPointingDevice(), {}, {}, 0.25, 0, 0, 0, 0, 0,
                           {}, Qt::LeftButton, Qt::LeftButton);
        QCoreApplication::sendEvent(flat, &touch);
        drag(flat, onMap(0.3, 0.5), {onMap(0.7, 0.5)});
        QTRY_COMPARE(storedAt("outlineWidthMap", 0.5, 0.5).green(), 0);
        QCOMPARE(storedAt("outlineWidthMap", 0.5, 0.5 + 12.0 / flat->mapRect().height()).green(), 255);
    }

    void channelsAreLoadedBakedAndSavedWhereTheArtistChooses() {
        m_folder->writeImage("light.png", QColor(9, 100, 50, 0));
        show("builtin:character-body", "'lightMap': 'light.png'");
        studio().chooseLayer(PaintLayer::SpecularMask);
        chooseFileWhenAsked(m_folder->writeImage("grey.png", QColor(77, 77, 77)));
        m_editor->trigger("Load This Channel from an Image…");
        QTRY_COMPARE(steps(), 1);
        press(*m_editor, "Bake Occlusion");
        QTRY_COMPARE_WITH_TIMEOUT(steps(), 2, 60000);
        chooseFileWhenAsked(m_folder->path("mine.png"));
        m_editor->trigger("Save Map As…");
        QTRY_COMPARE(texture("lightMap", 1).path, m_folder->path("mine.png"));
        // Nothing stands over a flat square.
        QCOMPARE(storedAt("lightMap", 0.5, 0.5), QColor(255, 100, 77, 0));

        studio().map().waitForPixels();
        chooseFileWhenAsked(m_folder->path());
        m_editor->trigger("Save Channels…");
        QTRY_VERIFY(!studio().isBusy());
        QCOMPARE(QImage(m_folder->path("mine-threshold.png")).pixelColor(0, 0), QColor(100, 100, 100));
    }
};

TOON_SUITE(PaintingTest)
#include "painting_test.moc"
