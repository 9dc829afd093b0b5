#include "core/base/paths.h"

#include "core/base/names.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace toon {
namespace {

constexpr QLatin1String builtinPrefix("builtin:");

QString legalStem(QString name) {
    static const QRegularExpression illegal(R"([\x00-\x1f\x7f<>:"/\\|?*]|^[. ]+|[. ]+$)");
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                                  QRegularExpression::CaseInsensitiveOption);
    constexpr int longest = 60; // Four bytes a character still leaves room for a suffix within 255.
    const QList<uint> characters = name.toUcs4().mid(0, longest);
    name = QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.constData()), characters.size());
    name.replace(illegal, "_");
    if (name.isEmpty())
        return "unnamed";
    return windowsDevice.match(name).hasMatch() ? '_' + name : name;
}

} // namespace

bool isBuiltin(const QString& reference) {
    return reference.startsWith(builtinPrefix);
}

QString builtinReference(const QString& name) {
    return builtinPrefix + name;
}

QString builtinName(const QString& reference) {
    return reference.mid(builtinPrefix.size());
}

QString resolveReference(const QString& reference, const QString& folder) {
    if (reference.isEmpty() || isBuiltin(reference))
        return reference;
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString(reference).replace('\\', '/')));
}

QString relativeReference(const QString& path, const QString& folder) {
    return path.isEmpty() || isBuiltin(path) ? path : QDir(folder).relativeFilePath(path);
}

QString absolutePath(const QString& path) {
    return isBuiltin(path) ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString folderOf(const QString& path) {
    return path.isEmpty() ? QString() : QFileInfo(path).absolutePath();
}

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

QString stemOf(const QString& path) {
    return isBuiltin(path) ? builtinName(path) : QFileInfo(path).completeBaseName();
}

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QString dataPath(const QString& relativePath) {
    const QString path =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/toonsmith/" + relativePath);
    // Through the build tree's links, so that messages name the file that a developer edits.
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return canonical.isEmpty() ? path : canonical;
}

QString FileNamer::claim(const QString& name, const std::function<bool(const QString&)>& isTaken) {
    QString stem = uniqueName(legalStem(name), "-", [&](const QString& each) {
        return m_claimed.contains(each.toCaseFolded()) || (isTaken && isTaken(each));
    });
    m_claimed.insert(stem.toCaseFolded());
    return stem;
}

} // namespace toon
