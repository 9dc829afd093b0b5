#include "core/base/lookup.h"
#include "core/base/paths.h"
#include "core/export/code_check.h"
#include "core/shadergen/compiler.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

/// A graph that needs every output of the node, with its textures set and its numbers wide.
Material materialUsing(const NodeDefinition& definition) {
    Node node{"it", definition.id};
    for (const InputPin& pin : definition.inputs) {
        if (pin.type == ValueType::Texture)
            node.inputs[pin.name] = Value(TextureRef{"/" + pin.name + ".png"});
        if (pin.type == ValueType::Number)
            node.inputs[pin.name] = Value(glm::vec3(1.0f));
        if (pin.name == "alphaMode")
            node.inputs[pin.name] = Value(QString("mask"));
    }
    Material material;
    std::vector<Node>& nodes = material.graph.nodes = {node};
    Input sum = Value(0.0f);
    for (const OutputPin& output : definition.isPass() ? std::vector<OutputPin>() : definition.outputs) {
        nodes.push_back({"first " + output.name, "number", {}, {}, {{"value", Link{"it", output.name}}}});
        nodes.push_back(
            {"sum " + output.name, "add", {}, {}, {{"a", sum}, {"b", Link{"first " + output.name, "result"}}}});
        sum = Link{nodes.back().id, "result"};
    }
    if (definition.role != NodeRole::SurfacePass)
        nodes.push_back({"out", "surface-output"});
    if (!definition.isPass())
        nodes.back().inputs["surface"] = sum;
    return material;
}

} // namespace

class NodeLibraryTest : public QObject {
    Q_OBJECT

    MaterialResolver m_resolver;

private Q_SLOTS:
    void everyNodeFileLoadsAndIsDocumented() {
        const NodeLibrary library = loadBuiltinNodes();
        QCOMPARE(textOf(library.problems), "");
        QVERIFY(library.nodes.size() >= 40);
        for (const auto& [id, node] : library.nodes) {
            QCOMPARE(stemOf(node->code.file), id);
            QVERIFY2(!node->help.isEmpty(), qPrintable(id));
        }
    }

    void everyNodeCompilesInEveryLanguage_data() {
        QTest::addColumn<QString>("id");
        for (const auto& [id, node] : loadBuiltinNodes().nodes)
            QTest::newRow(qPrintable(id)) << id;
    }
    void everyNodeCompilesInEveryLanguage() {
        QFETCH(QString, id);
        const ResolvedMaterial material = m_resolver.resolve(materialUsing(*m_resolver.library()->find(id)), {});
        Diagnostics problems = material.problems;
        const std::optional<Program> program = compileMaterial(material, Purpose::Viewport, problems);
        QCOMPARE(textOf(problems), "");
        const NodeDefinition& definition = *m_resolver.library()->find(id);
        QCOMPARE(findBy(program->steps, &Step::node, "it") != nullptr, definition.role != NodeRole::State);
        // GLSL ES converts nothing by itself, which makes it as strict as Godot.
        for (const ShaderLanguage language : {ShaderLanguage::Glsl, ShaderLanguage::GlslEs, ShaderLanguage::Hlsl})
            QCOMPARE(textOf(compileErrors(*program, language)), "");
    }

