// Times the editor's window on a model, and prints the results as one JSON object.
// Usage: window-bench MODEL [PART...]
// The parts are start, view, compile, bake, paint and export, which run if none is named, and graph and library.
//
// `usable_ms` runs from launching a process on MODEL until the model is on the screen and the window has answered a
// key. A stall is the longest that the window's thread leaves a timer unserved, from a command until all its work is
// over.

#include "app/editor/main_window.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/document/edits/model_edits.h"
#include "core/material/edits/material_edits.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/target_list.h"
#include "widgets/graph/graph_panel.h"
#include "widgets/library/library_panel.h"
#include "widgets/paint/flat_view.h"
#include "widgets/paint/paint_panel.h"
#include "widgets/slots/slots_panel.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_panel.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

using namespace toon;

namespace {

using Work = std::function<void()>;

/// In place of a part: start as the editor does, say so once it is usable, and leave.
constexpr const char* startOnly = "--start-only";

double timed(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return std::round(double(timer.nsecsElapsed()) / 1e5) / 10.0;
}

double median(int rounds, const std::function<double(int round)>& measure) {
    std::vector<double> times(rounds);
    for (int round = 0; round < rounds; ++round)
        times[round] = measure(round);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double medianTime(int rounds, const std::function<void(int round)>& work) {
    return median(rounds, [&](int round) { return timed([&] { work(round); }); });
}

void waitUntil(const std::function<bool()>& isDone) {
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Of one core, by all of the process's threads, while the event loop runs for this long.
double cpuPercentOver(int milliseconds) {
    const std::clock_t before = std::clock();
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
    return std::round(1e7 * double(std::clock() - before) / CLOCKS_PER_SEC / milliseconds) / 100.0;
}

/// The median of three launches, so with the driver's cache warm unless the environment switches it off.
double usableAfter(const QString& reference) {
    return median(3, [&](int) {
        QProcess editor;
        const double milliseconds = timed([&] {
            editor.start(QCoreApplication::applicationFilePath(), {reference, startOnly});
            if (!editor.waitForReadyRead(-1))
                qFatal("The editor did not start: %s", editor.readAllStandardError().constData());
        });
        editor.waitForFinished();
        return milliseconds;
    });
}

class Bench {
public:
    Bench(QJsonObject& results, QString folder) : m_results(results), m_folder(std::move(folder)) {
        QObject::connect(&m_window.session(), &Session::failed,
                         [](const Diagnostic& cause) { qFatal("%s", qPrintable(cause.toString())); });
        m_window.setWindowState({});
        m_window.resize(1366, 768);
        m_window.resetLayout();
        m_window.show();
    }

    void start(const QString& reference) {
        m_window.start(reference);
        showPicture();
        const Camera before = document().camera();
        QTest::keyClick(&viewport(), Qt::Key_Left);
        if (document().camera() == before)
            qFatal("The window does not answer");
    }

    void timeLoading(const QString& path) {
        m_window.start(builtinReference("two-tone"));
        settle();
        m_results["viewport"] = QString("%1x%2").arg(viewport().width()).arg(viewport().height());
        timeStall("loading", [&] { timePicture("open_ms", [&] { m_window.open(path); }); });
        m_results["rest_cpu_percent"] = cpuPercentOver(2000);
    }

    void timeView() {
        m_results["orbit_ms"] = medianPicture([&](int) { QTest::keyClick(&viewport(), Qt::Key_Left); });
        timeStall("selecting", [&] {
            QTest::mouseClick(&viewport(), Qt::LeftButton);
            for (int slot = std::min(int(document().state().slots.size()), 6); slot-- > 0;) {
                QTest::qWait(50);
                document().selectSlot(slot);
            }
        });
        timeStall("editing_all", [&] {
            child<SlotsPanel>().selectAll();
            QTest::qWait(50);
            const auto color = m_window.session().currentMaterial()->findParameter("litColor");
            edits::setPinOfSelection(document(), {color.value().node->id, color.value().pin->name},
                                     Color{{1.0f, 0.9f, 0.8f}});
        });
        document().selectSlot(0);
        const std::shared_ptr<const Rig> rig = document().model().rig;
        if (rig->bindVertices.empty())
            return;
        m_results["pose_edit_ms"] = medianPicture([&](int round) {
            edits::setPose(document(),
                           {{{rig->expressionNames().value(0), 0.04f * float(round)}},
                            {{rig->skeletonNames().value(0), {0, round, 0}}}},
                           {});
        });
        edits::setPhysics(document(), {.wind = {5, 0, 0}}, {});
        const auto seek = [&](double time) {
            m_window.session().scene().setPlayhead({rig->clipNames().value(0), time});
        };
        m_results["next_frame_ms"] = medianPicture([&](int round) { seek((1 + round) / 30.0); });
        m_results["scrub_back_ms"] = medianPicture([&](int round) { seek(10.0 - round / 30.0); });
        document().undoStack().setIndex(0);
        m_window.session().scene().setPlayhead({});
    }

    void timeCompiling() {
        timeStall("compiling", [&] {
            edits::applyTemplate(document(), {0}, builtinReference("ramp"));
            showPicture();
            m_results["graph_edit_ms"] = median(3, [&](int) {
                settle();
                return timed([&] {
                    edits::addEffectToSelection(document(), "color-blend");
                    showPicture();
                });
            });
        });
        m_results["ramp_edit_ms"] = medianPicture([&](int round) {
            Ramp ramp;
            ramp.rows.front().warm.back().position = 0.5f + 0.02f * float(round);
            edits::setRampOfSelection(document(), *m_window.session().currentRamp(), ramp, {});
        });
    }

    void timeBaking() {
        timeStall("baking", [&] {
            m_results["set_up_ms"] = timed([&] { edit([&] { trigger("Set &Up Character"); }); });
            showPicture();
            m_window.reveal("paint");
            child<PaintPanel>().studio().chooseLayer(PaintLayer::Occlusion);
            settle();
            edit([&] { button("Bake Occlusion").click(); });
            trigger("To a Map for Each Selected Material");
        });
        m_window.reveal("details");
    }

    /// On the maps that the materials have, which for most models means after the bake.
    void timePainting() {
        m_window.reveal("paint");
        PaintStudio& studio = child<PaintPanel>().studio();
        for (const auto& [name, layer] :
             {std::pair("painting_light", PaintLayer::Occlusion), std::pair("painting_face", PaintLayer::FaceShadow)}) {
            studio.chooseLayer(layer);
            settle();
            if (studio.canPaint())
                timeStall(name, [&] {
                    paintStroke(child<FlatView>());
                    paintStroke(viewport());
                });
        }
        m_window.reveal("details");
    }

    void timeExporting() {
        settle();
        timeStall("saving", [&] { document().save(m_folder + "/saved/bench.toonlook"); });
        timeStall("exporting", [&] {
            trigger("&Export…");
            // A user's commands come one by one, with time to paint in between.
            for (const char* target : {"unity", "gltf"}) {
                QTest::qWait(50);
                child<TargetList>().choose(target);
                waitUntil([&] { return !child<ExportDialog>().isBusy(); });
                QTest::qWait(50);
                button("Export").click();
                waitUntil([&] { return !child<ExportDialog>().isBusy(); });
            }
        });
        child<ExportDialog>().close();
    }

    void timeLargeGraph() {
        document().reset(Session::newMaterial());
        m_window.reveal("graph");
        Material large = *document().material(document().currentMaterial());
        copyGraphFromParent(large, *m_window.session().currentMaterial());
        growTo(500, large);
        settle();
        timeStall("graph_500", [&] {
            edits::changeMaterial(document(), document().currentMaterial(), {},
                                  [&](Material& material, const ResolvedMaterial&) { material = large; });
        });
        auto& canvas = child<GraphCanvas>();
        const auto redraw = [&](int round) {
            canvas.zoomBy(round % 2 ? 1.01 : 1.0 / 1.01, canvas.rect().center());
            canvas.repaint();
        };
        canvas.zoomBy(0.5 / canvas.view().m11(), canvas.rect().center());
        m_results["graph_500_redraw_detail_ms"] = medianTime(21, redraw);
        canvas.frame();
        m_results["graph_500_redraw_all_ms"] = medianTime(21, redraw);
        m_results["graph_500_value_edit_ms"] = medianPicture([&](int round) {
            edits::setPinOfSelection(document(), {"mix", "amount"}, 0.01f * float(round));
        });
        for (const QString command : {"Select All", "Copy", "Tidy Up", "Switch On or Off", "Paste", "Remove"})
            timeStall("graph_500_" + command.toLower().replace(' ', '_'), [&] { trigger(command); });
    }

    void timeLargeLibrary() {
        const QString folder = m_folder + "/library";
        FilePlan materials;
        for (int i = 0; i < 1000; ++i)
            materials.push_back({folder + QString("/%1.toonmat").arg(i),
                                 R"({"toonmat": 1, "parent": "builtin:two-tone", "parameters": {"litColor": ")" +
                                     QColor::fromHsv(i % 360, 200, 255).name().toUtf8() + "\"}}"});
        writeFiles(materials);
        settle();
        auto& library = child<LibraryPanel>();
        timeStall("library_1000", [&] { m_window.open(folder + "/0.toonmat"); });
        timeStall("library_1000_browsing", [&] {
            for (const char* search : {"1", "12", "1", ""}) {
                library.findChild<QLineEdit*>()->setText(search);
                QTest::qWait(50);
            }
            library.findChild<QListWidget*>()->verticalScrollBar()->setValue(10000);
        });
    }

private:
    static void growTo(size_t count, Material& material) {
        Link last = *material.graph.find("output")->link("surface");
        for (int i = 0; material.graph.nodes.size() < count; ++i) {
            const int row = i / 25;
            const QString id = addNode(material, "mix", {260 * (i % 25), 700 + 170 * row});
            setLink(material, {id, "a"}, std::exchange(last, {id, "result"}));
        }
        setLink(material, {"output", "surface"}, last);
    }

    Document& document() { return m_window.document(); }
    Viewport& viewport() { return *m_window.viewportPanel().viewport(); }

    template <typename T>
    T& child() {
        return *m_window.findChild<T*>();
    }

    template <typename T>
    T& withText(const QString& text) {
        for (T* each : m_window.findChildren<T*>())
            if (each->text() == text)
                return *each;
        qFatal("There is no command called %s", qPrintable(text));
    }

    QPushButton& button(const QString& text) { return withText<QPushButton>(text); }
    void trigger(const QString& text) { withText<QAction>(text).trigger(); }

    /// Returns once a command that works in the background has changed the document.
    void edit(const Work& command) {
        const int revision = document().revision();
        command();
        waitUntil([&] { return document().revision() != revision; });
    }

    void paintStroke(QWidget& canvas) {
        QPoint point = canvas.rect().center() - QPoint(40, 0);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, point);
        for (int step = 0; step < 20; ++step) {
            QTest::qWait(16);
            QTest::mouseMove(&canvas, point += QPoint(4, 1));
        }
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, point);
        settle();
    }

