#include "core/export/unreal/custom_expression.h"

#include "core/export/program_traits.h"
#include "core/export/unix_text.h"
#include "core/export/unreal/hlsl_snippets.h"
#include "core/material/nodes/node_definition.h"
#include "core/material/nodes/shader_tokens.h"

#include <QRegularExpression>

namespace toon {

namespace {

enum class ShaderStage { Vertex, Pixel };

QString indented(QString text) {
    static const QRegularExpression lineStart("^(?=.)", QRegularExpression::MultilineOption);
    return text.replace(lineStart, "    ");
}

/// DXC allows a local struct no static member.
QString constantAsMacro(const Function& constant) {
    const std::vector<ShaderToken> tokens = tokenizeShader(constant.code, constant.file);
    QString value;
    for (size_t i = 4; i + 1 < tokens.size(); ++i) { // Between "TOON_CONST type name =" and ";".
        const bool isApart = i > 4 && tokens[i].offset > tokens[i - 1].offset + tokens[i - 1].text.size();
        value += (isApart ? " " : "") + tokens[i].text;
    }
    return "#define " + constant.name + " ((" + tokens[1].text + ")(" + value + "))";
}

/// Unreal pastes a Custom expression into a function, so the program's functions become the methods of a local struct,
/// and its uniforms that struct's members.
class ExpressionWriter : public HostedWriter {
public:
    ExpressionWriter(const EngineMaterial& material, const UnrealDraw& draw, ShaderStage stage)
        : HostedWriter(material.program, material.names), m_names(material.names), m_draw(draw),
          m_isPixel(stage == ShaderStage::Pixel), m_slice(sliceOf(program(), outputs())) {}

    /// `result` is the last statements, which may use what the hand-written snippets work out.
    CustomExpression write(const QString& result) {
        QSet<QString> wanted = wordsIn(result);
        QStringList statements = neededSnippets(readSnippets(m_isPixel ? "pixel.hlsl" : "vertex.hlsl"), wanted);
        statements << result;
        for (const int index : m_slice.sceneInputs)
            wanted << sceneInputs[index].name;
        QStringList methods = hostMethods(wanted);
        statements = neededSnippets(drawInputs() + readSnippets("inputs.hlsl"), wanted) + statements;
        if (wanted.contains("toonSmoothNormal"))
            methods << readSmoothNormalFunction();
        methods << programMethods();
        bindParameters();

        static const QRegularExpression hostPin("^(Ue|Toon)[A-Z]");
        QStringList pins = QStringList((wanted - QSet<QString>{"ToonInputs", "ToonLight"}).values()).filter(hostPin);
        pins.sort();
        if (!m_members.isEmpty())
            methods.prepend(m_members.join('\n'));
        const QString body =
            QStringList{inputStructs(), "struct ToonShading {\n" + indented(methods.join("\n\n")) + "\n};",
                        (QStringList("ToonShading shading;") + m_assignments).join('\n'),
                        "ToonInputs toon = (ToonInputs)0;", statements.join("\n\n")}
                .join("\n\n");
        return {withMacros(body), pins + m_parameterPins};
    }

protected:
    QString uniform(int index) const override { return parameterPin(m_names.uniforms.at(index)); }

    /// Unreal's own functions also work where it traces rays.
    QString readTexture(int sampler, const QString& uv) const override {
        const QString pin = parameterPin(m_names.samplers.at(sampler));
        const QString arguments = pin + ", " + pin + "Sampler, " + uv;
        return m_isPixel && !program().samplers[sampler].ramp ? "Texture2DSample(" + arguments + ')'
                                                              : "Texture2DSampleLevel(" + arguments + ", 0.0)";
    }

private:
    /// See sceneDepth() in lookups.hlsl.
    bool looksPastOutline() const {
        return m_isPixel && m_draw.isTranslucent() &&
               sliceOf(program(), pixelOutputs(program(), m_draw.pass)).lookups.contains("sceneDepth");
    }

