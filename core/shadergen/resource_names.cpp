#include "core/shadergen/resource_names.h"

#include "core/material/nodes/shader_tokens.h"
#include "core/shadergen/identifiers.h"

namespace toon {

namespace {

/// Calls `visit` for each word of the code that is no member, from the last to the first.
template <typename Visit>
void forEachWord(const QString& code, const Visit& visit) {
    const std::vector<ShaderToken> tokens = tokenizeShader(code, {});
    for (size_t i = tokens.size(); i-- > 0;)
        if (tokens[i].kind == ShaderToken::Word && (i == 0 || tokens[i - 1].text != "."))
            visit(tokens[i], i + 1 < tokens.size() && tokens[i + 1].text == "(");
}

} // namespace

ResourceNames nameResources(Program& program) {
    Identifiers identifiers;
    for (const char* generated : {"uv", "i", "each"})
        identifiers.reserve(generated);
    QSet<QString> words;
    for (const Function& function : program.functions)
        forEachWord(function.code, [&](const ShaderToken& word, bool isCall) {
            words << word.text;
            if (isCall)
                identifiers.reserve(word.text);
        });

    const Slice slice = sliceOf(program, program.outputs());
    ResourceNames names;
    QSet<QString> claimed;
    for (const int index : slice.uniforms)
        claimed << (names.uniforms[index] = identifiers.claim(program.uniforms[index].name));
    for (const int index : slice.samplers)
        if (program.samplers[index].isBound())
            claimed << (names.samplers[index] = identifiers.claim(program.samplers[index].name));

    const auto ownName = [&](QString name) {
        if (claimed.contains(name))
            for (name += '_'; words.contains(name);)
                name += "x_";
        return name;
    };
    for (Function& function : program.functions)
        forEachWord(QString(function.code), [&](const ShaderToken& word, bool) {
            function.code.replace(word.offset, word.text.size(), ownName(word.text));
        });
    for (Step& step : program.steps)
        step.name = ownName(step.name);
    return names;
}

} // namespace toon