    /// Returns once the window has put the current document on the screen.
    void showPicture() {
        waitUntil([this] { return !m_window.isOpening() && viewport().isCurrent(); });
        QCoreApplication::processEvents();
    }

    void timePicture(const QString& key, const Work& change) {
        m_results[key] = timed([&] {
            change();
            showPicture();
        });
    }

    double medianPicture(const std::function<void(int round)>& change) {
        settle();
        return medianTime(11, [&](int round) {
            change(round);
            showPicture();
        });
    }

    /// Waits until thumbnails, checks and all else that follows an edit are over, or for half a minute.
    void settle() {
        constexpr int stepMilliseconds = 150;
        constexpr int longestPause = 750; // That any of them waits before it starts.
        showPicture();
        const QDeadlineTimer limit(30000);
        for (int quiet = 0; quiet < longestPause && !limit.hasExpired();)
            quiet = cpuPercentOver(stepMilliseconds) > 10.0 ? 0 : quiet + stepMilliseconds;
    }

    void timeStall(const QString& activity, const Work& work) {
        QElapsedTimer sinceTick;
        qint64 longest = 0;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
        tick.start(4);
        sinceTick.start();
        work();
        settle();
        m_results["stall_" + activity + "_ms"] = longest;
    }

    QJsonObject& m_results;
    QString m_folder;
    MainWindow m_window;
};

} // namespace

