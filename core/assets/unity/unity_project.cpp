#include "core/assets/unity/unity_project.h"

#include "core/base/paths.h"

#include <QDir>

namespace toon {

UnityProject::UnityProject(const QString& asset) {
    // An unpacked package has no Assets folder to stop at.
    constexpr int mostLevels = 3;
    for (QString folder = folderOf(asset); m_ancestors.size() < mostLevels; folder = folderOf(folder)) {
        m_ancestors << folder;
        if (fileNameOf(folder) == "Assets")
            break;
    }
}

QString UnityProject::find(const QString& guid) {
    constexpr int mostEntries = 50000;
    while (!m_paths.contains(guid) && m_entriesSeen < mostEntries && !(m_pending.isEmpty() && m_ancestors.isEmpty()))
        searchNextFolder();
    return m_paths.value(guid);
}

void UnityProject::searchNextFolder() {
    const bool goesUp = m_pending.isEmpty();
    const QString folder = (goesUp ? m_ancestors : m_pending).takeFirst();
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({"*.meta"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot)) {
        ++m_entriesSeen;
        if (entry.isDir() && entry.filePath() != m_searched) {
            m_pending << entry.filePath();
        } else if (QFile meta(entry.filePath()); entry.isFile() && meta.open(QIODevice::ReadOnly)) {
            const QByteArray head = meta.read(200);
            if (const qsizetype line = head.indexOf("\nguid: "); line >= 0)
                m_paths.insert(head.mid(line + 7, 32), entry.filePath().chopped(5));
        }
    }
    if (goesUp)
        m_searched = folder;
}

} // namespace toon
