#include "core/base/lookup.h"
#include "core/shadergen/compiler.h"
#include "core/shadergen/identifiers.h"
#include "core/shadergen/material_code.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

class CompilerTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Program instance(const QByteArray& parent, const QByteArray& parameters) {
        Diagnostics problems;
        return compileMaterial(resolveFile(m_folder.writeInstance("a.toonmat", parent, parameters)), Purpose::Viewport,
                               problems)
            .value();
    }

    std::optional<Program> graph(const QByteArray& nodes, Diagnostics& problems) {
        const QString path = m_folder.writeJson(
            "a.toonmat", "{'toonmat': 1, 'nodes': [{'id': 'light', 'type': 'light'}, " + nodes + "]}");
        return compileMaterial(resolveFile(path), Purpose::Viewport, problems);
    }

    static QString surfaceCode(const Program& program) { return pixelCode(program, Pass::Surface).text(); }

private Q_SLOTS:
    void valuesDoNotChangeTheCodeButStructureDoes() {
        const QString plain = surfaceCode(instance("builtin:ramp", "'baseMap': 'a.png'"));
        QCOMPARE(surfaceCode(instance(
                     "builtin:ramp",
                     "'litColor': '#123456', 'rampShift': 0.2, 'baseMap': {'image': 'b.png', 'scale': [3, 3]}, "
                     "'ramp': {'rows': [{'warm': [{'position': 0, 'color': '#ff0000'}]}, {'warm': [{'position': 0, "
                     "'color': '#00ff00'}]}]}")),
                 plain);
        QVERIFY(surfaceCode(instance("builtin:ramp", "'baseMap': 'a.png', 'rim': true")) != plain);
    }

    void whatIsUnusedCostsNothing() {
        const Program program = instance("builtin:mtoon", "");
        QVERIFY(!program.outline);
        for (const char* unused : {"rim", "emission", "normal", "motion"})
            QVERIFY2(!findBy(program.steps, &Step::node, unused), unused);
        QVERIFY(!surfaceCode(program).contains("TOON_TEXTURE"));
    }

    void theShadowPassOnlyWorksOutAlpha() {
        const QString code =
            pixelCode(instance("builtin:mtoon", "'alphaMode': 'mask', 'baseMap': 'a.png', 'shadeMap': 'b.png'"),
                      Pass::Shadow)
                .text();
        QCOMPARE(code.count("TOON_TEXTURE"), 1);
        QVERIFY(!code.contains("light", Qt::CaseInsensitive));
    }

    void anEffectOnTheSurfaceLeavesTheOtherPassesAsTheyWere() {
        const QByteArray cutOut = "'alphaMode': 'mask', 'baseMap': 'a.png', 'outline': true";
        const Program plain = instance("builtin:two-tone", cutOut);
        const Program richer = instance("builtin:two-tone", cutOut + ", 'rim': true, 'normalMap': 'b.png'");
        QVERIFY(richer.uniforms.size() > plain.uniforms.size());
        for (const Pass pass : {Pass::Outline, Pass::Shadow}) {
            QCOMPARE(pixelCode(richer, pass).text(), pixelCode(plain, pass).text());
            QCOMPARE(vertexCode(richer, pass).text(), vertexCode(plain, pass).text());
        }
    }

    void stepsFallIntoThreeStages() {
        const Program program = instance("builtin:two-tone", "'highlight': true");
        const auto stageOf = [&](const char* node) { return findBy(program.steps, &Step::node, node)->stage; };
        QCOMPARE(stageOf("base"), Stage::Surface);
        QCOMPARE(stageOf("shade"), Stage::EachLight);
        QCOMPARE(stageOf("highlight"), Stage::Lit);
        QVERIFY(program.nonLinearLightNodes.isEmpty());
    }

    void bendingASumOfLightsIsNoticed() {
        Diagnostics problems;
        const auto program =
            graph("{'id': 'sum', 'type': 'sum-lights', 'inputs': {'perLight': {'link': 'light.color'}}}, "
                  "{'id': 'bend', 'type': 'power', 'inputs': {'base': {'link': 'sum.color'}}}, "
                  "{'id': 'out', 'type': 'surface-output', 'inputs': {'surface': {'link': 'bend.result'}}}",
                  problems);
        QCOMPARE(program->nonLinearLightNodes, QStringList{"bend"});
    }

    void opacityCannotDependOnTheLight() {
        Diagnostics problems;
        QVERIFY(!graph("{'id': 'out', 'type': 'surface-output', 'inputs': {'alphaMode': 'mask', 'opacity': {'link': "
                       "'light.shadow'}}}",
                       problems));
        VERIFY_CONTAINS(textOf(problems), "opacity cannot depend on the light");
    }

    void identifiersAreLegalWhateverTheyAreMadeFrom() {
        Identifiers names;
        QCOMPARE(names.claim("litColor"), "lit_color");
        QCOMPARE(names.claim("lit color"), "lit_color_2");
        QCOMPARE(names.claim("float"), "my_float");
        QCOMPARE(names.claim("gl_Position"), "my_gl_position");
        QCOMPARE(names.claim("x; } discard; /*\n"), "x_discard");
        QCOMPARE(names.claim("髪"), "unnamed");
        QCOMPARE(names.claim("2d"), "my_2d");
    }

    void driverLogsPointAtTheRealLine_data() {
        QTest::addColumn<QString>("log");
        QTest::newRow("Mesa") << "0:4(12): error: `x' undeclared";
        QTest::newRow("NVIDIA") << "0(4) : error C1503: `x' undeclared";
        QTest::newRow("Apple") << "ERROR: 0:4: `x' undeclared";
    }
    void driverLogsPointAtTheRealLine() {
        QFETCH(QString, log);
        ShaderText text;
        text.add("one\ntwo");
        text.add("three\nfour", "node.glsl", 20);
        QCOMPARE(textOf(text.explain(log, "material")), "node.glsl:21: error: `x' undeclared");
    }
};

TOON_SUITE(CompilerTest)
#include "compiler_test.moc"