int main(int argc, char** argv) {
    // Keeps the user's own settings and recovery files out of it.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("ToonsmithBench");
    if (argc < 2) {
        std::fputs("Usage: window-bench MODEL [start|view|compile|bake|export|graph|library]...\n", stderr);
        return 2;
    }
    const QString given = QApplication::arguments().at(1);
    const QString model = given.isEmpty() ? given : absolutePath(given);
    const QStringList parts = argc > 2 ? QApplication::arguments().mid(2)
                                       : QStringList{"start", "view", "compile", "bake", "paint", "export"};
    theme::apply();

    QJsonObject results;
    if (parts.contains("start")) {
        results["usable_ms"] = usableAfter(model);
        results["usable_on_sample_ms"] = usableAfter({});
    }
    // Compiles are to be real ones. The driver reads this when the window makes its first context.
    if (!parts.contains(startOnly))
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    Bench bench(results, home.path());
    if (parts.contains(startOnly)) {
        bench.start(model);
        std::puts("usable");
        return std::fflush(stdout);
    }
    bench.timeLoading(model);
    for (const auto& [part, time] :
         {std::pair("view", &Bench::timeView), std::pair("compile", &Bench::timeCompiling),
          std::pair("bake", &Bench::timeBaking), std::pair("paint", &Bench::timePainting),
          std::pair("export", &Bench::timeExporting), std::pair("graph", &Bench::timeLargeGraph),
          std::pair("library", &Bench::timeLargeLibrary)})
        if (parts.contains(part))
            (bench.*time)();
    std::fputs(QJsonDocument(results).toJson().constData(), stdout);
    return 0;
}