    Operand outlineOffset() const { return vertexOutputs(program(), Pass::Outline).front(); }

    std::vector<Operand> outputs() const {
        std::vector<Operand> all = (m_isPixel ? pixelOutputs : vertexOutputs)(program(), m_draw.pass);
        if (looksPastOutline())
            all.push_back(outlineOffset());
        return all;
    }

    QString outlineOffsetMethod() const {
        QStringList lines{"vec3 outlineOffset(ToonInputs toon) {"};
        for (const int index : sliceOf(program(), {outlineOffset()}).steps)
            lines << statement(program().steps[index]);
        lines << "return " + expression(outlineOffset()) + ';';
        return lines.join("\n    ") + "\n}\n";
    }

    /// The inputs that depend on the pass.
    QStringList drawInputs() const {
        const bool isHull = m_draw.pass == Pass::Outline;
        const bool flipsBacks = m_isPixel && !isHull && m_draw.state.cull != Cull::Back;
        // A pass is shaded where its surface is, not where its offset takes it.
        const QString moved = m_isPixel && m_draw.pass != Pass::Surface ? "UeUnmoved" : "Ue";
        return {"float3 worldPosition = " + moved + "WorldPosition;", "float3 fromCamera = " + moved + "FromCamera;",
                QString("toon.faceSign = ") + (flipsBacks ? "UeTwoSidedSign;" : "1.0;"),
                QString("toon.hullSign = ") + (isHull ? "-1.0;" : "1.0;")};
    }

    QStringList hostMethods(QSet<QString>& wanted) {
        wanted += QSet<QString>(m_slice.lookups.begin(), m_slice.lookups.end());
        if (sumsLights(program(), m_slice)) {
            wanted << "toonLight";
            m_macros << "#define TOON_LIGHT_COUNT 1";
        }
        // Unreal binds the depth buffer only for a material that has this node.
        if (m_draw.isTranslucent() && !m_slice.lookups.isEmpty())
            wanted << "UeSceneDepth";
        return neededSnippets(readSnippets(m_draw.isTranslucent() ? "lookups.hlsl" : "solid_lookups.hlsl") +
                                  readSnippets("lights.hlsl"),
                              wanted);
    }

    QString programMethods() {
        Slice functions = m_slice;
        std::erase_if(functions.functions, [&](int index) {
            const Function& function = program().functions[index];
            const bool isConstant = function.code.startsWith("TOON_CONST");
            if (isConstant)
                m_macros << constantAsMacro(function);
            return isConstant;
        });
        ShaderText text;
        writeFunctions(functions, text);
        if (looksPastOutline())
            text.add(outlineOffsetMethod());
        text.add(m_isPixel ? pixelFunction(m_draw.pass) : vertexFunction(m_draw.pass));
        return unixText(text).trimmed();
    }

    void bindParameters() {
        const auto bind = [&](const QString& type, const QString& name, const QString& swizzle = {}) {
            m_members << type + ' ' + name + ';';
            m_assignments << "shading." + name + " = " + name + swizzle + ';';
        };
        for (const int index : m_slice.uniforms) {
            const int width = widthOf(program().uniforms[index].value);
            m_parameterPins << uniform(index);
            bind(shaderTypeName(width), uniform(index), width == 2 ? ".xy" : "");
        }
        for (const int index : m_slice.samplers) {
            if (!program().samplers[index].isBound())
                continue;
            m_parameterPins << parameterPin(m_names.samplers.at(index));
            bind("Texture2D", m_parameterPins.back());
            bind("SamplerState", m_parameterPins.back() + "Sampler");
        }
    }

