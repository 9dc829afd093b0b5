#include "core/export/godot/godot_declarations.h"

#include "core/material/nodes/node_definition.h"
#include "core/shadergen/code_writer.h"

namespace toon {

namespace {

QString declarationOf(const Uniform& uniform, const QString& name) {
    const auto* color = std::get_if<Color>(&uniform.value);
    const int width = widthOf(uniform.value);
    const glm::vec4 value = color ? glm::vec4(color->srgb, 1.0f) : shaderValue(uniform.value);
    QString hint = color ? " : source_color" : "";
    if (uniform.sliderRange)
        hint = " : hint_range(" + floatLiteral(std::min(uniform.sliderRange->minimum, value.x)) + ", " +
               floatLiteral(std::max(uniform.sliderRange->maximum, value.x)) + ", 0.0001)";
    return "uniform " + shaderTypeName(width) + ' ' + name + hint + " = " + vectorLiteral(value, width) + ';';
}

QString hintsOf(const Sampler& sampler) {
    if (sampler.ramp)
        return "filter_linear, repeat_disable";
    const Sampling& sampling = sampler.texture.sampling;
    const bool repeats = sampling.wrapU == Wrap::Repeat || sampling.wrapV == Wrap::Repeat;
    return QString(sampler.colorSpace == ColorSpace::Srgb ? "source_color, " : "") +
           (sampling.magnify == Filter::Nearest ? "filter_nearest" : "filter_linear") +
           (sampling.mipmaps == Filter::None ? "" : "_mipmap") + (repeats ? ", repeat_enable" : ", repeat_disable");
}

} // namespace

QStringList godotDeclarations(const Program& program, const Slice& slice, const ResourceNames& names) {
    QStringList lines;
    for (const int index : slice.uniforms)
        lines << declarationOf(program.uniforms[index], names.uniforms.at(index));
    for (const int index : slice.samplers)
        if (program.samplers[index].isBound())
            lines << "uniform sampler2D " + names.samplers.at(index) + " : " + hintsOf(program.samplers[index]) + ';';
    return lines;
}

bool needsOwnFilter(const Sampler& sampler) {
    return sampler.texture.isSet() && sampler.colorSpace == ColorSpace::Srgb &&
           sampler.texture.sampling.magnify != Filter::Nearest;
}

QString godotRead(const Sampler& sampler, const QString& name, const QString& uv, bool hasFilter) {
    if (sampler.ramp)
        return "textureLod(" + name + ", " + uv + ", 0.0)";
    const Sampling& how = sampler.texture.sampling;
    const auto axesThat = [&](Wrap wrap) { return vectorLiteral({how.wrapU == wrap, how.wrapV == wrap, 0, 0}, 2); };
    const QString wrapped = how.wrapU == how.wrapV && how.wrapU != Wrap::Mirror
                                ? uv
                                : QString("toonWrapped(%1, textureSize(%2, 0), %3, %4)")
                                      .arg(uv, name, axesThat(Wrap::Mirror), axesThat(Wrap::Repeat));
    if (hasFilter)
        return "toonFiltered_" + name + '(' + wrapped + ')';
    return (sampler.colorSpace == ColorSpace::Srgb ? "TOON_READ_COLOR(" : "texture(") + name + ", " + wrapped + ')';
}

} // namespace toon
