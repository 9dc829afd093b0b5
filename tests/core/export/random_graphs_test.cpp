#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/export/exporter.h"
#include "core/material/edits/effect_wiring.h"
#include "core/material/edits/graph_edits.h"
#include "core/material/material_file.h"
#include "core/material/material_resolver.h"
#include "core/shadergen/compiler.h"
#include "tests/support/export_fixtures.h"
#include "tests/support/fixtures.h"

#include <random>

using namespace toon;
using namespace toon::test;

namespace {

/// Grows a template by random steps, and keeps each that leaves it valid.
class GraphGrower {
public:
    GraphGrower(int seed, QString image) : m_random(seed), m_image(std::move(image)) {}

    Material grow() {
        Material material = loadMaterial("builtin:" + pick(QStringList{"two-tone", "ramp", "mtoon", "face", "hair"}));
        for (int step = 0; step < 60; ++step) {
            Material changed = material;
            change(changed, m_resolver.resolve(material, {}));
            const ResolvedMaterial resolved = m_resolver.resolve(changed, {});
            Diagnostics problems = resolved.problems;
            if (compileMaterial(resolved, Purpose::Export, problems) && !hasErrors(problems))
                material = std::move(changed);
        }
        return material;
    }

private:
    int below(size_t count) { return int(m_random() % count); }
    template <typename List>
    typename List::value_type pick(const List& list) {
        return *std::next(list.begin(), below(list.size()));
    }

    void change(Material& material, const ResolvedMaterial& resolved) {
        const Node node = pick(material.graph.nodes);
        const std::vector<InputPin>& inputs = resolved.definition(node)->inputs;
        const NodeDefinition& added = *pick(resolved.library->nodes).second;
        const int kind = below(6);
        if (kind == 0 && isEffect(added))
            addEffect(material, resolved, added);
        if (kind == 0 || inputs.empty())
            return;
        const InputPin pin = pick(inputs);
        if (kind == 1)
            promoteToParameter(material, resolved, {node.id, pin.name}, pick(m_awkwardNames));
        else if (!pin.acceptsLinks())
            material.graph.find(node.id)->inputs[pin.name] = settingFor(pin);
        else if (!added.isPass() && !added.outputs.empty())
            insertBefore(material, node, pin, added);
    }

    /// What fed the pin feeds the new node instead, so that the graph grows and nothing falls out of use.
    void insertBefore(Material& material, const Node& node, const InputPin& pin, const NodeDefinition& added) {
        const QString id = addNode(material, added.id, {});
        if (const Link* link = node.link(pin.name); link && !added.inputs.empty())
            setLink(material, {id, pick(added.inputs).name}, *link);
        setLink(material, {node.id, pin.name}, Link{id, pick(added.outputs).name});
    }

    Value settingFor(const InputPin& pin) {
        if (pin.type == ValueType::Bool)
            return below(2) == 0;
        if (pin.type == ValueType::Choice)
            return pick(pin.options);
        if (pin.type != ValueType::Texture)
            return pin.defaultValue;
        return TextureRef{
            .path = m_image,
            .colorSpace = ColorSpace(below(2)),
            .channel = Channel(below(5)),
            .sampling = {Wrap(below(3)), Wrap(below(3)), Filter(below(2)), Filter(below(2)), Filter(below(3))},
            .transform = {.scale = glm::vec2(1 + below(2))}};
    }

    const QStringList m_awkwardNames{"texture",   "half",    "uv",     "mix",   "TIME",   "色",
                                     "3d",        "surface", "normal", "light", "vertex", "sceneDepth",
                                     "toonLight", "max",     "a */ b", "in"};
    std::mt19937 m_random;
    QString m_image;
    MaterialResolver m_resolver;
};

} // namespace

class RandomGraphsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyValidGraphExportsToEveryTarget_data() {
        QTest::addColumn<int>("seed");
        const int count = std::max(qEnvironmentVariableIntValue("TOONSMITH_RANDOM_GRAPHS"), 12);
        for (int seed = 0; seed < count; ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void anyValidGraphExportsToEveryTarget() {
        QFETCH(int, seed);
        const Folder folder;
        const Material material = GraphGrower(seed, folder.writeImage("a.png", Qt::darkCyan)).grow();
        const QString path = folder.write("m.toonmat", serializeMaterial(material, folder.path("m.toonmat")));
        QCOMPARE(serializeMaterial(loadMaterial(path), path), folder.read("m.toonmat"));

        Diagnostics problems;
        const std::optional<Program> program = compileMaterial(resolveFile(path), Purpose::Export, problems);
        QVERIFY(program);
        for (const ShaderLanguage language : {ShaderLanguage::Glsl, ShaderLanguage::GlslEs, ShaderLanguage::Hlsl})
            QCOMPARE(textOf(compileErrors(*program, language)), "");
        for (const ExportTarget& target : exportTargets()) {
            const ExportPlan plan = planOf(path, target.id);
            QVERIFY2(!hasErrors(plan.problems) && !plan.files.empty(), qPrintable(target.id + ": " + reportOf(plan)));
        }
    }
};

TOON_SUITE(RandomGraphsTest)
#include "random_graphs_test.moc"
