#include "core/export/gltf/tracing/code_reader.h"

#include "core/base/diagnostic.h"
#include "core/material/nodes/shader_tokens.h"

namespace toon {
namespace {

bool isOperator(Word signs) {
    return isAmong(signs, {"==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%="});
}

void readNumber(const QString& text, TokenizedCode::Token& token) {
    // As in C, it may be octal or hexadecimal.
    const qint64 whole = text.toLongLong(&token.isInt, 0);
    token.number = token.isInt ? float(whole) : text.toLower().remove('f').toFloat();
}

} // namespace

TokenizedCode::TokenizedCode(const Function& function) : file(function.file) {
    int end = -1;
    for (const ShaderToken& token : tokenizeShader(function.code, function.file)) {
        const std::string text = token.text.toStdString();
        if (token.offset == end && isOperator(tokens.back().text + text))
            tokens.back().text += text;
        else
            tokens.push_back({text, function.line + token.line - 1});
        if (token.kind == ShaderToken::Number)
            readNumber(token.text, tokens.back());
        end = token.offset + int(token.text.size());
    }
}

const TokenizedCode::Token& CodeReader::nextToken() {
    if (m_place >= m_code.tokens.size() || --m_tokensLeft < 0)
        fail("the code does not end, so it cannot be baked");
    return m_code.tokens[m_place++];
}

void CodeReader::expect(Word word) {
    if (!take(word))
        failAt(peek());
}

void CodeReader::fail(const QString& cause) const {
    throw InputError(m_code.file, cause, m_code.tokens[std::min(m_place, m_code.tokens.size() - 1)].line);
}

void CodeReader::failAt(Word word) const {
    fail(inQuotes(QString::fromUtf8(word.data(), qsizetype(word.size()))) + " cannot be baked here");
}

} // namespace toon
