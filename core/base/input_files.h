#pragma once

#include <QSet>
#include <QString>

#include <map>

namespace toon {

/// The files that some output is made from, and so must not replace.
class InputFiles {
public:
    explicit InputFiles(const QSet<QString>& paths);

    /// Whether `path` exists and is one of them, under any of its names: through a link, or in another case where that
    /// makes no difference.
    bool contains(const QString& path) const;

private:
    std::multimap<QString, QString> m_paths; ///< By their real paths, with case folded.
};

} // namespace toon
