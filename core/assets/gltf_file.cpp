#include "core/assets/gltf_file.h"

#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/base/paths.h"

#include <QUrl>
#include <QtEndian>

#include <map>

namespace toon {
namespace {

constexpr qsizetype headerSize = 12;
constexpr qsizetype chunkHeaderSize = 8;

void padToWord(QByteArray& bytes, char filler) {
    bytes.append(-bytes.size() & 3, filler);
}

QByteArray word(qsizetype value) {
    const auto little = qToLittleEndian(quint32(value));
    return {reinterpret_cast<const char*>(&little), 4};
}

struct Chunks {
    QByteArray json;
    QByteArray binary;
};

Chunks splitGlb(const QByteArray& bytes, const QString& path) {
    const auto wordAt = [&](qsizetype offset) {
        return qsizetype(qFromLittleEndian<quint32>(bytes.constData() + offset));
    };
    if (bytes.size() < headerSize + chunkHeaderSize || wordAt(8) > bytes.size())
        throw InputError(path, "the file is cut off before its end");
    if (wordAt(4) != 2)
        throw InputError(path, QString("is glTF version %1; only version 2 is read").arg(wordAt(4)));
    Chunks chunks;
    for (qsizetype offset = headerSize; offset + chunkHeaderSize <= wordAt(8);) {
        const qsizetype size = wordAt(offset);
        const QByteArray type = bytes.mid(offset + 4, 4);
        offset += chunkHeaderSize;
        if (offset + size > bytes.size())
            throw InputError(path, "a chunk runs past the end of the file");
        if (type == "JSON" || type.startsWith("BIN"))
            (type == "JSON" ? chunks.json : chunks.binary) = bytes.mid(offset, size);
        offset += size;
    }
    return chunks;
}

std::optional<QByteArray> decodeDataUri(const QString& uri) {
    if (!uri.startsWith("data:"))
        return std::nullopt;
    return QByteArray::fromBase64(QStringView(uri).mid(uri.indexOf(',') + 1).toLatin1());
}

QByteArray readBuffer(const JsonReader& buffer, const QByteArray& binaryChunk) {
    const auto uri = buffer.get<QString>("uri");
    if (uri.isEmpty())
        return binaryChunk;
    if (std::optional<QByteArray> bytes = decodeDataUri(uri))
        return std::move(*bytes);
    try {
        return readFile(resolveReference(QUrl::fromPercentEncoding(uri.toUtf8()), folderOf(buffer.file())));
    } catch (const InputError& error) {
        buffer.fail(error.diagnostic().file + ": " + error.diagnostic().message);
    }
}

void forEachViewReference(Json& json, const std::function<void(Json&)>& visit) {
    if (json.is_object() && json.contains("bufferView") && json["bufferView"].is_number_integer())
        visit(json["bufferView"]);
    if (json.is_structured())
        for (Json& child : json)
            forEachViewReference(child, visit);
}

} // namespace

GltfFile::GltfFile() : m_json(std::make_shared<Json>(Json{{"asset", {{"version", "2.0"}}}})) {}

GltfFile GltfFile::read(const QString& path) {
    const QByteArray bytes = readFile(path);
    const Chunks chunks = bytes.startsWith("glTF") ? splitGlb(bytes, path) : Chunks{bytes, {}};
    const JsonReader root = JsonReader::parse(QString::fromUtf8(chunks.json), path);
    if (!root["asset"]["version"].as<QString>().startsWith('2'))
        root["asset"]["version"].fail("only glTF version 2 is read");
    GltfFile file;
    file.m_path = path;
    file.json() = root.json();
    file.joinBuffers(chunks.binary);
    return file;
}

bool GltfFile::isGltfPath(const QString& path) {
    return !isBuiltin(path) && QStringList{"gltf", "glb", "vrm"}.contains(suffixOf(path));
}

void GltfFile::joinBuffers(const QByteArray& binaryChunk) {
    std::vector<std::pair<qsizetype, qsizetype>> spans;
    for (const JsonReader& buffer : reader().items("buffers")) {
        const QByteArray bytes = readBuffer(buffer, binaryChunk);
        if (m_buffer.size() + bytes.size() > binaryFileLimit)
            buffer.fail("the buffers are larger than the limit of 2 GiB");
        padToWord(m_buffer, 0);
        spans.emplace_back(m_buffer.size(), bytes.size());
        m_buffer += bytes;
    }
    const std::vector<JsonReader> views = reader().items("bufferViews");
    for (size_t i = 0; i < views.size(); ++i) {
        const auto buffer = size_t(views[i]["buffer"].as<int>());
        const qsizetype offset = views[i].get<int>("byteOffset");
        const qsizetype length = views[i]["byteLength"].as<int>();
        if (buffer >= spans.size() || offset < 0 || length < 0 || offset + length > spans[buffer].second)
            views[i].fail("lies outside its buffer; the file may be cut off");
        json()["bufferViews"][i]["buffer"] = 0;
        json()["bufferViews"][i]["byteOffset"] = spans[buffer].first + offset;
    }
}

QByteArray GltfFile::viewBytes(int bufferView) const {
    const JsonReader view = reader()["bufferViews"].at(bufferView);
    return m_buffer.mid(view.get<int>("byteOffset"), view["byteLength"].as<int>());
}

std::optional<QByteArray> GltfFile::embeddedImage(const JsonReader& image) const {
    if (const auto view = image.find("bufferView"))
        return viewBytes(view->as<int>());
    return decodeDataUri(image["uri"].as<QString>());
}

int GltfFile::addView(const QByteArray& bytes) {
    padToWord(m_buffer, 0);
    Json& views = json()["bufferViews"];
    views.push_back({{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}});
    m_buffer += bytes;
    return int(views.size()) - 1;
}

void GltfFile::dropUnusedViews() {
    std::map<int, int> renumbered;
    forEachViewReference(json(), [&](Json& index) { renumbered[index.get<int>()] = 0; });
    Json views = Json::array();
    QByteArray buffer;
    for (auto& [before, after] : renumbered) {
        const QByteArray bytes = viewBytes(before);
        padToWord(buffer, 0);
        after = int(views.size());
        views.emplace_back(json()["bufferViews"][size_t(before)])["byteOffset"] = buffer.size();
        buffer += bytes;
    }
    forEachViewReference(json(), [&](Json& index) { index = renumbered[index.get<int>()]; });
    json()["bufferViews"] = std::move(views);
    m_buffer = buffer;
}

QByteArray GltfFile::toGlb() const {
    Json document = *m_json;
    document["buffers"] = Json::array({{{"byteLength", m_buffer.size()}}});
    QByteArray text = QByteArray::fromStdString(document.dump());
    padToWord(text, ' ');
    const qsizetype padding = -m_buffer.size() & 3;
    const qsizetype total = headerSize + 2 * chunkHeaderSize + text.size() + m_buffer.size() + padding;
    QByteArray glb = "glTF" + word(2) + word(total) + word(text.size()) + "JSON" + text;
    glb.reserve(total);
    glb.append(word(m_buffer.size() + padding)).append("BIN\0", 4).append(m_buffer).append(padding, 0);
    return glb;
}

} // namespace toon
