#include "core/export/godot/godot_stages.h"

#include "core/export/godot/godot_declarations.h"
#include "core/export/godot/godot_inputs.h"
#include "core/export/godot/godot_modes.h"
#include "core/export/program_traits.h"
#include "core/shadergen/code_writer.h"

namespace toon {

namespace {

/// Parameters that stand for all lighting, and their values in the dark and in light().
constexpr const char* lightingParameters =
    "vec3 mainDirection, vec3 mainColor, float mainFalloff, float mainShadow,\n        "
    "vec3 eachDirection, vec3 eachColor, float eachFalloff, float eachShadow, vec3 toonSky";
const QString inTheDark = "TOON_UP, splat3(0.0), 1.0, 1.0, TOON_UP, splat3(0.0), 1.0, 1.0, ";
const QString underOneLight =
    "toonIsMain ? toonToward : TOON_UP, toonIsMain ? toonColor : splat3(0.0), 1.0, toonShadow,"
    "\n        toonToward, toonColor, toonFalloff, toonShadow, toonOwnSky.rgb";

QString block(const QString& head, const QStringList& lines) {
    return head + " {\n    " + lines.join("\n    ") + "\n}\n";
}

QStringList discardIf(const QString& condition) {
    return {"if (" + condition + ") {", "    discard;", "}"};
}

/// The steps of the surface's colour that read the scene's depth. None if one needs a light, since fragment() could
/// then not tell where they are zero.
std::vector<int> depthSteps(const Program& program) {
    std::vector<int> steps = sliceOf(program, {program.color}).steps;
    std::erase_if(steps, [&](int index) { return !program.calls(program.steps[index], "sceneDepth"); });
    const auto isUnlit = [&](int index) { return program.steps[index].stage == Stage::Surface; };
    return std::ranges::all_of(steps, isUnlit) ? steps : std::vector<int>();
}

/// With those steps zero, which is right wherever the pass that reads the depth does not draw.
Program withoutDepthSteps(Program program) {
    const std::vector<int> unread = depthSteps(program);
    for (Step& step : program.steps)
        for (Operand& argument : step.arguments)
            if (argument.kind == Operand::Step && std::ranges::count(unread, argument.index) > 0)
                argument = {.literal = "0.0", .width = argument.width};
    return program;
}

/// Godot shades in fragment(), then adds what light() returns for each light. So all that depends on lighting goes
/// into one function, toonShade(). fragment() calls it in the dark for EMISSION, and under a white sky for the ALBEDO
/// that Godot multiplies its ambient light by; light() adds the difference that its light makes.
class StageWriter : public CodeWriter {
public:
    StageWriter(const Program& program, const ResourceNames& names, const GodotPass& pass)
        : CodeWriter(program), m_names(names), m_pass(pass), m_modes(godotModes(pass.state, pass.isLate)),
          m_vertexOutputs(program.displacements) {
        if (pass.color)
            m_shaded.push_back(*pass.color);
        if (hasLitOpacity())
            m_shaded.push_back(pass.opacity);
        m_pixelOutputs = m_shaded;
        m_pixelOutputs.insert(m_pixelOutputs.end(), {program.alpha, program.cutoff, pass.opacity});
        if (pass.offset)
            m_vertexOutputs.push_back(*pass.offset);
        m_pixelSlice = sliceOf(program, m_pixelOutputs);
        findFilters();
        findCrossingValues();
        if (std::ranges::count_if(m_crossing, &Crossing::needsVarying) > mostVaryings) {
            m_sharesSurfaceSteps = false;
            findCrossingValues();
        }
    }

