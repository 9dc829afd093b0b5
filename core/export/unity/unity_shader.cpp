#include "core/export/unity/unity_shader.h"

#include "core/export/program_traits.h"
#include "core/export/unity/unity_mesh.h"
#include "core/export/unity/unity_names.h"
#include "core/export/unity/unity_text.h"
#include "core/export/unix_text.h"
#include "core/shadergen/shader_files.h"

namespace toon {

namespace {

class UnityWriter : public HostedWriter {
public:
    explicit UnityWriter(const EngineMaterial& material) : HostedWriter(material.program, renamed(material.names)) {}

private:
    static ResourceNames renamed(ResourceNames names) {
        for (auto* identifiers : {&names.uniforms, &names.samplers})
            for (auto& [index, identifier] : *identifiers)
                identifier = unityPropertyName(identifier);
        return names;
    }

    /// Otherwise FXC tries to unroll a loop that takes derivatives, and fails.
    QString loopAttribute() const override { return "[loop] "; }
};

QByteArray wordFor(Comparison value) {
    return wordAmong(value, {"Always", "Never", "Less", "LEqual", "Equal", "NotEqual", "GEqual", "Greater"});
}

QByteArray wordFor(BlendFactor value) {
    return wordAmong(value, {"One", "Zero", "SrcColor", "OneMinusSrcColor", "SrcAlpha", "OneMinusSrcAlpha", "DstColor",
                             "OneMinusDstColor", "DstAlpha", "OneMinusDstAlpha"});
}

QByteArray wordFor(StencilOperation value) {
    return wordAmong(value, {"Keep", "Zero", "Replace", "IncrSat", "DecrSat", "Invert", "IncrWrap", "DecrWrap"});
}

QByteArray stencilBlock(const Stencil& stencil) {
    const QByteArrayList lines{"Stencil {",
                               "Ref " + QByteArray::number(stencil.reference),
                               "ReadMask " + QByteArray::number(stencil.readMask),
                               "WriteMask " + QByteArray::number(stencil.writeMask),
                               "Comp " + wordFor(stencil.comparison),
                               "Pass " + wordFor(stencil.pass),
                               "Fail " + wordFor(stencil.fail),
                               "ZFail " + wordFor(stencil.depthFail)};
    return lines.join("\n    ") + "\n}";
}

QByteArray stateCommands(const UnityPass& pass) {
    const RenderState& state = pass.state;
    QByteArrayList lines{QByteArray("Cull ") + wordAmong(state.cull, {"Back", "Front", "Off"}),
                         "ZTest " + wordFor(state.depthTest), state.writesDepth ? "ZWrite On" : "ZWrite Off"};
    if (pass.writesColor && state.isBlended()) {
        const Blend blend = premultipliedBlend(state);
        lines << "Blend " + wordFor(blend.source) + ' ' + wordFor(blend.destination) + ", One OneMinusSrcAlpha";
        if (blend.operation != BlendOperation::Add)
            lines << QByteArray("BlendOp ") + wordAmong(blend.operation, {"Add", "Sub", "RevSub", "Min", "Max"}) +
                         ", Add";
    }
    // On some platforms URP keeps its depth texture in a red channel.
    if (!pass.writesColor && pass.code != Pass::DepthNormals)
        lines << (pass.code == Pass::Depth ? "ColorMask R" : "ColorMask 0");
    if (state.stencil)
        lines << stencilBlock(*state.stencil);
    return lines.join('\n');
}

QByteArray linesOf(std::initializer_list<std::pair<bool, QByteArray>> choices, const char* prefix = "") {
    QByteArrayList lines;
    for (const auto& [isOn, line] : choices)
        if (isOn)
            lines << prefix + line;
    return lines.join('\n');
}

/// Each keyword multiplies the variants to build, so a pass declares only those that can change it.
QByteArray keywordsOf(const UnityShader& shader, const UnityPass& pass) {
    if (pass.code == Pass::Shadow)
        return "#pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW";
    if (pass.code == Pass::DepthNormals)
        return "#pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT";
    if (!pass.writesColor)
        return {};
    const Program& program = shader.material.program;
    const Slice slice = sliceOf(program, pixelOutputs(program, pass.code));
    const auto reads = [&](const QString& start) {
        return std::ranges::any_of(slice.sceneInputs,
                                   [&](int input) { return QString(sceneInputs[input].name).startsWith(start); });
    };
    const bool sums = sumsLights(program, slice);
    return linesOf({{sums || reads("light"), unityTemplate("templates/light-keywords.hlsl")},
                    {reads("lightShadow"), unityTemplate("templates/shadow-keywords.hlsl")},
                    {sums, "#pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS"},
                    {sums && reads("lightShadow"), "#pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS"},
                    {reads("lightColor") && shader.material.names.samplers.size() <= mostTexturesBesideCookies,
                     "#pragma multi_compile_fragment _ _LIGHT_COOKIES"},
                    {shader.receivesOcclusion && !pass.state.isBlended(),
                     "#pragma multi_compile_fragment _ _SCREEN_SPACE_OCCLUSION"},
                    {true, "#pragma multi_compile_fog"}});
}

QByteArray switchesOf(const Program& program, const UnityPass& pass) {
    const RenderState& state = pass.state;
    const bool isShaded = pass.writesColor || pass.code == Pass::DepthNormals;
    const bool blends = pass.writesColor && state.isBlended();
    return linesOf({{pass.writesColor, "TOON_WRITES_COLOR"},
                    {pass.code == Pass::DepthNormals, "TOON_WRITES_NORMALS"},
                    {pass.code == Pass::Shadow, "TOON_SHADOW_CASTER"},
                    {pass.code == Pass::Outline, "TOON_OUTLINE"},
                    {isShaded && state.cull != Cull::Back && pass.code != Pass::Outline, "TOON_FLIPS_BACK_FACES"},
                    {state.alphaMode == AlphaMode::Mask, "TOON_CLIPS"},
                    {state.alphaMode == AlphaMode::Blend && !pass.writesColor, "TOON_CLIPS_FAINT"},
                    {pass.writesColor && program.state.isBlended(), "TOON_USES_ALPHA"},
                    {blends, state.blend ? "TOON_BLENDS" : "TOON_PREMULTIPLIES"},
                    {state.slopeBias != 0.0f, "TOON_SLOPE_BIAS " + floatLiteral(state.slopeBias).toLatin1()}},
                   "#define ");
}

QByteArray passBlock(const UnityShader& shader, const UnityWriter& writer, const UnityPass& pass) {
    const bool needsOnlyCutOuts = !pass.writesColor && pass.code == Pass::Overlay;
    const QString functions =
        writer.vertexFunction(pass.code) + "\n\n" + writer.pixelFunction(needsOnlyCutOuts ? Pass::Depth : pass.code);
    return unityTemplate("templates/pass.shader", {{"name", pass.name},
                                                   {"lightMode", pass.lightMode},
                                                   {"state", stateCommands(pass)},
                                                   {"keywords", keywordsOf(shader, pass)},
                                                   {"defines", switchesOf(shader.material.program, pass)},
                                                   {"functions", withoutProgramMarkers(functions).toUtf8()}});
}

QByteArray propertyLine(const UnityProperty& property) {
    QByteArrayList numbers;
    for (int i = 0; i < 4; ++i)
        numbers << unityNumber(property.value[i]);
    return property.attributes + property.name + " (\"" + property.label.toUtf8() + "\", " + property.type +
           ") = " + (property.width == 1 ? numbers.front() : '(' + numbers.join(", ") + ')');
}

QByteArray queueTag(const UnitySchedule& schedule) {
    const int offset = schedule.queue - (schedule.isTransparent() ? 3000 : 2000);
    const QByteArray number = (offset > 0 ? "+" : "") + QByteArray::number(offset);
    return (schedule.isTransparent() ? "Transparent" : "Geometry") + (offset == 0 ? QByteArray() : number);
}

} // namespace

QByteArray UnityShader::text() const {
    const Program& program = material.program;
    QByteArrayList propertyLines, uniforms, textures, passes;
    for (const auto& [index, identifier] : material.names.samplers) {
        const QByteArray texture = unityPropertyName(identifier);
        propertyLines << "[NoScaleOffset] " + texture + " (\"" +
                             unityPropertyLabel(program.samplers[index].name).toUtf8() + R"(", 2D) = "white" {})";
        textures << "TEXTURE2D(" + texture + "); SAMPLER(sampler" + texture + ");";
    }
    for (const UnityProperty& property : properties) {
        propertyLines << propertyLine(property);
        uniforms << "float" + (property.width == 1 ? "" : QByteArray::number(property.width)) + ' ' + property.name +
                        ';';
    }

    const UnityWriter writer(material);
    ShaderText functions;
    writer.writeFunctions(sliceOf(program, program.outputs()), functions);
    for (const UnityPass& pass : schedule.passes)
        passes << passBlock(*this, writer, pass);

    const QByteArray asked = schedule.characterPasses.join(' ');
    const AlphaMode mode = program.state.isBlended() ? AlphaMode::Blend : program.state.alphaMode;
    return unityTemplate("templates/material.shader",
                         {{"name", name.toUtf8()},
                          {"properties", propertyLines.join('\n')},
                          {"renderType", wordAmong(mode, {"Opaque", "TransparentCutout", "Transparent"})},
                          {"queue", queueTag(schedule)},
                          {"characterPasses", asked.isEmpty() ? asked : R"("ToonsmithPasses" = ")" + asked + '"'},
                          {"defines", linesOf({{schedule.isTransparent(), "_SURFACE_TYPE_TRANSPARENT 1"},
                                               {readsHead(program), "TOON_READS_HEAD"}},
                                              "#define ")},
                          {"uniforms", uniforms.join('\n')},
                          {"textures", textures.join('\n')},
                          {"functions", withoutProgramMarkers(unixText(functions)).trimmed().toUtf8()},
                          {"passes", passes.join("\n\n")}}) +
           '\n';
}

QByteArray unityPortableInclude() {
    const ShaderFiles files = ShaderFiles::load();
    ShaderText text;
    files.expand("portable/prelude.hlsl", text);
    text.add('\n' + inputStructs() + "\n\n#define TOON_BAKED_NORMAL_MARK " + floatLiteral(bakedNormalMark) + '\n');
    files.expand("portable/smooth_normal.glsl", text);
    return unixText(text).toUtf8();
}

} // namespace toon
