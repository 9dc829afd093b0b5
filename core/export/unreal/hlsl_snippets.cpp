#include "core/export/unreal/hlsl_snippets.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/export/export_resource.h"
#include "core/material/nodes/shader_tokens.h"

#include <QRegularExpression>

namespace toon {

namespace {

QString readPortable(const QString& name) {
    return readTextFile(dataPath("shaders/portable/" + name)).remove('\r').trimmed();
}

bool providesAny(const QString& snippet, const QSet<QString>& words) {
    // "type name" or "object.name =", where a line starts.
    static const QRegularExpression provided(R"(^\w+(?: (\w+)|\.(\w+) =))", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : provided.globalMatch(snippet))
        if (words.contains(match.captured(match.lastCapturedIndex())))
            return true;
    return false;
}

} // namespace

QStringList readSnippets(const QString& file) {
    return QString::fromUtf8(exportResource("unreal/" + file)).trimmed().split("\n\n");
}

QString readSmoothNormalFunction() {
    return readPortable("smooth_normal.glsl");
}

QStringList readPreludeMacros() {
    return readPortable("prelude.hlsl").split('\n').filter(QRegularExpression("^#define [a-z]"));
}

QSet<QString> wordsIn(const QString& code) {
    QSet<QString> words;
    for (const ShaderToken& token : tokenizeShader(code, {}))
        if (token.kind == ShaderToken::Word)
            words << token.text;
    return words;
}

QStringList neededSnippets(const QStringList& snippets, QSet<QString>& wanted) {
    QStringList needed;
    for (qsizetype i = snippets.size(); i-- > 0;) {
        if (providesAny(snippets[i], wanted)) {
            needed.prepend(snippets[i]);
            wanted += wordsIn(snippets[i]);
        }
    }
    return needed;
}

} // namespace toon