    void theSubsetRefusesWhatWouldNotTravel_data() {
        QTest::addColumn<QByteArray>("expression");
        QTest::addColumn<QByteArray>("prologue");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* expression, const char* prologue, const char* cause) {
            QTest::newRow(cause) << QByteArray(expression) << QByteArray(prologue) << cause;
        };
        row("vec3(0.5)", "", "splat");
        row("mat3(1.0) * splat3(1.0)", "", "matrices");
        row("splat3(atan(1.0, 2.0))", "", "atan2");
        row("splat3(0.5) * 2", "", "write 2.0");
        row("gl_FragCoord.xyz", "", "scene input");
        row("texture(map, splat2(0.0)).rgb", "", "texture input");
        row("lerp(a, b, c)", "", "reserves");
        row("table[0]", "", "arrays");
        row("splat3(1.0)", "float counter = 0.0;", "global variables");
        row("splat3(1.0)", "float later(float x);", "prototypes");
        row("splat3(1.0)", "#define TWO 2.0", "only directive");
        row("splat3(1.0)", "float f(float x) { return x; } vec2 f(vec2 x) { return x; }", "overloads");
    }
    void theSubsetRefusesWhatWouldNotTravel() {
        QFETCH(QByteArray, expression);
        QFETCH(QByteArray, prologue);
        QFETCH(QString, cause);
        const QString failure =
            failureOf([&] { parseNodeDefinition(constantNode("mine", expression, prologue), "mine.glsl"); });
        VERIFY_CONTAINS(failure, prologue.isEmpty() ? "mine.glsl:6:" : "mine.glsl:4:");
        VERIFY_CONTAINS(failure, cause);
    }

    void codeThatWouldOverwhelmADriverIsRefused() {
        const auto failure = [](const QByteArray& expression, const QByteArray& prologue = {}) {
            return failureOf([&] { parseNodeDefinition(constantNode("mine", expression, prologue), "mine.glsl"); });
        };
        VERIFY_CONTAINS(failure(QByteArray(64, '(') + "1.0" + QByteArray(64, ')')), "limit of 64");
        VERIFY_CONTAINS(failure(QByteArray("1.0 + ").repeated(5000) + "1.0"), "limit of 10000");
        QByteArray constants;
        for (int i = 0; i < 500; ++i)
            constants += "const float c" + QByteArray::number(i) + " = 1.0;";
        VERIFY_CONTAINS(failure("1.0", constants), "limit of 500");
        VERIFY_CONTAINS(failure("1.0", "// A comment ends here:\r#define TWO 2.0"), "only directive");
        QVERIFY(!isNodeSource("// /* toonnode {} */"));
    }

    void includesNestOnlySoDeep() {
        const Folder folder;
        folder.write("mine.glsl", constantNode("mine", "splat3(1.0)", "#include \"1.glsl\""));
        const auto problemsWith = [&](int depth) {
            for (int i = 1; i <= depth; ++i)
                folder.write(QString("%1.glsl").arg(i),
                             i < depth ? QString("#include \"%1.glsl\"").arg(i + 1).toUtf8() : QByteArray());
            NodeLibrary library;
            library.addFolder(folder.path());
            return textOf(library.problems);
        };
        QCOMPARE(problemsWith(16), "");
        VERIFY_CONTAINS(problemsWith(17), "limit of 16");
    }

    void aFunctionIsLinkedOnceHoweverOftenItIsCalled() {
        QString code = "float f0() { return 1.0; }";
        for (int i = 1; i <= 60; ++i)
            code += QString("float f%1() { return f%2() + f%2(); }").arg(i).arg(i - 1);
        const Folder folder;
        folder.writeJson("nodes/mine.glsl", "/* toonnode {'id': 'mine', 'inputs': [{'name': 'map', 'type': "
                                            "'texture'}], 'outputs': [{'name': 'color', 'type': 'float'}]} */" +
                                                code.toUtf8() + "float color() { return f60(); }");
        Diagnostics problems;
        const auto program = compileMaterial(resolveFile(folder.writeJson("a.toonmat", singleNodeMaterial("mine"))),
                                             Purpose::Viewport, problems);
        QCOMPARE(std::ranges::count(program.value().functions, folder.path("nodes/mine.glsl"), &Function::file), 62);
    }

    void aSignatureMustMatchItsHeader() {
        const auto failure = [](const char* parameters) {
            return failureOf([&] {
                parseNodeDefinition(
                    constantNode("mine", "splat3(1.0)").replace("color()", QByteArray("color(") + parameters + ')'),
                    "mine.glsl");
            });
        };
        QCOMPARE(failure("vec3 meshNormal"), "");
        VERIFY_CONTAINS(failure("vec2 meshNormal"), "must be of type vec3");
        VERIFY_CONTAINS(failure("float nothing"), "\"nothing\" is not an input");
    }
};

TOON_SUITE(NodeLibraryTest)
#include "node_library_test.moc"
