#include "core/export/gltf/tracing/formula_runner.h"
#include "core/export/gltf/tracing/program_tracer.h"
#include "core/shadergen/compiler.h"
#include "tests/support/fixtures.h"

using namespace toon;
using namespace toon::test;

namespace {

/// Of `float f(float x)`, which may call `void g(inout float a, out vec2 b)`. X is not known until it is run.
float resultOf(const QString& body, float x) {
    const FunctionTracer tracer({{"limit", "TOON_CONST float limit = 2.5;"},
                                 {"g", "void g(inout float a, out vec2 b) { b = vec2(a, 7.0); a *= 2.0; }"},
                                 {"f", "float f(float x) {" + body + '}', "f.glsl", 1}});
    FormulaBook book;
    const Formula result =
        tracer.call(2, {book.input(offsetof(Vertex, uv), 1)}, [](auto, auto) { return std::optional<Formula>(); });
    return valuesOf(result, std::array{Vertex{.uv = {x, 0.0f}}}).front().x;
}

class TracingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void codeGivesWhatGlslSays_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<float>("x");
        QTest::addColumn<float>("expected");
        const auto row = [](const char* body, float x, float expected) {
            QTest::newRow(body) << body << x << expected;
        };
        row("return 1.0 + x * 2.0 - 6.0 / x - -1e-1;", 3, 5.1f);
        row("return x - 1.0 - 1.0 + limit;", 3, 3.5f);
        row("return float(0x1E / 4 + 010) + 1e1 / x;", 4, 17.5f);
        row("int n = int(x); return float(n / 2 + n % 2 * 10) + x / 2.0;", 7.5f, 16.75f);
        row("return x < 1.0 ? 1.0 : x <= 2.0 && !(x == 0.0) || false ? 2.0 : 3.0;", 2, 2);
        row("return vec2(x, 1.0) == vec2(2.0, 1.0) ? (vec2(x, 1.0) != vec2(2.0, 0.0) ? 1.0 : 2.0) : 3.0;", 2, 1);
        row("vec4 v = vec4(vec2(x, 2.0).yx, 3.0, 4.0); v.zx += v.ab; return dot(v, vec4(1e3, 100.0, 10.0, 1.0));", 1,
            5174);
        row("if (x > 1.0) return 5.0; else { x += 1.0; } return x;", 0.5f, 1.5f);
        row("if (x > 2.0) { return 5.0; } x = 9.0; return x;", 3, 5);
        row("float a = 1.0; { float a = 2.0; x += a; } return x + a;", 1, 4);
        row("float s = 0.0; for (int i = 0; i < 9; i++) { if (i == 1) continue; if (float(i) > x) break; s += "
            "float(i); } "
            "return s;",
            4, 9);
        row("float n = 0.0; while (x > 1.0) { x *= 0.5; ++n; } return n;", 20, 5);
        row("for (int i = 0; i < 3; ++i) for (int j = 0; j < 3; ++j) if (float(i * j) >= x) return float(i + j); "
            "return 9.0;",
            2, 3);
        row("float s = 0.0; if (x > 0.0) for (int i = 0; i < 100; ++i) s += x; return s;", 2, 200);
        row("if (x < 0.0) return x; for (int i = 0; i < 100; ++i) x += 1.0; return x;", 2, 102);
        row("float s = 0.0; for (int i = 0; float(i) < x; i++, s += 2.0) { } return s;", 3, 6);
        row("for (int i = 0;; ++i) if (float(i) > x) return float(i); return 0.0;", 2, 3);
        row("vec2 b; g(x, b); return x + b.x * b.y;", 3, 27);
        row("return mod(x, 2.0) + fract(x) + trunc(x) + ceil(x) + sign(x) + abs(x);", -1.25f, -0.25f);
        row("return smoothstep(0.0, 2.0, x) + step(0.5, x) + clamp(x, 1.0, 2.0) + mix(2.0, 4.0, x);", 0.5f, 5.15625f);
        row("return degrees(asin(x) + acos(x) + atan(1.0) + atan2(x, -x)) + tan(radians(45.0));", 0.5f, 271);
        row("return exp2(x) + log2(x) + log(exp(x)) + inversesqrt(x) + pow(x, 1.5);", 4, 30.5f);
        row("return reflect(vec2(x, -1.0), vec2(0.0, 1.0)).y + cross(vec3(x, 0.0, 0.0), vec3(0.0, 1.0, 0.0)).z;", 2, 3);
        row("return refract(vec2(x, -0.8), vec2(0.0, 1.0), 0.5).x + distance(vec2(3.0, 4.0), splat2(0.0));", 0.6f,
            5.3f);
    }

    void codeGivesWhatGlslSays() {
        QFETCH(QString, body);
        QFETCH(float, x);
        QFETCH(float, expected);
        QCOMPARE(resultOf(body, x), expected);
    }

    void faultyCodeIsRefusedWithItsLine() {
        for (const QString& body : QStringList{"\nreturn y;", "\nreturn x.q2;", "\nwhile (true) { }", "\nreturn (x;",
                                               "\n1.0++;", "\nreturn min(x);", "\nreturn " + QString(5000, '(') + 'x'})
            VERIFY_CONTAINS(failureOf([&] { resultOf(body, 0.0f); }), "f.glsl:2");
    }

    void texturesFilterInLinearAndWrap() {
        QImage image(2, 1, QImage::Format_RGBA8888);
        image.setPixelColor(0, 0, Qt::black);
        image.setPixelColor(1, 0, QColor(128, 0, 0));
        const auto red = [&](Wrap wrap, float u) {
            return CpuTexture(image, {.sampling = {wrap}}, ColorSpace::Srgb).read({u, 0.5f}).r;
        };
        const auto full = float(decodeSrgb(128 / 255.0));
        QCOMPARE(red(Wrap::Repeat, 0.5f), 0.5f * full);
        QCOMPARE(red(Wrap::Repeat, -0.25f), full);
        QCOMPARE(red(Wrap::Clamp, 7.25f), full);
        QCOMPARE(red(Wrap::Mirror, 1.25f), full);
        QCOMPARE(red(Wrap::Mirror, 1.75f), 0.0f);
    }

    void everyNodeOfTheLibraryCanBeTraced() {
        const Folder folder;
        folder.writeImage("a.png", Qt::red);
        int traced = 0;
        const NodeLibrary library = loadBuiltinNodes();
        for (const auto& [id, node] : library.nodes) {
            const QByteArray inputs =
                node->needsTexture.isEmpty() ? "" : "'" + node->needsTexture.toUtf8() + "': 'a.png'";
            for (const OutputPin& output : node->outputs) {
                Diagnostics problems;
                const std::optional<Program> program =
                    compileMaterial(resolveFile(folder.writeJson(
                                        "m.toonmat", singleNodeMaterial(id.toUtf8(), output.name.toUtf8(), inputs))),
                                    Purpose::Export, problems);
                if (!program)
                    continue;
                FormulaBook book;
                TextureLibrary textures;
                const auto anything = [&](std::string_view, const QString&) { return book.input(0, 1); };
                QCOMPARE(failureOf([&] { ProgramTracer(*program, book, textures).trace(program->color, anything); }),
                         "");
                ++traced;
            }
        }
        QVERIFY(traced > 100);
    }
};

} // namespace

TOON_SUITE(TracingTest)
#include "tracing_test.moc"
