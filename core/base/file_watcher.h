#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace toon {

/// Reports changes to files and to the listings of folders, however they are saved and whether or not they exist yet.
///
/// QFileSystemWatcher loses a file that is replaced by rename, so it only serves as a wake-up call: each time, every
/// path is compared with how it was last seen, and watched anew together with its folder.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    QSet<QString> paths() const { return {m_stamps.keyBegin(), m_stamps.keyEnd()}; }
    void setPaths(const QSet<QString>& paths);

Q_SIGNALS:
    void changed(const QSet<QString>& paths);

private:
    struct Stamp {
        QDateTime modified;
        QDateTime replaced;
        qint64 size = -1;
        QStringList listing;
        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const QString& path);
    void rearm();
    void reportChanges();

    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    QHash<QString, Stamp> m_stamps;
    QSet<QString> m_touched;
};

} // namespace toon
