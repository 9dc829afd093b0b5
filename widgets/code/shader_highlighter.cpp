#include "widgets/code/shader_highlighter.h"

#include "core/material/nodes/portable_subset.h"
#include "widgets/theme/theme.h"

#include <QRegularExpression>

namespace toon {

void ShaderHighlighter::highlightBlock(const QString& text) {
    static const QRegularExpression token(
        R"((?<comment>//.*)|(?<directive>^\s*#\w+|"[^"]*")|(?<number>\b\d[\d.]*)|\b[A-Za-z_]\w*)");
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const QColor color = match.hasCaptured("comment")     ? theme::faintText
                             : match.hasCaptured("directive") ? QColor(0x9f, 0xd6, 0x9a)
                             : match.hasCaptured("number")    ? theme::accent
                             : isReservedWord(match.captured()) && !match.captured().startsWith("toon_")
                                 ? QColor(0x8f, 0xb4, 0xff)
                                 : theme::text;
        setFormat(int(match.capturedStart()), int(match.capturedLength()), color);
    }
}

} // namespace toon
