#pragma once

#include <QString>

#include <vector>

namespace toon {

struct ShaderToken {
    enum Kind { Word, Number, Symbol, Directive };

    Kind kind;
    QString text;
    int offset;
    int line;
};

/// Splits GLSL into tokens, leaving out comments. A directive is one token; any other symbol is one character.
/// Throws InputError on an unclosed comment.
std::vector<ShaderToken> tokenizeShader(const QString& source, const QString& file);

} // namespace toon
