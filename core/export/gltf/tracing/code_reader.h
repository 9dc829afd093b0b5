#pragma once

#include "core/shadergen/program.h"

#include <string>
#include <string_view>

namespace toon {

using Word = std::string_view;

inline bool isAmong(Word word, std::initializer_list<Word> words) {
    return std::ranges::find(words, word) != words.end();
}

/// A function's code in words, numbers and whole operators.
struct TokenizedCode {
    struct Token {
        std::string text;
        int line = 0;
        std::optional<float> number;
        bool isInt = false;
    };

    explicit TokenizedCode(const Function& function);

    QString file;
    std::vector<Token> tokens;
};

/// Steps through code, and says where it cannot be followed by throwing InputError.
class CodeReader {
public:
    /// Each token that is read takes one from `tokensLeft`, which ends an endless loop.
    CodeReader(const TokenizedCode& code, int& tokensLeft) : m_code(code), m_tokensLeft(tokensLeft) {}

    size_t place() const { return m_place; }
    void moveTo(size_t place) { m_place = place; }
    /// Empty past the end.
    Word wordAt(size_t place) const { return place < m_code.tokens.size() ? Word(m_code.tokens[place].text) : Word(); }
    Word peek(size_t ahead = 0) const { return wordAt(m_place + ahead); }

    const TokenizedCode::Token& nextToken();
    Word next() { return nextToken().text; }
    bool take(Word word) { return peek() == word && !next().empty(); }
    void expect(Word word);

    [[noreturn]] void fail(const QString& cause) const;
    [[noreturn]] void failAt(Word word) const;

private:
    const TokenizedCode& m_code;
    int& m_tokensLeft;
    size_t m_place = 0;
};

} // namespace toon
