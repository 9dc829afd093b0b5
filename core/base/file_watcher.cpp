#include "core/base/file_watcher.h"

#include <QDir>
#include <QFileInfo>

namespace toon {
namespace {

/// Long enough for an editor to finish "move the old file away, write the new one".
constexpr int settleMilliseconds = 20;

QString nearestExistingFolder(const QString& path) {
    QString folder = QFileInfo(path).absolutePath();
    while (!QFileInfo::exists(folder) && !QFileInfo(folder).isRoot())
        folder = QFileInfo(folder).absolutePath();
    return folder;
}

} // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, &FileWatcher::reportChanges);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        // Not restarted, or a busy neighbour in the folder could put the report off for ever.
        if (!m_settle.isActive())
            m_settle.start();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        m_touched.insert(path); // Catches a save that a coarse clock and an equal size would hide.
        m_settle.start();
    });
}

void FileWatcher::setPaths(const QSet<QString>& paths) {
    if (paths == this->paths())
        return;
    QHash<QString, Stamp> stamps;
    for (const QString& path : paths)
        stamps.insert(path, m_stamps.contains(path) ? m_stamps.value(path) : stampOf(path));
    m_stamps = std::move(stamps);
    rearm();
    m_settle.start(); // Covers the moment in which nothing was watched.
}

FileWatcher::Stamp FileWatcher::stampOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    if (info.isDir())
        return {.size = 0, .listing = QDir(path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)};
    return {info.lastModified(), info.metadataChangeTime(), info.size()};
}

void FileWatcher::rearm() {
    QSet<QString> wanted;
    for (auto path = m_stamps.keyBegin(); path != m_stamps.keyEnd(); ++path) {
        wanted.insert(nearestExistingFolder(*path));
        if (QFileInfo::exists(*path))
            wanted.insert(*path);
    }
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void FileWatcher::reportChanges() {
    rearm();
    QSet<QString> paths;
    for (auto entry = m_stamps.begin(); entry != m_stamps.end(); ++entry) {
        Stamp stamp = stampOf(entry.key());
        if (stamp != entry.value() || m_touched.contains(entry.key()))
            paths.insert(entry.key());
        entry.value() = std::move(stamp);
    }
    m_touched.clear();
    if (!paths.isEmpty())
        Q_EMIT changed(paths);
}

} // namespace toon
