#pragma once

#include "core/material/resolved_material.h"
#include "core/shadergen/compiler.h"
#include "core/shadergen/identifiers.h"

namespace toon {

/// Gives the values of unlinked pins their place in a program: numbers become uniforms, textures and ramps samplers,
/// and switches and choices literals. Pins bound to one parameter share one place.
class Bindings {
public:
    Bindings(const ResolvedMaterial& material, Purpose purpose, Program& program, Identifiers& names)
        : m_material(material), m_purpose(purpose), m_program(program), m_names(names) {}

    Operand operandFor(const Node& node, const InputPin& pin);
    int samplerFor(const Node& node, const InputPin& pin);

private:
    using Key = std::tuple<QString, QString, int>;

    static Key keyOf(const Node& node, const InputPin& pin);
    static QString nameOf(const Node& node, const InputPin& pin);
    int addUniform(Uniform uniform);
    int addSampler(Sampler sampler, const QString& label);

    const ResolvedMaterial& m_material;
    Purpose m_purpose;
    Program& m_program;
    Identifiers& m_names;
    std::map<Key, int> m_uniforms;
    std::map<Key, int> m_samplers;
};

} // namespace toon
