#include "core/document/edits/edits.h"
#include "core/material/edits/graph_arrangement.h"
#include "core/material/material_file.h"
#include "core/material/nodes/node_group.h"
#include "core/material/ramps/ramp_edits.h"
#include "core/shadergen/compiler.h"
#include "tests/support/fixtures.h"

#include <random>

using namespace toon;
using namespace toon::test;

namespace {

class RandomEditor {
public:
    explicit RandomEditor(Document& document) : m_document(document), m_id(document.currentMaterial()) {}

    void edit() {
        const auto material = m_document.resolved(m_id);
        const Node& node = pick(material->graph.nodes);
        const NodeDefinition& definition = *material->definition(node);
        const int kind = material->graph.nodes.size() > 30 ? 0 : below(12);
        if (kind == 0 && definition.role != NodeRole::SurfacePass)
            edits::removeNode(m_document, m_id, node.id);
        else if (kind == 1)
            edits::addEffectToSelection(m_document,
                                        pick(QStringList{"emission", "rim-light", "outline", "color-blend"}));
        else if (kind == 2 && below(40) == 0)
            edits::applyTemplate(m_document, {0}, pick(builtinTemplates()));
        else if (kind == 3)
            editRamp(*material);
        else if (kind == 4)
            edits::setPin(m_document, m_id, {node.id, enabledPin}, below(2) == 0);
        else if (kind >= 5 && kind <= 7 && !definition.inputs.empty())
            dragValue(node, pick(definition.inputs));
        else
            edits::changeGraph(m_document, m_id, {}, [&](Material& edited, const ResolvedMaterial& resolved) {
                editGraph(edited, resolved, node, definition);
            });
    }

private:
    int below(size_t count) { return int(m_random() % count); }
    float fraction() { return float(below(1001)) / 1000.0f; }

    template <typename List>
    auto pick(const List& list)
        -> std::conditional_t<std::is_same_v<List, QStringList>, QString, const typename List::value_type&> {
        return list[below(list.size())];
    }

    void dragValue(const Node& node, const InputPin& pin) {
        const Gesture gesture = newGesture();
        for (int move = below(3); move >= 0; --move) {
            const Value value = pin.type == ValueType::Color ? Value(Color{{fraction(), fraction(), 2.0f * fraction()}})
                                : pin.type == ValueType::Choice ? Value(pick(pin.options))
                                                                : Value(fraction());
            if (objectionToValue(value, pin).isEmpty())
                edits::setPin(m_document, m_id, {node.id, pin.name}, value, gesture);
        }
    }

    void editRamp(const ResolvedMaterial& material) {
        for (const PinAddress& pin : edits::rampPins(material)) {
            Ramp ramp = std::get<RampValue>(*edits::pinValue(material, pin)).ramp;
            Gradient& stops = ramp.rows.front().warm;
            const int index = below(stops.size());
            const std::array<std::function<void()>, 6> choices{[&] { insertStop(stops, fraction()); },
                                                               [&] { removeStops(stops, {index}); },
                                                               [&] { moveStops(stops, {index}, fraction() - 0.5f); },
                                                               [&] { flipGradient(stops); },
                                                               [&] { makeBands(stops, 2 + below(5)); },
                                                               [&] { deriveShades(stops, index); }};
            pick(choices)();
            edits::setRamp(m_document, m_id, pin, ramp, {});
        }
    }

    void editGraph(Material& material, const ResolvedMaterial& resolved, const Node& node,
                   const NodeDefinition& definition) {
        const Node& other = pick(resolved.graph.nodes);
        const std::vector<OutputPin>& outputs = resolved.definition(other)->outputs;
        const Link from{other.id, outputs.empty() ? QString() : pick(outputs).name};
        const PinAddress to{node.id, definition.inputs.empty() ? QString() : pick(definition.inputs).name};
        const glm::vec2 place(below(2000), below(1000));
        const int kind = below(8);
        if (kind == 0)
            addNode(material, pick(QStringList{"add", "mix", "ramp", "uv", "normal", "light", "split", "texture"}),
                    place);
        else if (kind == 1)
            pasteNodes(material, copyNodes(resolved, {node.id, other.id}), place);
        else if (kind == 2)
            layOutNodes(material.graph, withUpstream(material.graph, {node.id}),
                        [](const Node&) { return glm::vec2(180, 100); });
        else if (kind == 3 && node.link(to.pin))
            insertReroute(material, to, place);
        else if (kind == 4 && !to.pin.isEmpty())
            promoteToParameter(material, resolved, to, "naïve \"name\"");
        else if (kind == 5 && node.parameter(to.pin))
            demoteParameter(material, to);
        else if (objectionToNewLink(resolved, from, to).isEmpty())
            setLink(material, to, from);
    }

    Document& m_document;
    MaterialId m_id;
    std::mt19937 m_random{20270102};
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tenThousandEditsUndoAndRedoToTheSameBytes() {
        const Folder folder;
        Document document(
            openContents(folder.writeInstance("a.toonmat", "builtin:ramp", "'litColor': '#e08040'"), "builtin:cube"));
        const auto saved = [&] {
            document.save(document.path());
            return folder.read("a.toonmat");
        };
        const QByteArray first = saved();
        QUndoStack& history = document.undoStack();
        RandomEditor editor(document);
        while (history.count() < 10000) {
            editor.edit();
            if (history.count() % 100 != 0)
                continue;
            // Whatever the edits have made, it is a file that reads back whole, and compiling it does no harm.
            const QByteArray bytes = serializeMaterial(*document.material(document.currentMaterial()), document.path());
            QCOMPARE(serializeMaterial(readMaterial(JsonReader::parse(bytes, document.path())), document.path()),
                     bytes);
            Diagnostics problems = document.resolved(document.currentMaterial())->problems;
            QVERIFY(compileMaterial(*document.resolved(document.currentMaterial()), Purpose::Viewport, problems) ||
                    hasErrors(problems));
        }
        const QByteArray last = saved();
        QVERIFY(last != first);

        history.setIndex(0);
        QCOMPARE(saved(), first);
        history.setIndex(history.count());
        QCOMPARE(saved(), last);
    }
};

TOON_SUITE(RandomEditsTest)
#include "random_edits_test.moc"
