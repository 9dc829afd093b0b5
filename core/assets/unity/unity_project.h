#pragma once

#include <QHash>
#include <QStringList>

namespace toon {

/// Finds the assets of a Unity project by their GUIDs, searching outward from one of its files as far as needed.
class UnityProject {
public:
    explicit UnityProject(const QString& asset);

    /// The path that the asset's .meta file stands for; empty if none is near.
    QString find(const QString& guid);

private:
    void searchNextFolder();

    QStringList m_pending;
    QStringList m_ancestors;
    QString m_searched; ///< The ancestor that is done, with all below it.
    QHash<QString, QString> m_paths;
    int m_entriesSeen = 0;
};

} // namespace toon
