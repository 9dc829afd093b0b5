#pragma once

#include "core/material/texture_ref.h"

#include <QHash>

namespace toon {

/// Finds the image files that a model names, which rarely are where its author's machine had them.
class TextureFinder {
public:
    explicit TextureFinder(const QString& modelPath);

    /// A texture that is nowhere to be found keeps its path, and may be missing.
    TextureRef find(const QString& reference);

private:
    void indexFolder(const QString& folder, int depth);

    QString m_folder;
    std::optional<QHash<QString, QString>> m_byName;
};

} // namespace toon
