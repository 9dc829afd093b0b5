#include "core/base/input_files.h"

#include "core/base/real_path.h"

#include <QFileInfo>

namespace toon {

InputFiles::InputFiles(const QSet<QString>& paths) {
    for (const QString& path : paths)
        m_paths.emplace(realPath(path).toCaseFolded(), path);
}

bool InputFiles::contains(const QString& path) const {
    const QFileInfo file(path);
    if (!file.exists())
        return false;
    const auto [first, last] = m_paths.equal_range(realPath(path).toCaseFolded());
    return std::any_of(first, last, [&](const auto& input) { return QFileInfo(input.second) == file; });
}

} // namespace toon
