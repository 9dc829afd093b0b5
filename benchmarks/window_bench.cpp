// Times the editor's window on a model and on a large graph, and prints the results as JSON.
// Usage: window-bench MODEL

#include "core/base/paths.h"
#include "core/document/model_edits.h"
#include "widgets/graph/graph_panel.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/viewport.h"
#include "widgets/workspace/workspace.h"

#include <QApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

using namespace toon;

namespace {

double timed(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return std::round(double(timer.nsecsElapsed()) / 1e5) / 10.0;
}

double median(
    int rounds, const std::function<void(int)>& work, const std::function<void()>& before = [] {}) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        before();
        times.push_back(timed([&] { work(round); }));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

class Bench {
public:
    Bench() {
        m_results["first_picture_ms"] = timed([this] {
            m_window.emplace();
            m_window->resize(1366, 768);
            m_window->show();
            showPicture();
        });
        m_results["viewport"] = QString("%1x%2").arg(viewport().width()).arg(viewport().height());
    }

    void timeModel(const QString& path) {
        Document& document = m_window->document();
        rest();
        m_results["longest_stall_while_opening_ms"] = longestStallDuring([&] {
            m_results["open_ms"] = timed([&] {
                m_window->open(path);
                showPicture();
            });
        });
        edits::applyTemplate(document, {0}, builtinReference("ramp"));
        rest();
        m_results["orbit_ms"] = median(21, [&](int) {
            Camera camera = document.camera();
            camera.orbit(0.02f, 0.0f);
            document.setCamera(camera);
            showPicture();
        });
        m_results["ramp_edit_ms"] = median(21, [&](int round) {
            Ramp ramp;
            ramp.rows.front().warm.back().position = 0.5f + 0.02f * float(round);
            edits::setRampOfSelection(document, *m_window->session().currentRamp(), ramp, {});
            showPicture();
        });
        m_results["graph_edit_ms"] = median(
            5,
            [&](int) {
                edits::addEffectToSelection(document, "color-blend");
                showPicture();
            },
            [this] { rest(); });
    }

    void timeMotion() {
        Document& document = m_window->document();
        const std::shared_ptr<const Rig> rig = document.model().rig;
        if (rig->bindVertices.empty())
            return;
        m_results["show_pose_panel_ms"] = timed([&] {
            m_window->reveal("pose");
            showPicture();
        });
        rest();
        m_results["pose_edit_ms"] = median(21, [&](int round) {
            edits::setPose(document,
                           {{{rig->expressionNames().value(0), 0.04f * float(round)}},
                            {{rig->skeletonNames().value(0), {0, round, 0}}}},
                           {});
            showPicture();
        });
        edits::setPhysics(document, {.wind = {5, 0, 0}}, {});
        const auto seek = [&](double time) {
            m_window->session().scene().setPlayhead({rig->clipNames().value(0), time});
            showPicture();
        };
        m_results["next_frame_ms"] = median(21, [&](int round) { seek((1 + round) / 30.0); });
        m_results["scrub_back_ms"] = median(21, [&](int round) { seek(10.0 - round / 30.0); });
    }

    void timeLargeGraph() {
        Document& document = m_window->document();
        document.reset(Session::newMaterial());
        edits::changeGraph(document, document.currentMaterial(), {},
                           [](Material& material, const ResolvedMaterial&) { growTo(500, material); });
        m_window->reveal("graph");
        rest();
        auto* canvas = m_window->findChild<GraphCanvas*>();
        const auto redraw = [&](int round) {
            canvas->zoomBy(round % 2 ? 1.01 : 1.0 / 1.01, canvas->rect().center());
            canvas->grab();
        };
        canvas->frame();
        m_results["graph_500_redraw_all_ms"] = median(21, redraw);
        canvas->zoomBy(0.5 / canvas->view().m11(), canvas->rect().center());
        m_results["graph_500_redraw_detail_ms"] = median(21, redraw);
        m_results["graph_500_value_edit_ms"] = median(21, [&](int round) {
            edits::setPinOfSelection(document, {"mix", "amount"}, 0.01f * float(round));
            showPicture();
        });
    }

    QByteArray json() const { return QJsonDocument(m_results).toJson(); }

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

    Viewport& viewport() { return *m_window->findChild<Viewport*>(); }

    /// Returns once the window has put the current document on the screen.
    void showPicture() {
        while (m_window->isOpening() || !viewport().isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    /// Lets thumbnails finish, so that they are not timed along with what comes next.
    void rest() {
        while (!viewport().isUpToDate())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QEventLoop loop;
        QTimer::singleShot(500, &loop, [&] {
            m_window->session().previewThread().submit(&loop, {}, [&loop](Gpu&) { return [&loop] { loop.quit(); }; });
        });
        loop.exec();
    }

    static double longestStallDuring(const std::function<void()>& work) {
        QElapsedTimer sinceTick;
        qint64 longest = 0;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
        tick.start(2);
        sinceTick.start();
        work();
        return double(longest);
    }

    std::optional<Workspace> m_window;
    QJsonObject m_results;
};

} // namespace

int main(int argc, char** argv) {
    qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    RenderThread::prepareApplication();
    const QApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: window-bench MODEL\n", stderr);
        return 2;
    }
    theme::apply();
    Bench bench;
    bench.timeModel(absolutePath(QApplication::arguments().at(1)));
    bench.timeMotion();
    bench.timeLargeGraph();
    std::fputs(bench.json().constData(), stdout);
    return 0;
}
