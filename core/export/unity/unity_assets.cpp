#include "core/export/unity/unity_assets.h"

#include "core/base/names.h"
#include "core/base/paths.h"
#include "core/export/unity/tar_archive.h"
#include "core/export/unity/unity_names.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace toon {

namespace {

// The `type` of a reference.
constexpr int nativeAsset = 2;
constexpr int importedAsset = 3;

QByteArray folderImporter() {
    return "folderAsset: yes\n" + plainImporter("DefaultImporter");
}

} // namespace

UnityAssets::UnityAssets(const ExportSource& source)
    : m_kind(source.isLook ? "Looks" : "Materials"), m_sourceName(source.name),
      m_name(FileNamer().claim(plainName(source.name))) {
    // Unity treats what lies in these folders in ways of its own.
    static const QRegularExpression special("^(cvs|editor|editor default resources|gizmos|plugins|resources|"
                                            "standard assets|streamingassets)$",
                                            QRegularExpression::CaseInsensitiveOption);
    if (m_name != source.name || special.match(m_name).hasMatch())
        m_name = m_name.left(50) + '-' + guidOf({}).left(8);
    m_assets[{}] = {std::nullopt, folderImporter()};
}

QByteArray UnityAssets::scriptNamespace() const {
    return "Toonsmith.Export" + pascalCase(wordsOf(m_name).join('_')) + '_' + guidOf({}).left(8);
}

QByteArray UnityAssets::addImported(const QString& path, const QByteArray& bytes, const QByteArray& importer,
                                    qint64 mainId) {
    return add(path, {bytes, importer}, mainId, importedAsset);
}

QByteArray UnityAssets::addNative(const QString& path, UnityClass type, const QByteArray& members) {
    const QByteArray importer =
        plainImporter("NativeFormatImporter") + "\n  mainObjectFileID: " + QByteArray::number(type.mainId());
    return add(path, {yamlFile(yamlObject(type, type.mainId(), members)), importer}, type.mainId(), nativeAsset);
}

QByteArray UnityAssets::add(const QString& path, Asset asset, qint64 mainId, int origin) {
    m_assets[path] = std::move(asset);
    if (path.contains('/'))
        m_assets[path.section('/', 0, -2)] = {std::nullopt, folderImporter()};
    return "{fileID: " + QByteArray::number(mainId) + ", guid: " + guidOf(path) +
           ", type: " + QByteArray::number(origin) + '}';
}

QByteArray UnityAssets::guidOf(const QString& path) const {
    const QByteArray key = QStringList{"Toonsmith", m_kind, m_sourceName, path}.join(QChar::Null).toUtf8();
    return QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(32);
}

void UnityAssets::planFiles(ExportPlan& plan) const {
    std::vector<TarEntry> package;
    for (const auto& [path, asset] : m_assets) {
        const QString within = path.isEmpty() ? path : '/' + path;
        const QByteArray guid = guidOf(path);
        const QByteArray meta = ("fileFormatVersion: 2\nguid: " + guid + '\n' + asset.importer).trimmed() + '\n';
        package.push_back({guid});
        if (asset.bytes) {
            plan.files.push_back({m_name + within, *asset.bytes});
            package.push_back({guid + "/asset", asset.bytes});
        }
        plan.files.push_back({.path = m_name + within + ".meta", .bytes = meta, .isOnlyADefault = true});
        package.push_back({guid + "/asset.meta", meta});
        package.push_back({guid + "/pathname", QString("Assets/" + home() + within).toUtf8()});
    }
    const QString file = m_name + ".unitypackage";
    plan.files.push_back({file, gzippedTar(package, file)});
}

QByteArray plainImporter(const char* name) {
    return name + QByteArray(":\n  externalObjects: {}");
}

} // namespace toon
