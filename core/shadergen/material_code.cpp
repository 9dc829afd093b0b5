#include "core/shadergen/material_code.h"

#include "core/shadergen/code_writer.h"

namespace toon {
namespace {

const Operand zero{.literal = "splat3(0.0)"};

class HostedWriter : public CodeWriter {
public:
    using CodeWriter::CodeWriter;

    ShaderText write(const QString& signature, const std::vector<std::pair<QString, Operand>>& results) const {
        std::vector<Operand> outputs;
        for (const auto& [target, operand] : results)
            outputs.push_back(operand);
        const Slice slice = sliceOf(program(), outputs);

        ShaderText text;
        if (!slice.uniforms.empty())
            text.add(QString("TOON_VALUES(%1)").arg(program().uniforms.size()));
        for (const int index : slice.samplers)
            if (program().samplers[index].isBound())
                text.add(QString("TOON_TEXTURE(toonTexture%1)").arg(index));
        text.add("");
        writeFunctions(slice, text);

        QStringList lines{signature + " {"};
        for (const int index : slice.steps) {
            const Step& step = program().steps[index];
            if (step.isSum())
                lines << sumOverLights(step);
            else if (step.stage != Stage::EachLight)
                lines << statement(step);
        }
        for (const auto& [target, operand] : results)
            lines << target + ' ' + expression(operand) + ';';
        text.add(lines.join("\n    ") + "\n}");
        return text;
    }

private:
    QString uniform(int index) const override {
        return QString("toonValues[%1]").arg(index) + swizzleOfVec4(widthOf(program().uniforms[index].value));
    }

    QString readTexture(int sampler, const QString& uv) const override {
        return QString(program().samplers[sampler].ramp ? "TOON_READ_BASE" : "TOON_READ") + "(toonTexture" +
               QString::number(sampler) + ", " + uv + ')';
    }

    QString sceneInput(const SceneInput& input, bool ofEachLight) const override {
        return QString(ofEachLight ? "each." : "toon.") + input.name;
    }

    QStringList sumOverLights(const Step& sum) const {
        QStringList lines{"vec3 " + sum.name + " = splat3(0.0);", "for (int i = 0; i < TOON_LIGHT_COUNT; ++i) {",
                          "    ToonLight each = toonLight(i, toon);"};
        for (const int index : sliceOf(program(), sum.arguments).steps)
            if (const Step& step = program().steps[index]; step.stage == Stage::EachLight)
                lines << "    " + statement(step);
        return lines << "    " + sum.name + " += " + expression(sum.arguments.front()) + ';' << "}";
    }
};

} // namespace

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

const ExtraPass* extraPass(const Program& program, Pass pass) {
    const std::optional<ExtraPass>& extra = pass == Pass::Outline ? program.outline : program.overlay;
    return extra && (pass == Pass::Outline || pass == Pass::Overlay) ? &*extra : nullptr;
}

ShaderText pixelCode(const Program& program, Pass pass) {
    const ExtraPass own{pass == Pass::Surface ? program.color : zero};
    const ExtraPass& drawn = extraPass(program, pass) ? *extraPass(program, pass) : own;
    return HostedWriter(program).write(
        "void toonPixel(ToonInputs toon, out vec3 color, out float alpha, out float cutoff, out float opacity)",
        {{"color =", drawn.color},
         {"alpha =", program.alpha},
         {"cutoff =", program.cutoff},
         {"opacity =", drawn.opacity}});
}

ShaderText vertexCode(const Program& program, Pass pass) {
    const ExtraPass* extra = extraPass(program, pass);
    std::vector<std::pair<QString, Operand>> results{{"offset =", extra ? extra->offset : zero},
                                                     {"displacement =", zero}};
    for (const Operand& displacement : program.displacements)
        results.emplace_back("displacement +=", displacement);
    return HostedWriter(program).write("void toonVertex(ToonInputs toon, out vec3 displacement, out vec3 offset)",
                                       results);
}

} // namespace toon
