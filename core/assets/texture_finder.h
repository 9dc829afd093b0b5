#pragma once

#include "core/material/texture_ref.h"

#include <QHash>
#include <QStringList>

namespace toon {

/// Finds the files that a model names, which rarely are where its author's machine had them.
class TextureFinder {
public:
    /// Searches around the folder of this file.
    explicit TextureFinder(const QString& modelPath);

    /// Empty if there is no file of that name, whatever its letter case and folder.
    QString locate(const QString& reference);
    /// Also takes an image of the same name in another format. A texture that is nowhere to be found keeps its path,
    /// and may be missing.
    TextureRef find(const QString& reference);

private:
    QStringList spellingsOf(const QString& reference) const;
    QString search(const QString& path);
    void indexFolder(const QString& folder, int depth);

    QString m_folder;
    std::optional<QHash<QString, QStringList>> m_byName; ///< Nearest first.
};

} // namespace toon
