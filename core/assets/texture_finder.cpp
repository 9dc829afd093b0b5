#include "core/assets/texture_finder.h"

#include "core/assets/image.h"
#include "core/base/paths.h"

#include <QDir>
#include <QUrl>

namespace toon {
namespace {

QString searchKey(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// How many names the paths share, counting back from the file's own.
qsizetype sharedEnding(const QString& a, const QString& b) {
    const QStringList first = searchKey(a).split('/');
    const QStringList second = searchKey(b).split('/');
    return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first - first.rbegin();
}

} // namespace

TextureFinder::TextureFinder(const QString& modelPath) : m_folder(folderOf(modelPath)) {}

QStringList TextureFinder::spellingsOf(const QString& reference) const {
    QString plain = reference.trimmed();
    if (plain.startsWith('"') && plain.endsWith('"'))
        plain = plain.mid(1, plain.size() - 2);
    if (plain.startsWith("file://"))
        plain.remove(0, 7);
    return {resolveReference(plain, m_folder), resolveReference(QUrl::fromPercentEncoding(plain.toUtf8()), m_folder)};
}

QString TextureFinder::locate(const QString& reference) {
    const QStringList spellings = spellingsOf(reference);
    for (const QString& path : spellings)
        if (QFileInfo(path).isFile())
            return path;
    for (const QString& path : spellings)
        if (const QString found = search(path); !found.isEmpty())
            return found;
    return {};
}

TextureRef TextureFinder::find(const QString& reference) {
    if (const QString found = locate(reference); !found.isEmpty())
        return {found};
    // Models often still name the layered file that was painted, and ship with a flat copy.
    const QString path = spellingsOf(reference).back();
    if (QFileInfo(path).isDir()) // Blender writes "." for an image that it has no file of.
        return {};
    for (const QString& suffix : imageSuffixes)
        if (const QString found = search(folderOf(path) + '/' + stemOf(path) + '.' + suffix); !found.isEmpty())
            return {found};
    const bool isOnAnotherMachine = path.startsWith(m_folder) && path.indexOf(":/", m_folder.size()) >= 0;
    return {.path = isOnAnotherMachine ? m_folder + '/' + fileNameOf(path) : path, .mayBeMissing = true};
}

QString TextureFinder::search(const QString& path) {
    if (!m_byName) {
        m_byName.emplace();
        indexFolder(m_folder, 3);
        // Of the folders next to the model's, only these: the others may belong to other models.
        for (const QFileInfo& sibling :
             QDir(folderOf(m_folder)).entryInfoList({"tex*", "maps", "*images", "materials", "テクスチャ"}, QDir::Dirs))
            indexFolder(sibling.filePath(), 2);
    }
    // Among files of one name, "hair/color.png" must not be taken for "body/color.png".
    const QStringList candidates = m_byName->value(searchKey(fileNameOf(path)));
    const auto best =
        std::ranges::max_element(candidates, {}, [&](const QString& each) { return sharedEnding(each, path); });
    return best == candidates.end() ? QString() : *best;
}

void TextureFinder::indexFolder(const QString& folder, int depth) {
    constexpr int mostEntries = 20000; // A model may lie in a home folder.
    QStringList level{folder};
    for (int seen = 0; depth-- >= 0;) {
        for (const QString& each : std::exchange(level, {})) {
            for (const QFileInfo& entry : QDir(each).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (++seen > mostEntries)
                    return;
                (entry.isDir() ? level : (*m_byName)[searchKey(entry.fileName())]) << entry.filePath();
            }
        }
    }
}

} // namespace toon
