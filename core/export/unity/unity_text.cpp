#include "core/export/unity/unity_text.h"

#include "core/export/export_resource.h"
#include "core/shadergen/shader_text.h"

namespace toon {

namespace {

/// Blank lines stay blank.
void appendIndented(QByteArray& text, const QByteArray& lines, qsizetype indent) {
    qsizetype start = 0;
    for (qsizetype end = lines.indexOf('\n'); end >= 0; end = lines.indexOf('\n', start)) {
        text.append(lines.constData() + start, end + 1 - start);
        start = end + 1;
        if (start < lines.size() && lines[start] != '\n')
            text.append(indent, ' ');
    }
    text.append(lines.constData() + start, lines.size() - start);
}

} // namespace

QByteArray unityTemplate(const QString& name, const Fields& fields) {
    const QByteArray source = exportResource("unity/" + name).trimmed();
    QByteArray text;
    for (const QByteArray& line : source.split('\n')) {
        const QByteArrayList pieces = line.split('@');
        if (pieces.size() == 3 && (pieces[0] + pieces[2]).trimmed().isEmpty() && fields.at(pieces[1]).isEmpty())
            continue;
        const qsizetype indent = line.indexOf(line.trimmed());
        for (qsizetype i = 0; i < pieces.size(); ++i)
            appendIndented(text, i % 2 == 1 ? fields.at(pieces[i]) : pieces[i], indent);
        text += '\n';
    }
    text.chop(1);
    return text;
}

QByteArray unityNumber(float number) {
    // Adding 0 turns the -0 that mirroring makes into 0.
    const QByteArray text = floatLiteral(number + 0.0f).toLatin1();
    return text.endsWith(".0") ? text.chopped(2) : text;
}

QByteArray yamlString(const QString& text) {
    QByteArray quoted = "\"";
    for (const uint code : text.toUcs4()) {
        if (code > 0xffff)
            quoted += "\\U" + QByteArray::number(code, 16).toUpper().rightJustified(8, '0');
        else if (code < ' ' || code > '~' || code == '"' || code == '\\')
            quoted += "\\u" + QByteArray::number(code, 16).toUpper().rightJustified(4, '0');
        else
            quoted += char(code);
    }
    return quoted + '"';
}

QByteArray yamlVector(glm::vec3 vector) {
    return yamlVector({vector, 0.0f}, "xyz");
}

QByteArray yamlVector(glm::vec4 vector, const char* axes) {
    QByteArray text;
    text.reserve(80); // A face's blend shapes have a hundred thousand.
    for (int i = 0; axes[i] != '\0'; ++i)
        text.append(i == 0 ? "{" : ", ").append(axes[i]).append(": ").append(unityNumber(vector[i]));
    return text.append('}');
}

QByteArray yamlBounds(const Bounds& bounds) {
    return "m_Center: " + yamlVector(bounds.center()) + "\nm_Extent: " + yamlVector(bounds.max - bounds.center());
}

QByteArray yamlList(const QByteArrayList& items) {
    QByteArray text = items.isEmpty() ? " []" : "";
    for (const QByteArray& item : items)
        appendIndented(text += "\n- ", item, 2);
    return text;
}

QByteArray yamlObject(UnityClass type, qint64 id, const QByteArray& members) {
    return unityTemplate("templates/object.yaml", {{"class", QByteArray::number(type.number)},
                                                   {"id", QByteArray::number(id)},
                                                   {"type", type.name},
                                                   {"members", members}}) +
           '\n';
}

QByteArray yamlFile(const QByteArray& objects) {
    return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n" + objects;
}

} // namespace toon
