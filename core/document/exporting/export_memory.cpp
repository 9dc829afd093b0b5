#include "core/document/exporting/export_memory.h"

#include "core/base/real_path.h"

#include <QCryptographicHash>
#include <QSettings>

namespace toon {
namespace {

/// A key cannot hold the slashes of a path.
QString settingsKey(const QString& file) {
    return "exports/" + QCryptographicHash::hash(realPath(file).toUtf8(), QCryptographicHash::Sha256).toHex();
}

QString agreement(const QString& target, const QString& folder) {
    return target + ' ' + realPath(folder);
}

} // namespace

ExportMemory::ExportMemory(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, &ExportMemory::followDocument);
    load();
}

const ExportDestinations& ExportMemory::destinations() const {
    return m_document.isLook() ? m_document.state().exports : m_ofMaterial;
}

void ExportMemory::remember(const QString& target, const ExportDestination& destination) {
    change(tr("Set Export Target"), [&](ExportDestinations& all) { all[target] = destination; });
}

void ExportMemory::forget(const QString& target) {
    change(tr("Forget Export Target"), [&](ExportDestinations& all) { all.erase(target); });
}

bool ExportMemory::isAgreed(const QString& target, const QString& folder) const {
    return m_agreed.contains(agreement(target, folder));
}

void ExportMemory::agree(const QString& target, const QString& folder) {
    if (isAgreed(target, folder))
        return;
    m_agreed << agreement(target, folder);
    store();
    Q_EMIT changed();
}

void ExportMemory::followDocument(Document::Changes changes) {
    if (changes == Document::Everything)
        load();
    else if (std::exchange(m_file, m_document.path()) != m_document.path())
        store(); // It was saved under a new name, which takes over what was known of the old one.
    if (changes & Document::Files)
        Q_EMIT changed();
}

void ExportMemory::change(const QString& text, const std::function<void(ExportDestinations&)>& edit) {
    if (m_document.isLook())
        return m_document.edit(text, [&](EditState& state) { edit(state.exports); });
    edit(m_ofMaterial);
    store();
    Q_EMIT changed();
}

void ExportMemory::load() {
    m_file = m_document.path();
    const QVariantMap stored = m_file.isEmpty() ? QVariantMap() : QSettings().value(settingsKey(m_file)).toMap();
    m_agreed = stored["agreed"].toStringList();
    m_ofMaterial.clear();
    for (const auto& [target, folder] : stored["folders"].toMap().toStdMap())
        m_ofMaterial[target] = {folder.toString(), stored["onSave"].toStringList().contains(target)};
}

void ExportMemory::store() const {
    if (m_file.isEmpty())
        return;
    QVariantMap folders;
    QStringList onSave;
    for (const auto& [target, destination] : m_ofMaterial) {
        folders[target] = destination.folder;
        if (destination.isOnSave)
            onSave << target;
    }
    if (m_agreed.isEmpty())
        QSettings().remove(settingsKey(m_file));
    else
        QSettings().setValue(settingsKey(m_file),
                             QVariantMap{{"agreed", m_agreed}, {"folders", folders}, {"onSave", onSave}});
}

} // namespace toon
