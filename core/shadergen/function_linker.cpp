#include "core/shadergen/function_linker.h"

#include "core/base/lookup.h"

#include <set>

namespace toon {
namespace {

/// Stands for a function's own name until its code is known to be new.
constexpr QChar namePlaceholder = u'\x01';

struct Found {
    const ShaderModule* module = nullptr;
    const ShaderDeclaration* declaration = nullptr;
};

Found findInIncludes(const ShaderModule& module, const QString& name, std::set<const ShaderModule*>& searched) {
    for (const ShaderModule::Include& include : module.includes) {
        if (!include.module || !searched.insert(include.module.get()).second)
            continue;
        if (const ShaderDeclaration* declaration = include.module->find(name))
            return {include.module.get(), declaration};
        if (const Found found = findInIncludes(*include.module, name, searched); found.declaration)
            return found;
    }
    return {};
}

Found findVisible(const QString& name, const ShaderDeclaration& user, const ShaderModule& module) {
    if (const ShaderDeclaration* own = module.find(name); own && own < &user)
        return {&module, own};
    std::set<const ShaderModule*> searched;
    return findInIncludes(module, name, searched);
}

} // namespace

int FunctionLinker::link(const ShaderDeclaration& declaration, const NodeVariant& variant) {
    m_ofThisVariant.clear();
    return link(declaration, Scope{variant.definition->code, &variant});
}

int FunctionLinker::link(const ShaderDeclaration& declaration, const Scope& scope) {
    for (const auto* known : {&m_invariant, &m_ofThisVariant})
        if (const int* linked = findIn(*known, &declaration))
            return *linked;

    Function function{.file = scope.module.file, .line = declaration.line()};
    int copied = declaration.tokens.front().offset;
    for (size_t i = 0; i < declaration.tokens.size(); ++i) {
        const ShaderToken& token = declaration.tokens[i];
        const QString word = token.kind == ShaderToken::Word ? translate(declaration, i, scope, function) : token.text;
        if (word == token.text && i + 1 < declaration.tokens.size())
            continue;
        // All else is kept as it is, so that lines still match the file's.
        function.code += QStringView(scope.module.source).mid(copied, token.offset - copied);
        function.code += word;
        copied = token.offset + int(token.text.size());
    }
    const bool varies =
        scope.variant && std::ranges::any_of(scope.variant->definition->inputs, [](const InputPin& pin) {
            return pin.type == ValueType::Number || pin.type >= ValueType::Texture;
        });

    const auto [entry, isNew] =
        m_byCode.emplace(std::pair(&declaration, function.code), int(m_program.functions.size()));
    if (isNew) {
        function.name =
            m_names.claimInternal((scope.variant ? scope.variant->definition->id + ' ' : QString()) + declaration.name);
        function.code.replace(namePlaceholder, function.name);
        m_program.functions.push_back(std::move(function));
    }
    (varies ? m_ofThisVariant : m_invariant).emplace(&declaration, entry->second);
    return entry->second;
}

QString FunctionLinker::translate(const ShaderDeclaration& declaration, size_t index, const Scope& scope,
                                  Function& function) {
    const std::vector<ShaderToken>& tokens = declaration.tokens;
    const QString& word = tokens[index].text;
    if (index == (declaration.isFunction ? 1 : 2))
        return namePlaceholder;
    if (index == 0 && !declaration.isFunction)
        return "TOON_CONST";
    if (index > 0 && tokens[index - 1].text == u'.')
        return word;
    if (word == u"dFdx" || word == u"dFdy" || word == u"fwidth")
        function.usesDerivatives = true;

    const bool isCall = index + 1 < tokens.size() && tokens[index + 1].text == u'(';
    if (scope.variant)
        if (std::optional<QString> translated = translatePinWord(word, isCall, *scope.variant, function))
            return std::move(*translated);

    const Found found = findVisible(word, declaration, scope.module);
    if (!found.declaration && isCall && std::ranges::count(sceneLookups, word) > 0)
        function.lookups << word;
    if (!found.declaration || found.declaration->isFunction != isCall)
        return word;
    const int used = link(*found.declaration, {*found.module, found.module == &scope.module ? scope.variant : nullptr});
    function.functions.push_back(used);
    function.usesDerivatives |= m_program.functions[used].usesDerivatives;
    return m_program.functions[used].name;
}

std::optional<QString> FunctionLinker::translatePinWord(const QString& word, bool isCall, const NodeVariant& variant,
                                                        Function& function) {
    if (word == u"genType")
        return shaderTypeName(variant.numberWidth);
    if (const InputPin* pin = isCall ? variant.definition->input(word) : nullptr;
        pin && pin->type >= ValueType::Texture) {
        function.samplers.push_back(variant.samplerFor(*pin));
        return m_program.samplers[function.samplers.back()].function;
    }
    // A choice's options are spelled pin_option, and what there is to know of a texture pin_uv and pin_isSet.
    const InputPin* pin = word.contains('_') ? variant.definition->input(word.section('_', 0, 0)) : nullptr;
    if (!pin)
        return std::nullopt;
    const QString member = word.section('_', 1);
    if (pin->options.contains(member))
        return QString::number(pin->options.indexOf(member));
    if (pin->type == ValueType::Texture && member == "isSet") {
        const int sampler = variant.samplerFor(*pin);
        return m_program.samplers[sampler].isBound() ? "true" : "false";
    }
    if (pin->type == ValueType::Texture && member == "uv") {
        function.samplers.push_back(variant.samplerFor(*pin));
        Sampler& sampler = m_program.samplers[function.samplers.back()];
        sampler.isUvUsed = true;
        return sampler.uvFunction();
    }
    return std::nullopt;
}

} // namespace toon
