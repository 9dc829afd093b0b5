#include "app/cli/stage.h"
#include "core/assets/image.h"
#include "core/base/file_watcher.h"
#include "core/base/json.h"
#include "core/document/edits/edits.h"
#include "core/material/edits/effect_wiring.h"
#include "core/material/edits/material_edits.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTemporaryDir>

namespace toon::cli {
namespace {

constexpr int editCount = 7;

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return std::round(100.0 * times[times.size() / 2]) / 100.0;
}

QByteArray tintNode(int version) {
    return QString("/* toonnode {'id': 'bench-tint', 'title': 'Tint', 'category': 'Effects', 'help': 'Adds green.',\n"
                   "'inputs': [{'name': 'surface', 'type': 'color'}],\n"
                   "'outputs': [{'name': 'color', 'type': 'color', 'bypass': 'surface'}]} */\n"
                   "vec3 color(vec3 surface) { return 0.5 * surface + vec3(0.0, 0.%1, 0.0); }\n")
        .arg(version + 1)
        .replace('\'', '"')
        .toUtf8();
}

class Bench {
public:
    explicit Bench(Stage& stage) : m_stage(stage), m_document(stage.document()) {}

    double frames(int count, bool plays) {
        std::vector<double> times;
        for (int i = 1; i <= count; ++i) {
            times.push_back(timed([&] {
                Scene scene = m_stage.scene(plays ? i / 60.0 : 0.0);
                scene.turn = 0.02f * float(i);
                m_stage.draw(scene);
            }));
        }
        m_stage.draw(m_stage.scene());
        return median(times);
    }

    /// Counts only edits that change a pixel, and moves on to the next material if too few do.
    double visibleEdits(const std::function<void(MaterialId, int round)>& edit) {
        for (const MaterialId id : m_document.contents().usedMaterials()) {
            std::vector<double> times;
            for (int round = 0; round < editCount; ++round) {
                const QImage before = m_stage.picture();
                const double time = timed([&] {
                    edit(id, round);
                    m_stage.draw(m_stage.scene());
                });
                if (m_stage.picture() != before)
                    times.push_back(time);
            }
            if (times.size() >= 3)
                return median(times);
        }
        throw InputError(m_document.name(), "no edit changed a pixel in this view, so there is nothing to time");
    }

    /// Recolours a ramp, or else the lit and the shade colour, or whichever colours the material has.
    void editValue(MaterialId id, int round) {
        const auto resolved = m_document.resolved(id);
        const Color color = Color::fromBytes(30 + 30 * round, 200 - 20 * round, 120);
        edits::changeMaterial(m_document, id, {}, [&](Material& material, const ResolvedMaterial&) {
            for (const Node& node : resolved->graph.nodes) {
                for (const InputPin& pin : resolved->definition(node)->inputs) {
                    Value value = resolved->value(node, pin);
                    auto* ramp = std::get_if<RampValue>(&value);
                    if (node.link(pin.name) || !resolved->isActive(node) || (!ramp && pin.type != ValueType::Color))
                        continue;
                    if (ramp)
                        *ramp = recoloured(ramp->ramp, color);
                    setPin(material, *resolved, {node.id, pin.name}, ramp ? value : Value(color));
                }
            }
        });
    }

    /// Puts a blend of a new mode at the end of the material, as the Blender peer does.
    void editStructure(MaterialId id, int round) {
        edits::changeMaterial(m_document, id, {}, [&](Material& material, const ResolvedMaterial& resolved) {
            const NodeDefinition& blend = *resolved.library->find("color-blend");
            if (round == 0)
                m_blendNode = addEffect(material, resolved, blend);
            Node& node = *material.graph.find(m_blendNode);
            node.inputs["mode"] = Value(blend.input("mode")->options.at(round));
            node.inputs["layer"] = Value(Color::fromBytes(200, 40, 160));
        });
    }

    /// Saves a new version of a custom node at the end of the material, and waits for the watcher to notice.
    void editNodeFile(MaterialId id, int round) {
        writeFile(m_nodes.filePath("bench-tint.glsl"), tintNode(round));
        if (round > 0) {
            QEventLoop loop;
            QObject::connect(&m_watcher, &FileWatcher::changed, &loop, [&](const QSet<QString>& paths) {
                m_document.reload(paths);
                loop.quit();
            });
            loop.exec();
            return;
        }
        edits::changeMaterial(m_document, id, {}, [&](Material& material, const ResolvedMaterial&) {
            material.graph.nodeFolders << m_nodes.path();
        });
        edits::changeMaterial(m_document, id, {}, [&](Material& material, const ResolvedMaterial& resolved) {
            addEffect(material, resolved, *resolved.library->find("bench-tint"));
        });
        m_watcher.setPaths(m_document.sources());
    }

private:
    static RampValue recoloured(Ramp ramp, Color color) {
        for (RampRow& row : ramp.rows)
            row.warm.front().color = row.warm.back().color = color;
        return {ramp};
    }

    static double timed(const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        return double(timer.nsecsElapsed()) / 1e6;
    }

    Stage& m_stage;
    Document& m_document;
    QString m_blendNode;
    QTemporaryDir m_nodes;
    FileWatcher m_watcher;
};

} // namespace

Diagnostics bench(const QString& input, const ViewOptions& view, int frames, const QString& output) {
    // A structure that a driver has on disk from an earlier run is not a new one.
    qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    qputenv("__GL_SHADER_DISK_CACHE", "0");
    Stage stage(view);
    stage.open(input);
    Diagnostics problems = stage.draw(stage.scene());
    if (hasErrors(problems))
        return problems;
    if (!output.isEmpty())
        writeFile(output, encodePng(stage.picture()));

    Bench bench(stage);
    Json result{{"driver", Renderer::driverName()}, {"samples", stage.samples()}};
    result["frame_ms"] = bench.frames(frames, !view.animation.isEmpty() || view.wind);
    result["ramp_edit_ms"] = bench.visibleEdits([&](MaterialId id, int round) { bench.editValue(id, round); });
    result["graph_edit_ms"] = bench.visibleEdits([&](MaterialId id, int round) { bench.editStructure(id, round); });
    result["hot_reload_ms"] = bench.visibleEdits([&](MaterialId id, int round) { bench.editNodeFile(id, round); });
    print(QString::fromStdString(result.dump()));
    return problems;
}

} // namespace toon::cli