    /// They are taken back at the end, since the rest of Unreal's shader follows in the same file.
    QString withMacros(const QString& body) const {
        static const QRegularExpression macroName(R"(^#define (\w+))");
        const QSet<QString> words = wordsIn(body + '\n' + m_macros.join('\n').remove('#'));
        QString defines;
        QString undefines;
        for (const QString& macro : readPreludeMacros() + m_macros) {
            if (const QString name = macroName.match(macro).captured(1); words.contains(name)) {
                defines += macro + '\n';
                undefines += "#undef " + name + '\n';
            }
        }
        return "// Written by Toonsmith, as the code of a Custom expression.\n\n" + defines + '\n' + body + "\n\n" +
               undefines;
    }

    const ResourceNames& m_names;
    const UnrealDraw& m_draw;
    bool m_isPixel;
    Slice m_slice;
    QStringList m_macros;
    QStringList m_members;
    QStringList m_assignments;
    QStringList m_parameterPins;
};

QString depthCondition(const RenderState& state) {
    const QString hidden =
        state.slopeBias == 0.0f ? "hiddenBy" : "hiddenBy - " + floatLiteral(state.slopeBias) + " * depthSlope";
    QString test =
        wordAmong(state.depthTest, {"true", "false", "$ < -depthSlack", "$ <= depthSlack", "abs($) <= depthSlack",
                                    "abs($) > depthSlack", "$ >= -depthSlack", "$ > depthSlack"});
    return test.replace('$', hidden);
}

QString drawnCondition(const UnrealDraw& draw) {
    QStringList conditions;
    for (const auto& [isNeeded, condition] : {std::pair(draw.state.alphaMode == AlphaMode::Mask, "isUncut"),
                                              std::pair(draw.state.cull == Cull::Front, "isBackFace"),
                                              std::pair(draw.redraw == UnrealDraw::DepthEffects, "isChangedByDepth"),
                                              std::pair(draw.showsThroughHair(), "isBehindHair")})
        if (isNeeded)
            conditions << condition;
    if (draw.testsDepthItself())
        conditions << depthCondition(draw.state);
    return conditions.join(" && ");
}

/// Where the pixel is drawn.
QString drawnResult(const UnrealDraw& draw) {
    if (!draw.isTranslucent())
        return draw.blend == UnrealBlend::Dithered ? "float4(color, opacity)" : "float4(color, 1.0)";
    const BlendTerms terms = blendTerms(draw.state);
    if (draw.blend == UnrealBlend::Modulate)
        return "float4(" + terms.kept + ", 1.0)";
    const QString kept = terms.keepsByChannel ? "dot(" + terms.kept + ", (float3)(1.0 / 3.0))" : terms.kept;
    return "float4((float3)(" + terms.added + "), 1.0 - " + kept + ')';
}

} // namespace

QString parameterPin(const QString& resourceName) {
    // Unreal drops a pin called "none", renames one called "exponent", and has macros of its own.
    return "In_" + resourceName;
}

CustomExpression colorExpression(const EngineMaterial& material, const UnrealDraw& draw) {
    const QString condition = drawnCondition(draw);
    const QString undrawn = draw.blend == UnrealBlend::Modulate ? "(float4)1.0" : "(float4)0.0";
    const QStringList result{
        "color = max(color, 0.0);",
        material.program.state.isBlended() ? "opacity = saturate(opacity * alpha);" : "opacity = saturate(opacity);",
        "return " +
            (condition.isEmpty() ? drawnResult(draw) : condition + " ? " + drawnResult(draw) + " : " + undrawn) + ';'};
    return ExpressionWriter(material, draw, ShaderStage::Pixel).write(result.join('\n'));
}

std::optional<CustomExpression> offsetExpression(const EngineMaterial& material, const UnrealDraw& draw) {
    if (draw.pass == Pass::Surface && material.program.displacements.empty())
        return std::nullopt;
    const QString moved = draw.pass == Pass::Outline ? "displacement + offset + hairBreadth" : "displacement + offset";
    return ExpressionWriter(material, draw, ShaderStage::Vertex).write("return 100.0 * (" + moved + ").xzy;");
}

} // namespace toon
