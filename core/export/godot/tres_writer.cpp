#include "core/export/godot/tres_writer.h"

#include "core/shadergen/code_writer.h"

namespace toon {

QString TresWriter::addExternal(const QString& type, const QString& relativePath) {
    if (!m_externalPaths.contains(relativePath)) {
        m_externalPaths << relativePath;
        m_externals << "[ext_resource type=" + literal(type) + " path=" + literal(relativePath) +
                           " id=" + literal(QString::number(m_externalPaths.size())) + ']';
    }
    return "ExtResource(" + literal(QString::number(m_externalPaths.indexOf(relativePath) + 1)) + ')';
}

QString TresWriter::addSubResource(const QString& type, const QStringList& properties) {
    const QString id = literal(QString(type + '_' + QString::number(m_subResources.size() + 1)));
    m_subResources << "[sub_resource type=" + literal(type) + " id=" + id + "]\n" + properties.join('\n');
    return "SubResource(" + id + ')';
}

QString TresWriter::addRamp(const Ramp& ramp) {
    const RampTexels baked = bakeRamp(ramp);
    QStringList bytes;
    for (const char byte : baked.linearHalves())
        bytes << QString::number(uchar(byte));
    const QString data =
        QString("data = {\n\"data\": PackedByteArray(%1),\n\"format\": \"RGBAHalf\",\n\"height\": %2,\n"
                "\"mipmaps\": false,\n\"width\": %3\n}")
            .arg(bytes.join(", "), QString::number(baked.height), QString::number(baked.width));
    return addSubResource("ImageTexture", {"image = " + addSubResource("Image", {data})});
}

QByteArray TresWriter::finish(const QStringList& properties) const {
    QStringList blocks{"[gd_resource type=\"ShaderMaterial\" format=3]", m_externals.join('\n')};
    blocks << m_subResources << "[resource]\n" + properties.join('\n');
    return (blocks.join("\n\n") + '\n').toUtf8();
}

QString TresWriter::literal(const Value& number) {
    if (const auto* color = std::get_if<Color>(&number))
        return vectorLiteral({color->srgb, 1.0f}, 4).replace("vec4", "Color");
    return vectorLiteral(shaderValue(number), widthOf(number)).replace("vec", "Vector");
}

QString TresWriter::literal(const QString& text) {
    return '"' +
           QString(text)
               .replace('\\', "\\\\")
               .replace('"', "\\\"")
               .replace('\n', "\\n")
               .replace('\r', "\\r")
               .remove(QChar(0)) +
           '"';
}

} // namespace toon
