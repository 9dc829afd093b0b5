#include "core/material/nodes/shader_module.h"

#include "core/base/diagnostic.h"
#include "core/base/lookup.h"
#include "core/material/nodes/portable_subset.h"

#include <QRegularExpression>

namespace toon {
namespace {

// Drivers' compilers recurse through brackets, along chains of operators and into calls.
constexpr int deepestBrackets = 64;
constexpr size_t mostTokensInADeclaration = 10'000;
constexpr size_t mostDeclarations = 500;

class ModuleParser {
public:
    explicit ModuleParser(ShaderModule& module)
        : m_module(module), m_tokens(tokenizeShader(module.source, module.file)) {}

    void parse() {
        while (m_next < m_tokens.size()) {
            if (m_tokens[m_next].kind == ShaderToken::Directive)
                parseInclude();
            else
                parseDeclaration();
        }
    }

private:
    [[noreturn]] void fail(const QString& message, int line) const { throw InputError(m_module.file, message, line); }

    const ShaderToken& take() {
        if (m_next == m_tokens.size())
            fail("the file ends before this declaration does", m_tokens[m_start].line);
        return m_tokens[m_next++];
    }

    bool takeIf(const char* text) {
        const bool matches = m_next < m_tokens.size() && m_tokens[m_next].text == QLatin1String(text);
        m_next += matches ? 1 : 0;
        return matches;
    }

    QString takeWord(const QString& expected) {
        const ShaderToken& token = take();
        if (token.kind != ShaderToken::Word)
            fail("expected " + expected + ", found " + inQuotes(token.text), token.line);
        return token.text;
    }

    void parseInclude() {
        static const QRegularExpression pattern(R"re(^#\s*include\s+"([^"]+)"\s*(//.*)?$)re");
        const ShaderToken& token = take();
        const QRegularExpressionMatch match = pattern.match(token.text.trimmed());
        if (!match.hasMatch())
            fail("the only directive in the portable subset is #include \"file\", found " + token.text, token.line);
        m_module.includes.push_back({match.captured(1), token.line});
    }

    void parseDeclaration() {
        m_start = m_next;
        const int line = m_tokens[m_start].line;
        ShaderDeclaration declaration;
        declaration.isFunction = !takeIf("const");
        declaration.type = takeWord("a function or a constant");
        declaration.name = takeWord("a name after " + inQuotes(declaration.type));
        if (declaration.isFunction)
            parseFunction(declaration, line);
        else
            while (take().text != ";") {
            }
        declaration.tokens.assign(m_tokens.begin() + std::ptrdiff_t(m_start),
                                  m_tokens.begin() + std::ptrdiff_t(m_next));
        if (m_module.find(declaration.name))
            fail(inQuotes(declaration.name) + " is defined twice; the portable subset has no overloads", line);
        checkSize(declaration);
        checkPortable(declaration, m_module.file);
        m_module.declarations.push_back(std::move(declaration));
    }

    void checkSize(const ShaderDeclaration& declaration) const {
        if (m_module.declarations.size() == mostDeclarations)
            fail(QString("there are more than the limit of %1 functions and constants").arg(mostDeclarations),
                 declaration.line());
        if (declaration.tokens.size() > mostTokensInADeclaration)
            fail(declaration.name +
                     QString(" is longer than the limit of %1 words and symbols").arg(mostTokensInADeclaration),
                 declaration.line());
        int depth = 0;
        for (const ShaderToken& token : declaration.tokens) {
            depth += token.text == "(" || token.text == "{" ? 1 : token.text == ")" || token.text == "}" ? -1 : 0;
            if (depth > deepestBrackets)
                fail(QString("brackets are nested deeper than the limit of %1").arg(deepestBrackets), token.line);
        }
    }

    void parseFunction(ShaderDeclaration& function, int line) {
        if (!takeIf("("))
            fail("expected a function or a constant, found " + inQuotes(function.type + ' ' + function.name) +
                     "; the portable subset has no global variables, uniforms or structs",
                 line);
        for (bool more = !takeIf(")"); more; more = takeIf(",")) {
            QString type = takeWord("a parameter's type");
            if (type == "in" || type == "const")
                type = takeWord("a parameter's type");
            else if (type == "out" || type == "inout")
                type += ' ' + takeWord("a parameter's type");
            function.parameters.push_back({type, takeWord("a parameter's name")});
        }
        if (!function.parameters.empty() && !takeIf(")"))
            fail("expected \",\" or \")\" after a parameter", m_tokens[m_next - 1].line);
        if (!takeIf("{"))
            fail("expected the body of " + function.name + "; the portable subset has no prototypes", line);
        for (int depth = 1; depth > 0;) {
            const QString& text = take().text;
            depth += text == "{" ? 1 : text == "}" ? -1 : 0;
        }
    }

    ShaderModule& m_module;
    std::vector<ShaderToken> m_tokens;
    size_t m_start = 0;
    size_t m_next = 0;
};

} // namespace

const ShaderDeclaration* ShaderModule::find(const QString& name) const {
    return findBy(declarations, &ShaderDeclaration::name, name);
}

ShaderModule parseShaderModule(const QString& source, const QString& file) {
    ShaderModule module{file, source};
    ModuleParser(module).parse();
    return module;
}

} // namespace toon
