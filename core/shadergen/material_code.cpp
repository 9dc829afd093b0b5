#include "core/shadergen/material_code.h"

namespace toon {

namespace {

QString numberAmong(const std::vector<int>& sorted, int index) {
    return QString::number(std::ranges::lower_bound(sorted, index) - sorted.begin());
}

ShaderText numberedCode(const Program& program, Pass pass, const std::vector<Operand>& outputs,
                        const std::function<QString(const HostedWriter&)>& entry) {
    const PassResources resources = passResources(program, pass);
    const Slice slice = sliceOf(program, outputs);
    ShaderText text;
    ResourceNames names;
    if (!slice.uniforms.empty())
        text.add(QString("TOON_VALUES(%1)").arg(resources.uniforms.size()));
    for (const int index : slice.uniforms)
        names.uniforms[index] = "toonValues[" + numberAmong(resources.uniforms, index) + ']' +
                                swizzleOfVec4(widthOf(program.uniforms[index].value));
    for (const int index : slice.samplers)
        if (program.samplers[index].isBound()) {
            names.samplers[index] = "toonTexture" + numberAmong(resources.samplers, index);
            text.add("TOON_TEXTURE(" + names.samplers[index] + ')');
        }
    text.add("");
    const HostedWriter writer(program, std::move(names));
    writer.writeFunctions(slice, text);
    text.add(entry(writer));
    return text;
}

} // namespace

PassResources passResources(const Program& program, Pass pass) {
    std::vector<Operand> outputs = pixelOutputs(program, pass);
    std::ranges::copy(vertexOutputs(program, pass), std::back_inserter(outputs));
    Slice slice = sliceOf(program, outputs);
    std::erase_if(slice.samplers, [&](int index) { return !program.samplers[index].isBound(); });
    return {std::move(slice.uniforms), std::move(slice.samplers)};
}

ShaderText pixelCode(const Program& program, Pass pass) {
    return numberedCode(program, pass, pixelOutputs(program, pass),
                        [&](const HostedWriter& writer) { return writer.pixelFunction(pass); });
}

ShaderText vertexCode(const Program& program, Pass pass) {
    return numberedCode(program, pass, vertexOutputs(program, pass),
                        [&](const HostedWriter& writer) { return writer.vertexFunction(pass); });
}

} // namespace toon
