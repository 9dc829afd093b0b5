#pragma once

#include "core/shadergen/identifiers.h"
#include "core/shadergen/program.h"

#include <functional>
#include <map>

namespace toon {

/// One node's use of its definition's code.
struct NodeVariant {
    const NodeDefinition* definition;
    int numberWidth;                                ///< What genType stands for.
    std::function<int(const InputPin&)> samplerFor; ///< Called for the texture and ramp inputs that the code reads.
};

/// Copies declarations into a program, with the declarations that they use, each once per variant.
///
/// Copying per texture, in place of passing samplers, is what lets one source serve every target: Godot cannot pass
/// differently filtered textures to one parameter, and HLSL passes a texture and its sampler apart.
class FunctionLinker {
public:
    FunctionLinker(Program& program, Identifiers& names) : m_program(program), m_names(names) {}

    /// Returns an index into the program's functions.
    int link(const ShaderDeclaration& declaration, const NodeVariant& variant);

private:
    struct Scope {
        const ShaderModule& module;
        const NodeVariant* variant; ///< Null in an include file.
    };

    int link(const ShaderDeclaration& declaration, const Scope& scope);
    QString translate(const ShaderDeclaration& declaration, size_t index, const Scope& scope, Function& function);
    std::optional<QString> translatePinWord(const QString& word, bool isCall, const NodeVariant& variant,
                                            Function& function);

    Program& m_program;
    Identifiers& m_names;
    std::map<std::pair<const ShaderDeclaration*, QString>, int> m_byCode;
    std::map<const ShaderDeclaration*, int> m_invariant;
    std::map<const ShaderDeclaration*, int> m_ofThisVariant;
};

} // namespace toon
