#include "tests/support/fixtures.h"

#include "core/assets/image.h"
#include "core/material/material_file.h"

#include <QProcess>
#include <QStandardPaths>

namespace toon::test {
namespace {

QString ifExists(const QString& path) {
    return QFileInfo::exists(path) ? QDir::cleanPath(path) : QString();
}

} // namespace

QString Folder::path(const QString& name) const {
    return QDir::cleanPath(m_folder.filePath(name));
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QString Folder::writeInstance(const QString& name, const QByteArray& parent, const QByteArray& parameters) const {
    return writeJson(name, "{'toonmat': 1, 'parent': '" + parent + "', 'parameters': {" + parameters + "}}");
}

QString Folder::writeImage(const QString& name, const QColor& color) const {
    QImage image(4, 4, QImage::Format_RGBA8888);
    image.fill(color);
    return write(name, encodePng(image));
}

QString Folder::writeSquares(const QString& name, const QByteArray& materials, const QByteArray& moreMembers) const {
    const std::array<float, 48> corners{-0.5f, 0.5f,  0, 0, 0, 1, 0, 0, -0.5f, -0.5f, 0, 0, 0, 1, 0, 1,
                                        0.5f,  -0.5f, 0, 0, 0, 1, 1, 1, -0.5f, 0.5f,  0, 0, 0, 1, 0, 0,
                                        0.5f,  -0.5f, 0, 0, 0, 1, 1, 1, 0.5f,  0.5f,  0, 0, 0, 1, 1, 0};
    QByteArrayList meshes, nodes, roots;
    for (int i = 0; i < materials.count("'name'"); ++i) {
        const QByteArray index = QByteArray::number(i);
        meshes << "{'primitives': [{'attributes': {'POSITION': 0, 'NORMAL': 1, 'TEXCOORD_0': 2}, 'material': " + index +
                      "}]}";
        nodes << "{'mesh': " + index + ", 'translation': [" + index + ", 0, 0]}";
        roots.prepend(index); // Against the order of the materials, which must not matter.
    }
    const QByteArray data = QByteArray(reinterpret_cast<const char*>(corners.data()), sizeof(corners)).toBase64();
    const QByteArray accessor = "{'bufferView': 0, 'componentType': 5126, 'count': 6, ";
    return writeJson(
        name, "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [" + roots.join(',') + "]}], 'nodes': [" +
                  nodes.join(',') + "], 'meshes': [" + meshes.join(',') + "], 'materials': [" + materials + "], " +
                  moreMembers + "'buffers': [{'byteLength': 192, 'uri': 'data:application/octet-stream;base64," + data +
                  "'}], "
                  "'bufferViews': [{'buffer': 0, 'byteLength': 192, 'byteStride': 32}], 'accessors': [" +
                  accessor + "'type': 'VEC3', 'min': [-0.5, -0.5, 0], 'max': [0.5, 0.5, 0]}, " + accessor +
                  "'type': 'VEC3', 'byteOffset': 12}, " + accessor + "'type': 'VEC2', 'byteOffset': 24}]}");
}

QByteArray Folder::read(const QString& name) const {
    return readFile(path(name));
}

QByteArray constantNode(const QByteArray& id, const QByteArray& expression, const QByteArray& prologue) {
    return "/* toonnode\n{ \"id\": \"" + id +
           "\", \"outputs\": [{ \"name\": \"color\", \"type\": \"color\" }] }\n*/\n" + prologue +
           "\nvec3 color() {\n    return " + expression + ";\n}\n";
}

QByteArray singleNodeMaterial(const QByteArray& type, const QByteArray& output, const QByteArray& inputs) {
    return "{'toonmat': 1, 'nodes': [{'id': 'it', 'type': '" + type + "', 'inputs': {" + inputs +
           "}}, {'id': 'out', 'type': 'surface-output', 'inputs': {'surface': {'link': 'it." + output + "'}}}]}";
}

ResolvedMaterial resolveFile(const QString& reference) {
    return MaterialResolver().resolve(loadMaterial(reference), reference);
}

QString failureOf(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const InputError& error) {
        return error.diagnostic().toString();
    }
}

QString textOf(const Diagnostics& diagnostics) {
    QStringList lines;
    for (const Diagnostic& each : diagnostics)
        lines << each.toString();
    return lines.join('\n');
}

int distance(const QColor& a, const QColor& b) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue()),
                     std::abs(a.alpha() - b.alpha())});
}

double decodeSrgb(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

QColor encodeSrgb(glm::dvec3 linear) {
    const auto encode = [](double value) {
        value = std::clamp(value, 0.0, 1.0);
        return int(
            std::lround(255.0 * (value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1.0 / 2.4) - 0.055)));
    };
    return {encode(linear.r), encode(linear.g), encode(linear.b)};
}

glm::dvec3 linearOf(const QColor& color) {
    return {decodeSrgb(color.red() / 255.0), decodeSrgb(color.green() / 255.0), decodeSrgb(color.blue() / 255.0)};
}

QString sourcePath(const QString& relative) {
    return SOURCE_DIR "/" + relative;
}

QString corpusPath(const QString& relative) {
    return ifExists(SHARED_DIR "/corpus/" + relative);
}

QString glslangProgram() {
    return QStandardPaths::findExecutable("glslangValidator");
}

QString jsonschemaProgram() {
    // The system's first: a Python version manager's shim may lead nowhere.
    const QString system = ifExists("/usr/bin/jsonschema");
    return system.isEmpty() ? QStandardPaths::findExecutable("jsonschema") : system;
}

Finished runProgram(const QString& program, const QStringList& arguments, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
    const bool hasExited = process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace toon::test
