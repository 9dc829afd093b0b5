#pragma once

#include <QSet>
#include <QString>

#include <functional>

namespace toon {

// In memory every path is absolute and clean, or a "builtin:" name. Only files hold relative paths.

bool isBuiltin(const QString& reference);
QString builtinReference(const QString& name);
QString builtinName(const QString& reference);

/// A reference as a file in `folder` spells it, made absolute. Backslashes count as separators.
QString resolveReference(const QString& reference, const QString& folder);
/// The inverse of resolveReference().
QString relativeReference(const QString& path, const QString& folder);
QString absolutePath(const QString& path);

QString folderOf(const QString& path);
QString fileNameOf(const QString& path);
QString stemOf(const QString& path);
/// In lower case, without the dot.
QString suffixOf(const QString& path);

/// A file under the shaders/ and resources/ folders that ship with the programs.
QString dataPath(const QString& relativePath);

/// Turns the user's names into file stems that are legal on every system and differ even where case does not count.
class FileNamer {
public:
    QString claim(const QString& name, const std::function<bool(const QString& stem)>& isTaken = {});

private:
    QSet<QString> m_claimed;
};

} // namespace toon
