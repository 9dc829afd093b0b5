#include "core/material/nodes/shader_tokens.h"

#include "core/base/diagnostic.h"

#include <algorithm>

namespace toon {
namespace {

bool isWordCharacter(QChar character) {
    return character.unicode() < 128 && (character.isLetterOrNumber() || character == '_');
}

/// GLSL ends a line at either character, so what follows a lone carriage return is code.
int endOfLine(const QString& source, int start) {
    const auto isBreak = [](QChar character) { return character == '\n' || character == '\r'; };
    return int(std::find_if(source.begin() + start, source.end(), isBreak) - source.begin());
}

int endOfWordOrNumber(const QString& source, int start, bool isNumber) {
    int end = start + 1;
    const auto continuesNumber = [&] {
        const bool isExponentSign = (source[end] == '-' || source[end] == '+') && source[end - 1].toLower() == 'e';
        return source[end] == '.' || isExponentSign;
    };
    while (end < source.size() && (isWordCharacter(source[end]) || (isNumber && continuesNumber())))
        ++end;
    return end;
}

} // namespace

std::vector<ShaderToken> tokenizeShader(const QString& source, const QString& file) {
    std::vector<ShaderToken> tokens;
    int line = 1;
    for (int start = 0, end = 0; start < source.size(); start = end) {
        const QStringView rest = QStringView(source).mid(start);
        const auto add = [&](ShaderToken::Kind kind) {
            tokens.push_back({kind, source.mid(start, end - start), start, line});
        };
        end = start + 1;
        if (rest.startsWith(u"//")) {
            end = endOfLine(source, start);
        } else if (rest.startsWith(u"/*")) {
            end = int(source.indexOf("*/", start + 2)) + 2;
            if (end < start + 4)
                throw InputError(file, "this comment is never closed", line);
        } else if (rest[0] == '#') {
            end = endOfLine(source, start);
            add(ShaderToken::Directive);
        } else if (rest[0].isDigit() || (rest[0] == '.' && rest.size() > 1 && rest[1].isDigit())) {
            end = endOfWordOrNumber(source, start, true);
            add(ShaderToken::Number);
        } else if (isWordCharacter(rest[0])) {
            end = endOfWordOrNumber(source, start, false);
            add(ShaderToken::Word);
        } else if (!rest[0].isSpace()) {
            add(ShaderToken::Symbol);
        }
        line += int(rest.left(end - start).count('\n'));
    }
    return tokens;
}

} // namespace toon
