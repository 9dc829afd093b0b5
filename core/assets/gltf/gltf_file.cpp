#include "core/assets/gltf/gltf_file.h"

#include "core/assets/gltf/gltf_compression.h"
#include "core/assets/texture_finder.h"
#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/base/json_parser.h"
#include "core/base/paths.h"
#include "core/base/real_path.h"

#include <QStringDecoder>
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

Chunks splitChunks(const QByteArray& bytes, const QString& path) {
    if (!bytes.startsWith("glTF"))
        return {bytes, {}};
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

/// Some exporters write null for what they should leave out.
void dropNullMembers(Json& json) {
    for (auto member = json.begin(); json.is_structured() && member != json.end();) {
        dropNullMembers(*member);
        member = json.is_object() && member->is_null() ? json.erase(member) : std::next(member);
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
    return parse(readFile(path), path);
}

GltfFile GltfFile::parse(const QByteArray& bytes, const QString& path) {
    const Chunks chunks = splitChunks(bytes, path);
    const QByteArray utf8 =
        QString(QStringDecoder(QStringConverter::encodingForData(chunks.json).value_or(QStringConverter::Utf8))(
                    chunks.json))
            .toUtf8();
    GltfFile file;
    file.m_path = path;
    file.json() = parseJson({utf8.constData(), size_t(utf8.size())}, path);
    if (const JsonReader version = file.reader()["asset"]["version"]; !version.as<QString>().startsWith('2'))
        version.fail("only glTF version 2 is read");
    dropNullMembers(file.json());
    file.joinBuffers(chunks.binary);
    return file;
}

bool GltfFile::isGltfPath(const QString& path) {
    return !isBuiltin(path) && QStringList{"gltf", "glb", "vrm"}.contains(suffixOf(path));
}

QByteArray GltfFile::readBuffer(const JsonReader& buffer, const QByteArray& binaryChunk) {
    if (buffer.find({"extensions", meshoptExtension, "fallback"}))
        return {};
    const auto uri = buffer.get<QString>("uri");
    if (uri.isEmpty())
        return binaryChunk;
    if (std::optional<QByteArray> bytes = decodeDataUri(uri))
        return std::move(*bytes);
    const QString path = TextureFinder(m_path).locate(uri);
    if (path.isEmpty())
        buffer.fail(QUrl::fromPercentEncoding(uri.toUtf8()) + ": file not found");
    // An export passes a buffer on unread, so a model must not be able to name just any file as one.
    if (!QStringList{"bin", "glbin", "glbuf"}.contains(suffixOf(realPath(path))) || !liesWithin(path, folderOf(m_path)))
        buffer.fail(path + ": a buffer must be a .bin file in the model's folder or below it");
    m_bufferFiles << path;
    return readFile(path);
}

void GltfFile::joinBuffers(const QByteArray& binaryChunk) {
    const auto append = [this](const QByteArray& bytes, const JsonReader& place) {
        if (m_buffer.size() + bytes.size() > binaryFileLimit)
            place.fail("the buffers are larger than the limit of 2 GiB");
        padToWord(m_buffer, 0);
        m_buffer += bytes;
        return std::pair(m_buffer.size() - bytes.size(), bytes.size());
    };
    std::vector<std::pair<qsizetype, qsizetype>> spans;
    for (const JsonReader& buffer : reader().items("buffers"))
        spans.push_back(append(readBuffer(buffer, binaryChunk), buffer));

    const std::vector<JsonReader> views = reader().items("bufferViews");
    for (size_t i = 0; i < views.size(); ++i) {
        const auto compression = views[i].find({"extensions", meshoptExtension});
        const JsonReader& place = compression ? *compression : views[i];
        const auto buffer = size_t(place["buffer"].as<int>());
        qsizetype offset = place.get<int>("byteOffset");
        qsizetype length = place["byteLength"].as<int>();
        if (buffer >= spans.size() || offset < 0 || length < 0 || offset + length > spans[buffer].second)
            place.fail("lies outside its buffer; the file may be cut off");
        offset += spans[buffer].first;
        Json& view = json()["bufferViews"][i];
        if (compression) {
            std::tie(offset, length) =
                append(decodeMeshopt(place, QByteArrayView(m_buffer).sliced(offset, length)), place);
            view.erase("extensions");
        }
        view.update({{"buffer", 0}, {"byteOffset", offset}, {"byteLength", length}});
    }
    for (const char* key : {"extensionsUsed", "extensionsRequired"}) {
        if (reader().items(key).empty())
            continue;
        std::erase(json()[key].get_ref<Json::array_t&>(), meshoptExtension);
        if (json()[key].empty())
            json().erase(key);
    }
}

QByteArrayView GltfFile::view(int bufferView) const {
    const JsonReader entry = reader()["bufferViews"].at(bufferView);
    return QByteArrayView(m_buffer).sliced(entry.get<int>("byteOffset"), entry["byteLength"].as<int>());
}

std::optional<QByteArray> GltfFile::embeddedImage(const JsonReader& image) const {
    if (const auto index = image.find("bufferView"))
        return view(index->as<int>()).toByteArray();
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
        const QByteArrayView bytes = view(before);
        padToWord(buffer, 0);
        after = int(views.size());
        views.emplace_back(json()["bufferViews"][size_t(before)])["byteOffset"] = buffer.size();
        buffer.append(bytes);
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
