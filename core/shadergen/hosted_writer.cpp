#include "core/shadergen/hosted_writer.h"

#include "core/material/nodes/node_definition.h"

namespace toon {

namespace {

const Operand zero{.literal = "splat3(0.0)"};

} // namespace

const ExtraPass* extraPass(const Program& program, Pass pass) {
    const std::optional<ExtraPass>& extra = pass == Pass::Outline ? program.outline : program.overlay;
    return extra && (pass == Pass::Outline || pass == Pass::Overlay) ? &*extra : nullptr;
}

QString inputStructs() {
    QString all = "struct ToonInputs {\n";
    QString light = "struct ToonLight {\n";
    for (const SceneInput& input : sceneInputs) {
        const QString member = "    " + shaderTypeName(input.width) + ' ' + input.name + ";\n";
        all += member;
        if (input.kind == InputKind::Light)
            light += member;
    }
    return all + "};\n" + light + "};";
}

std::vector<Operand> pixelOutputs(const Program& program, Pass pass) {
    const ExtraPass own{pass == Pass::Surface ? program.color : zero};
    const ExtraPass& drawn = extraPass(program, pass) ? *extraPass(program, pass) : own;
    return {drawn.color, program.alpha, program.cutoff, drawn.opacity};
}

std::vector<Operand> vertexOutputs(const Program& program, Pass pass) {
    const ExtraPass* extra = extraPass(program, pass);
    std::vector<Operand> outputs{extra ? extra->offset : zero, zero};
    outputs.insert(outputs.end(), program.displacements.begin(), program.displacements.end());
    return outputs;
}

QString HostedWriter::pixelFunction(Pass pass, const QString& name) const {
    return function(
        "void " + name +
            "(ToonInputs toon, out vec3 outRgb, out float outAlpha, out float outCutoff, out float outOpacity)",
        pixelOutputs(program(), pass), {"outRgb =", "outAlpha =", "outCutoff =", "outOpacity ="});
}

QString HostedWriter::vertexFunction(Pass pass, const QString& name) const {
    return function("void " + name + "(ToonInputs toon, out vec3 outDisplacement, out vec3 outOffset)",
                    vertexOutputs(program(), pass), {"outOffset =", "outDisplacement =", "outDisplacement +="});
}

QString HostedWriter::readTexture(int sampler, const QString& uv) const {
    return QString(program().samplers[sampler].ramp ? "TOON_READ_BASE(" : "TOON_READ(") + m_names.samplers.at(sampler) +
           ", " + uv + ')';
}

QString HostedWriter::sceneInput(const SceneInput& input, bool ofEachLight) const {
    return QString(ofEachLight ? "each." : "toon.") + input.name;
}

QString HostedWriter::function(const QString& signature, const std::vector<Operand>& outputs,
                               const QStringList& assignments) const {
    QStringList lines{signature + " {"};
    for (const int index : sliceOf(program(), outputs).steps) {
        const Step& step = program().steps[index];
        if (step.isSum())
            lines << sumOverLights(step);
        else if (step.stage != Stage::EachLight)
            lines << statement(step);
    }
    for (qsizetype i = 0; i < std::ssize(outputs); ++i)
        lines << assignments.value(i, assignments.back()) + ' ' + expression(outputs[i]) + ';';
    return lines.join("\n    ") + "\n}";
}

QStringList HostedWriter::sumOverLights(const Step& sum) const {
    QStringList lines{"vec3 " + sum.name + " = splat3(0.0);",
                      loopAttribute() + "for (int i = 0; i < TOON_LIGHT_COUNT; ++i) {",
                      "    ToonLight each = toonLight(i, toon);"};
    for (const int index : sliceOf(program(), sum.arguments).steps)
        if (const Step& step = program().steps[index]; step.stage == Stage::EachLight)
            lines << "    " + statement(step);
    return lines << "    " + sum.name + " += " + expression(sum.arguments.front()) + ';' << "}";
}

} // namespace toon
