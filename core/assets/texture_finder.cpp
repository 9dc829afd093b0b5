#include "core/assets/texture_finder.h"

#include "core/base/paths.h"

#include <QDir>
#include <QUrl>

namespace toon {
namespace {

QString searchKey(const QString& fileName) {
    return fileName.normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

TextureFinder::TextureFinder(const QString& modelPath) : m_folder(folderOf(modelPath)) {}

TextureRef TextureFinder::find(const QString& reference) {
    const QStringList spellings{resolveReference(reference, m_folder),
                                resolveReference(QUrl::fromPercentEncoding(reference.toUtf8()), m_folder)};
    for (const QString& path : spellings)
        if (QFileInfo(path).isFile())
            return {path};

    if (!m_byName) {
        m_byName.emplace();
        indexFolder(m_folder, 2);
        // Of the folders next to the model's, only these: the others may belong to other models.
        for (const QFileInfo& sibling : QDir(folderOf(m_folder)).entryInfoList({"tex*", "maps", "images"}, QDir::Dirs))
            indexFolder(sibling.filePath(), 1);
    }
    for (const QString& path : spellings)
        if (const QString found = m_byName->value(searchKey(fileNameOf(path))); !found.isEmpty())
            return {found};
    return {.path = spellings.back(), .mayBeMissing = true};
}

void TextureFinder::indexFolder(const QString& folder, int depth) {
    constexpr int mostFiles = 20000; // A model may lie in a home folder.
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::DirsLast)) {
        if (m_byName->size() >= mostFiles)
            return;
        if (entry.isDir() && depth > 0)
            indexFolder(entry.filePath(), depth - 1);
        else if (entry.isFile() && !m_byName->contains(searchKey(entry.fileName())))
            m_byName->insert(searchKey(entry.fileName()), entry.filePath());
    }
}

} // namespace toon
