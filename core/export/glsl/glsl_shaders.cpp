#include "core/export/glsl/glsl_shaders.h"

#include "core/base/lookup.h"
#include "core/export/program_traits.h"
#include "core/export/unix_text.h"
#include "core/material/nodes/node_definition.h"

#include <QRegularExpression>

namespace toon {
namespace {

const QString materialMark = QStringLiteral("<material>");

/// Settles the shader files' `#ifdef`s, so that a reader meets only the code of this pass.
QString withSwitchesSettled(const QString& code, const QStringList& switches) {
    static const QRegularExpression directive(R"(^#(ifdef|elif|else|endif)(?: (?:defined\()?(\w+)\)?)?$)");
    enum Branch { Taken, NotYet, Passed };
    std::vector<Branch> open;
    QStringList kept;
    for (const QString& line : code.split('\n')) {
        const QRegularExpressionMatch match = directive.match(line);
        const QString word = match.captured(1);
        const Branch entered = word == "else" || switches.contains(match.captured(2)) ? Taken : NotYet;
        if (word == "ifdef")
            open.push_back(entered);
        else if (word == "endif" && !open.empty())
            open.pop_back();
        else if (!word.isEmpty() && !open.empty())
            open.back() = open.back() == NotYet ? entered : Passed;
        else if (std::ranges::count(open, Taken) == std::ssize(open))
            kept << line;
    }
    return kept.join('\n');
}

QString stageCode(const ShaderFiles& files, const QString& name, const QStringList& switches, const QString& material) {
    static const QRegularExpression blankLines("\n{3,}");
    ShaderText mark;
    mark.add(materialMark);
    ShaderText text;
    files.expand("portable/prelude.glsl", text);
    text.add(inputStructs() + '\n');
    files.expand("portable/" + name, text, mark);
    const QString code = withSwitchesSettled(unixText(text), switches).replace(materialMark, material);
    return code.trimmed().replace(blankLines, "\n\n") + '\n';
}

QString materialCode(const EngineMaterial& material, const Slice& slice, const QString& entry) {
    ShaderText text;
    text.add("// The material. The manifest has the values of its uniforms.");
    for (const int index : slice.uniforms)
        text.add("uniform " + shaderTypeName(widthOf(material.program.uniforms[index].value)) + ' ' +
                 material.names.uniforms.at(index) + ';');
    for (const int index : slice.samplers)
        if (const QString* name = findIn(material.names.samplers, index))
            text.add("uniform sampler2D " + *name + ';');
    text.add("");
    HostedWriter(material.program, material.names).writeFunctions(slice, text);
    return unixText(text) + entry;
}

/// The pixel stage reads only the depth textures that the material asks for.
QStringList depthSwitches(const Slice& slice) {
    QStringList switches;
    if (readsInput(slice, "lightShadow"))
        switches << "TOON_RECEIVES_SHADOWS";
    if (slice.lookups.contains("sceneDepth"))
        switches << "TOON_READS_SCENE_DEPTH";
    if (slice.lookups.contains("fringeCover"))
        switches << "TOON_HAS_FRINGE";
    return switches.isEmpty() ? switches : switches << "TOON_READS_DEPTHS";
}

} // namespace

void prefixUniforms(EngineMaterial& material) {
    QSet<QString> prefixed;
    for (auto* names : {&material.names.uniforms, &material.names.samplers})
        for (auto& [index, name] : *names)
            prefixed << name.prepend("u_");
    // Only steps share a scope with the uses of uniforms.
    for (Step& step : material.program.steps)
        if (prefixed.contains(step.name))
            step.name += '_';
}

GlslShaders glslShaders(const EngineMaterial& material, Pass pass, const ShaderFiles& files) {
    const Program& program = material.program;
    const HostedWriter writer(program, material.names);
    const PassDefines defines = passDefines(program, pass, {});
    const Slice vertex = sliceOf(program, vertexOutputs(program, pass));
    const Slice pixel = sliceOf(program, pixelOutputs(program, pass));
    GlslShaders shaders{
        stageCode(files, "plain.vert", defines.vertex, materialCode(material, vertex, writer.vertexFunction(pass)))};

    const bool isColor = pass <= Pass::Overlay;
    if (!isColor && program.state.alphaMode == AlphaMode::Opaque) {
        ShaderText solid;
        files.expand("portable/plain_solid.frag", solid);
        shaders.fragment = unixText(solid).trimmed() + '\n';
        return shaders;
    }
    QStringList switches = defines.pixel + depthSwitches(pixel);
    if (isColor)
        switches << "TOON_COLORS";
    else
        switches.removeAll("TOON_RECEIVES_SHADOWS");
    shaders.fragment =
        stageCode(files, "plain.frag", switches, materialCode(material, pixel, writer.pixelFunction(pass)));
    return shaders;
}

std::vector<SceneUniform> sceneUniforms(const ShaderFiles& files) {
    static const QRegularExpression declaration(R"(^uniform (\w+) (\w+)(?:\[(\d+)\])?; // (.*)$)",
                                                QRegularExpression::MultilineOption);
    ShaderText text;
    files.expand("portable/plain.vert", text);
    files.expand("portable/plain.frag", text);
    std::vector<SceneUniform> uniforms;
    for (const QRegularExpressionMatch& match : declaration.globalMatch(unixText(text)))
        if (!findBy(uniforms, &SceneUniform::name, match.captured(2)))
            uniforms.push_back({match.captured(2), match.captured(1), match.captured(3).toInt(), match.captured(4)});
    return uniforms;
}

} // namespace toon