    GodotStages write() const {
        std::vector<Operand> outputs = m_pixelOutputs;
        outputs.insert(outputs.end(), m_vertexOutputs.begin(), m_vertexOutputs.end());
        const Slice slice = sliceOf(program(), outputs);
        ShaderText functions;
        writeFunctions(slice, functions);
        QStringList stages{vertexFunction(slice), fragmentFunction()};
        if (m_pass.color)
            stages = QStringList{shadeFunction()} + stages + QStringList{lightFunction()};
        return {varyings().join('\n') + "\n\n" + functions.text() + stages.join('\n'), slice, readsSky(), m_filtered};
    }

private:
    /// Something that toonShade() is given.
    struct Crossing {
        QString type;
        QString name;
        QString inLight; ///< Empty if light() cannot work it out for itself.

        bool needsVarying() const { return inLight.isEmpty(); }
        QString varying() const { return "toonPassed_" + name; }
    };

    QString uniform(int index) const override {
        const QString& name = m_names.uniforms.at(index);
        return std::holds_alternative<Color>(program().uniforms[index].value) ? "TOON_COLOR(" + name + ')' : name;
    }

    QString readTexture(int index, const QString& uv) const override {
        return godotRead(program().samplers[index], m_names.samplers.at(index), uv, m_filtered.contains(index));
    }

    QString sceneInput(const SceneInput& input, bool ofEachLight) const override {
        if (input.kind == InputKind::Sky)
            return "toonSky";
        return input.kind == InputKind::Surface ? QString(input.name)
                                                : QString(input.name).replace("light", ofEachLight ? "each" : "main");
    }

    bool hasLitOpacity() const { return program().stageOf(m_pass.opacity) != Stage::Surface; }
    bool isInShade(const Step& step) const { return step.stage != Stage::Surface || !m_sharesSurfaceSteps; }
    bool readsDepth() const { return m_pass.depth != GodotPass::Unread && m_pixelSlice.lookups.contains("sceneDepth"); }

    bool readsSky() const {
        return std::ranges::any_of(m_pixelSlice.sceneInputs,
                                   [](int index) { return sceneInputs[index].kind == InputKind::Sky; });
    }
    bool passesSmoothNormal() const { return readsInput(m_pixelSlice, "meshSmoothNormal"); }

    /// A filter compares neighbouring pixels, which vertex() cannot.
    void findFilters() {
        for (const int index : m_pixelSlice.samplers)
            if (needsOwnFilter(program().samplers[index]))
                m_filtered.insert(index);
        for (const int index : sliceOf(program(), m_vertexOutputs).samplers)
            m_filtered.erase(index);
    }

    void findCrossingValues() {
        m_crossing.clear();
        std::set<QString> seen;
        const auto consider = [&](Operand operand) {
            operand.width = operand.takenWidth = operand.sourceWidth;
            const bool isInput = operand.kind == Operand::Scene;
            if ((isInput || (operand.kind == Operand::Step && m_sharesSurfaceSteps)) &&
                program().stageOf(operand) == Stage::Surface && seen.insert(expression(operand)).second)
                m_crossing.push_back(
                    {shaderTypeName(operand.width), expression(operand),
                     isInput ? godotInput(sceneInputs[operand.index], GodotFunction::Light) : QString()});
        };
        std::ranges::for_each(m_shaded, consider);
        for (const int index : sliceOf(program(), m_shaded).steps)
            if (const Step& step = program().steps[index]; isInShade(step))
                std::ranges::for_each(step.arguments, consider);
    }

    QStringList varyings() const {
        QStringList lines{"varying vec3 toonPosition;", "varying vec3 toonNormal;"};
        if (passesSmoothNormal())
            lines << "varying vec3 toonSmoothed;";
        if (m_pass.color)
            lines << "varying vec3 toonUnlit;";
        for (const Crossing& value : m_crossing)
            if (value.needsVarying())
                lines << "varying " + value.type + ' ' + value.varying() + ';';
        return lines;
    }

