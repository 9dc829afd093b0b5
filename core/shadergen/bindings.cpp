#include "core/shadergen/bindings.h"

#include "core/base/lookup.h"

#include <glm/matrix.hpp>

namespace toon {

Operand Bindings::operandFor(const Node& node, const InputPin& pin) {
    Value value = m_material.value(node, pin);
    if (pin.type == ValueType::Bool)
        return {.literal = std::get<bool>(value) ? "true" : "false"};
    if (pin.type == ValueType::Choice)
        return {.literal = QString::number(pin.options.indexOf(std::get<QString>(value)))};

    const int width = widthOf(value);
    const auto [entry, isNew] = m_uniforms.emplace(keyOf(node, pin), 0);
    if (isNew) {
        const bool hasSlider = pin.type == ValueType::Float;
        entry->second = addUniform(
            {nameOf(node, pin), std::move(value), hasSlider ? std::optional(pin.sliderRange) : std::nullopt});
    }
    return {Operand::Uniform, entry->second, {}, width, width, width};
}

int Bindings::samplerFor(const Node& node, const InputPin& pin) {
    const Key key = keyOf(node, pin);
    if (const int* known = findIn(m_samplers, key))
        return *known;
    Sampler sampler{
        .name = nameOf(node, pin), .unsetColor = pin.unsetColor, .missingColor = pin.missingColor, .node = node.id};
    const Value value = m_material.value(node, pin);
    if (pin.type == ValueType::Ramp) {
        sampler.ramp = std::get<RampValue>(value).ramp;
    } else {
        sampler.texture = std::get<TextureRef>(value);
        sampler.colorSpace = sampler.texture.colorSpace.value_or(pin.colorSpace);
        if (pin.isLookup)
            sampler.texture.sampling = {Wrap::Clamp, Wrap::Clamp, sampler.texture.sampling.magnify,
                                        sampler.texture.sampling.magnify, Filter::None};
    }
    // The viewport shares programs by their text, so there neither users' names nor the order of textures may show.
    const QString label = m_purpose == Purpose::Export ? sampler.name : node.type + ' ' + pin.name;
    return m_samplers[key] = addSampler(std::move(sampler), label);
}

Bindings::Key Bindings::keyOf(const Node& node, const InputPin& pin) {
    const int kind = 2 * int(pin.type) + int(pin.colorSpace);
    const ParameterRef* bound = node.parameter(pin.name);
    return bound ? Key(bound->name, {}, kind) : Key(node.id, pin.name, kind);
}

QString Bindings::nameOf(const Node& node, const InputPin& pin) {
    const ParameterRef* bound = node.parameter(pin.name);
    return bound ? bound->name : node.id + ' ' + pin.name;
}

int Bindings::addUniform(Uniform uniform) {
    m_program.uniforms.push_back(std::move(uniform));
    return int(m_program.uniforms.size()) - 1;
}

int Bindings::addSampler(Sampler sampler, const QString& label) {
    // Reading one image once is much faster, but an engine's user expects to swap each named texture on its own.
    if (!sampler.ramp && (m_purpose == Purpose::Viewport || !sampler.isBound())) {
        const auto twin = std::ranges::find_if(m_program.samplers, [&](const Sampler& other) {
            return !other.ramp && other.texture == sampler.texture && other.unsetColor == sampler.unsetColor &&
                   (!sampler.isBound() ||
                    (other.colorSpace == sampler.colorSpace && other.missingColor == sampler.missingColor));
        });
        if (twin != m_program.samplers.end())
            return int(twin - m_program.samplers.begin());
    }
    if (sampler.isBound() && std::ranges::count_if(m_program.samplers, &Sampler::isBound) == Program::mostTextures)
        throw InputError({Severity::Error, m_material.file,
                          QString("uses more than the limit of %1 textures and ramps").arg(Program::mostTextures), 0,
                          sampler.node});

    if (sampler.ramp) {
        sampler.uniforms = {addUniform({sampler.name + " rows", float(sampler.ramp->rows.size())})};
    } else if (sampler.isBound() && (m_purpose == Purpose::Viewport || sampler.texture.transform != UvTransform())) {
        const glm::mat2x3 rows = glm::transpose(sampler.texture.transform.matrix());
        sampler.uniforms = {addUniform({sampler.name + " u", rows[0]}), addUniform({sampler.name + " v", rows[1]})};
    }
    sampler.function = m_names.claimInternal(sampler.isBound() ? "read " + label : "no map");

    m_program.samplers.push_back(std::move(sampler));
    return int(m_program.samplers.size()) - 1;
}

} // namespace toon
