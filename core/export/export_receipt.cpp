#include "core/export/export_receipt.h"

#include "core/base/diagnostic.h"
#include "core/base/json.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStringList>

namespace toon {
namespace {

constexpr int receiptVersion = 1;
constexpr qint64 sizeLimit = 32 * mebibyte;

const std::set<QString>& setIn(const std::map<QString, std::set<QString>>& sets, const QString& key) {
    static const std::set<QString> none;
    const std::set<QString>* found = findIn(sets, key);
    return found ? *found : none;
}

/// Setting members one by one would compare each key with all before it.
template <typename Map, typename Convert>
Json objectOf(const Map& map, const Convert& convert) {
    Json::object_t members;
    members.reserve(map.size());
    for (const auto& [key, value] : map)
        members.emplace_back(key.toStdString(), convert(value));
    return members;
}

} // namespace

ExportReceipt::ExportReceipt(QString folder) : m_folder(std::move(folder)) {
    if (QFileInfo(m_folder).isFile())
        throw InputError(m_folder, "is a file, not a folder");
    try {
        if (QFileInfo::exists(path()))
            read();
    } catch (const Json::exception& error) {
        throw InputError(path(), "is damaged: " + QString::fromUtf8(error.what()).section("] ", 1).left(200));
    }
}

// Not with a JsonReader, which allows an object fewer members than a thousand materials have files.
void ExportReceipt::read() {
    using SortedJson = nlohmann::json;
    const QByteArray bytes = readFile(path(), sizeLimit);
    const auto refuseNesting = [&](int depth, SortedJson::parse_event_t, const SortedJson&) {
        if (depth > 3)
            throw InputError(path(), "is damaged: it is nested too deeply");
        return true;
    };
    SortedJson root = SortedJson::parse(bytes.begin(), bytes.end(), refuseNesting);
    if (root.at("toonexport") != receiptVersion)
        throw InputError(path(), "is of a version that this Toonsmith does not read; update Toonsmith");

    const auto textOf = [](const SortedJson& text) { return QString::fromStdString(text.get<std::string>()); };
    for (const auto& file : root.at("files").items())
        m_digests[textOf(file.key())] = textOf(file.value()).toLatin1();
    for (const auto& owner : root["exports"].items())
        for (const SortedJson& name : owner.value())
            addOwner(textOf(name), textOf(owner.key()));
    for (const auto& owner : root["sources"].items())
        m_sources[textOf(owner.key())] = resolveReference(textOf(owner.value()), m_folder);
}

QByteArray ExportReceipt::digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

const QByteArray* ExportReceipt::writtenDigest(const QString& name) const {
    return findIn(m_digests, name);
}

const std::set<QString>& ExportReceipt::ownersOf(const QString& name) const {
    return setIn(m_owners, name);
}

const std::set<QString>& ExportReceipt::filesOf(const QString& owner) const {
    return setIn(m_files, owner);
}

QString ExportReceipt::sourceOf(const QString& owner) const {
    const QString* source = findIn(m_sources, owner);
    return source ? *source : QString();
}

void ExportReceipt::addOwner(const QString& name, const QString& owner) {
    m_owners[name].insert(owner);
    m_files[owner].insert(name);
}

void ExportReceipt::record(const QString& owner, const QString& source, const Digests& files) {
    for (const QString& name : filesOf(owner)) {
        m_owners[name].erase(owner);
        if (m_owners[name].empty()) {
            m_owners.erase(name);
            m_digests.erase(name);
        }
    }
    m_files.erase(owner);
    m_sources.erase(owner);

    for (const auto& [name, digest] : files) {
        m_digests[name] = digest;
        addOwner(name, owner);
    }
    if (!source.isEmpty() && !isBuiltin(source))
        m_sources[owner] = source;
}

PlannedFile ExportReceipt::file() const {
    Json json{{"toonexport", receiptVersion}};
    json["files"] = objectOf(m_digests, [](const QByteArray& digest) { return digest.toStdString(); });
    json["exports"] = objectOf(m_files, [](const std::set<QString>& names) { return Json(names); });
    if (!m_sources.empty())
        json["sources"] =
            objectOf(m_sources, [&](const QString& source) { return relativeReference(source, m_folder); });
    const QByteArray bytes = formatJson(json);
    if (bytes.size() > sizeLimit)
        throw InputError(
            path(),
            QString("would pass the limit of %1 MiB; export into more than one folder").arg(sizeLimit / mebibyte));
    return {path(), bytes};
}

} // namespace toon