    QStringList surfaceStatements(const Slice& slice, GodotFunction function) const {
        QStringList lines;
        for (const int index : slice.sceneInputs)
            if (const SceneInput& input = sceneInputs[index]; input.kind == InputKind::Surface)
                lines << shaderTypeName(input.width) + ' ' + input.name + " = " + godotInput(input, function) + ';';
        for (const int index : slice.steps)
            if (const Step& step = program().steps[index]; step.stage == Stage::Surface)
                lines << statement(step);
        return lines;
    }

    /// Returns the colour, and in w an opacity that depends on the light.
    QString shadeFunction() const {
        QStringList parameters;
        for (const Crossing& value : m_crossing)
            parameters << value.type + ' ' + value.name + ", ";
        QStringList lines;
        for (const int index : sliceOf(program(), m_shaded).steps)
            if (const Step& step = program().steps[index]; isInShade(step))
                lines << statement(step);
        lines << "return vec4(" + expression(m_shaded.front()) + ", " +
                     (hasLitOpacity() ? expression(m_pass.opacity) : "1.0") + ");";
        return block("vec4 toonShade(" + parameters.join("").trimmed() + "\n        " + lightingParameters + ')',
                     lines);
    }

    QString shadeCall(GodotFunction from, const QString& lighting) const {
        QString arguments;
        for (const Crossing& value : m_crossing)
            arguments += (from == GodotFunction::Light && value.needsVarying() ? value.varying() : value.name) + ", ";
        return "toonShade(" + arguments.trimmed() + "\n        " + lighting + ')';
    }

    QString vertexFunction(const Slice& whole) const {
        QStringList lines;
        for (const char* input : {"meshTangent", "meshBitangent", "meshSmoothNormal"})
            if (readsInput(whole, input))
                lines = {"TOON_MEND_TANGENTS"};
        lines << surfaceStatements(sliceOf(program(), m_vertexOutputs), GodotFunction::Vertex);
        for (const Operand& displacement : program().displacements)
            lines << "VERTEX += " + expression(displacement) + ';';
        lines << "toonPosition = VERTEX;"
              << "toonNormal = NORMAL;";
        if (passesSmoothNormal())
            lines << "toonSmoothed = TOON_SMOOTH_NORMAL;";
        if (readsDepth())
            lines << "TOON_PASS_DEPTH_SCALES;";
        if (m_pass.offset)
            lines << "VERTEX += " + expression(*m_pass.offset) + ';';
        if (m_pass.isHull)
            lines << "VERTEX += TOON_HAIR_BREADTH(VERTEX);";
        if (!m_pass.isLate && !m_pass.state.castsShadows)
            lines << "VERTEX = IN_SHADOW_PASS ? splat3(0.0) : VERTEX;";
        return block("void vertex()", lines);
    }

    QStringList discards() const {
        QStringList lines;
        if (m_pass.state.alphaMode == AlphaMode::Mask)
            lines << discardIf(expression(program().alpha) + " < " + expression(program().cutoff));
        if (m_pass.leastAlpha > 0.0f)
            lines << discardIf(expression(program().alpha) + " < " + floatLiteral(m_pass.leastAlpha));
        QStringList sizes;
        for (const int index : m_pass.depth == GodotPass::WhereRead ? depthSteps(program()) : std::vector<int>())
            sizes << (program().steps[index].width == 1 ? "abs(" : "length(") + program().steps[index].name + ')';
        if (!sizes.isEmpty())
            lines << "// Its neighbours stay too, since light() compares a pixel with them."
                  << "float toonChange = " + sizes.join(" + ") + ';'
                  << discardIf("toonChange + fwidth(toonChange) == 0.0");
        return lines;
    }

    QString alpha() const {
        QStringList factors;
        if (m_pass.state.isBlended() && program().state.isBlended())
            factors << expression(program().alpha);
        if (!hasLitOpacity() && m_pass.opacity != GodotPass().opacity)
            factors << expression(m_pass.opacity);
        return factors.isEmpty() || m_modes.ignoresAlpha ? "1.0" : "saturate(" + factors.join(" * ") + ')';
    }

