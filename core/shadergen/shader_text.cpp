#include "core/shadergen/shader_text.h"

#include <QRegularExpression>

#include <array>
#include <charconv>

namespace toon {

void ShaderText::add(const QString& lines, const QString& file, int firstLine) {
    m_spans.push_back({m_lineCount + 1, file, firstLine});
    m_text += lines;
    m_text += '\n';
    m_lineCount += int(lines.count('\n')) + 1;
}

void ShaderText::add(const ShaderText& other) {
    for (const Span& span : other.m_spans)
        m_spans.push_back({m_lineCount + span.firstLine, span.file, span.firstLineInFile});
    m_text += other.m_text;
    m_lineCount += other.m_lineCount;
}

Diagnostics ShaderText::explain(const QString& log, const QString& fallbackFile) const {
    // Mesa writes "0:12(5): error: ...", NVIDIA "0(12) : error C0000: ...", AMD and Apple "ERROR: 0:12: ...".
    static const QRegularExpression entry(
        R"(^(?:ERROR: \d+:(\d+):|\d+[:(](\d+)[()\d ]*: (?:preprocessor |fatal )?error(?: C\d+)?:)\s*(.*)$)",
        QRegularExpression::MultilineOption);
    constexpr size_t mostErrors = 3; // Later ones tend to follow from the first.
    Diagnostics errors;
    for (const QRegularExpressionMatch& match : entry.globalMatch(log)) {
        const int line = (match.captured(1) + match.captured(2)).toInt();
        const auto next = std::ranges::upper_bound(m_spans, line, {}, &Span::firstLine);
        Diagnostic error{Severity::Error, fallbackFile, match.captured(3).trimmed()};
        if (next != m_spans.begin() && !(next - 1)->file.isEmpty()) {
            error.file = (next - 1)->file;
            error.line = (next - 1)->firstLineInFile + line - (next - 1)->firstLine;
        }
        if (errors.size() < mostErrors && (errors.empty() || errors.back().line != error.line))
            errors.push_back(error);
    }
    if (errors.empty())
        errors.push_back({Severity::Error, fallbackFile, "the shader does not compile: " + log.simplified()});
    return errors;
}

QString floatLiteral(float number) {
    std::array<char, 64> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr;
    const QString text = QString::fromLatin1(digits.data(), end - digits.data());
    return text.contains('.') ? text : text + ".0";
}

} // namespace toon
