#include "core/export/unity/unity_names.h"

#include <QRegularExpression>
#include <QStringList>

namespace toon {

QString plainName(const QString& name) {
    static const QRegularExpression other(R"([^\p{L}\p{M}\p{N}_-]+)");
    const QString plain = QString(name).replace(other, " ").trimmed();
    return plain.isEmpty() ? "unnamed" : withoutProgramMarkers(plain);
}

QString withoutProgramMarkers(QString text) {
    static const QRegularExpression marker("(HLSL|GLSL|CG)(PROGRAM|INCLUDE)|END(HLSL|GLSL|CG)");
    for (auto match = marker.match(text); match.hasMatch(); match = marker.match(text, match.capturedEnd()))
        text.replace(match.capturedStart(), match.capturedLength(), match.captured().toLower());
    return text;
}

QByteArray pascalCase(const QString& snakeCase) {
    QString text;
    for (const QString& word : snakeCase.split('_', Qt::SkipEmptyParts))
        text += word.front().isDigit() ? '_' + word : word.front().toUpper() + word.mid(1);
    return withoutProgramMarkers(text).toLatin1();
}

} // namespace toon