    QString fragmentFunction() const {
        QStringList lines = surfaceStatements(m_pixelSlice, GodotFunction::Fragment);
        if (m_pass.state.slopeBias != 0.0f)
            lines << "DEPTH = TOON_BIASED_DEPTH(" + floatLiteral(m_pass.state.slopeBias) + ");";
        lines << discards();
        if (m_pass.isLate)
            lines << "ALPHA = " + (m_pass.color ? alpha() : "0.0") + ';';
        if (!m_pass.color)
            return block("void fragment()", lines);
        for (const Crossing& value : m_crossing)
            if (value.needsVarying())
                lines << value.varying() + " = " + value.name + ';';
        const auto underSky = [&](const char* sky) { return shadeCall(GodotFunction::Fragment, inTheDark + sky); };
        lines << "toonUnlit = max(" + underSky("splat3(0.0)") + ".rgb, splat3(0.0));";
        const QString ambient = readsSky() ? underSky("splat3(1.0)") + ".rgb - toonUnlit" : "splat3(0.0)";
        lines << "float toonShare = 1.0 - TOON_SKY_OF_SUN.w;"
              << "EMISSION = toonOutput(toonUnlit) * toonShare;"
              << "ALBEDO = toonOutput(" + ambient + ") * toonShare;";
        return block("void fragment()", lines << "SPECULAR = 0.0;");
    }

    QString lightFunction() const {
        QStringList lines{"// ATTENUATION is a sun's shadow, but any other light's shadow and falloff in one.",
                          "bool toonIsMain = LIGHT_IS_DIRECTIONAL;",
                          "vec3 toonToward = normalize((INV_VIEW_MATRIX * vec4(LIGHT, 0.0)).xyz);",
                          "float toonFalloff = toonIsMain ? 1.0 : ATTENUATION;",
                          "vec3 toonColor = LIGHT_COLOR / PI * toonFalloff;",
                          "float toonShadow = toonIsMain ? ATTENUATION : 1.0;",
                          "vec4 toonOwnSky = toonIsMain ? TOON_SKY_OF_SUN : splat4(0.0);"};
        for (const Crossing& value : m_crossing)
            if (!value.needsVarying())
                lines << value.type + ' ' + value.name + " = " + value.inLight + ';';
        lines << "vec4 toonShaded = " + shadeCall(GodotFunction::Light, underOneLight) + ';';
        if (hasLitOpacity())
            lines << "ALPHA *= toonIsMain ? saturate(toonShaded.a) : 1.0;";
        if (m_pass.state.isBlended() && m_modes.mixes)
            lines << "ALPHA = toonIsMain ? toonEvenOpacity(toonShaded.rgb, ALPHA, SCREEN_UV) : ALPHA;";
        return block("void light()", lines << "// Unlike DIFFUSE_LIGHT, this is not multiplied by ALBEDO."
                                           << "SPECULAR_LIGHT += toonShaded.rgb - toonUnlit * (1.0 - toonOwnSky.w);");
    }

    /// Godot has few varyings to spare. Past this, only scene inputs cross, and toonShade() redoes the rest.
    static constexpr int mostVaryings = 10;

    const ResourceNames& m_names;
    const GodotPass& m_pass;
    GodotModes m_modes;
    std::vector<Operand> m_shaded; ///< What toonShade() returns.
    std::vector<Operand> m_pixelOutputs;
    std::vector<Operand> m_vertexOutputs;
    Slice m_pixelSlice;
    std::set<int> m_filtered;
    bool m_sharesSurfaceSteps = true;
    std::vector<Crossing> m_crossing;
};

} // namespace

GodotStages godotStages(const Program& program, const ResourceNames& names, const GodotPass& pass) {
    const Program drawn = pass.depth == GodotPass::Unread ? withoutDepthSteps(program) : program;
    return StageWriter(drawn, names, pass).write();
}

} // namespace toon
