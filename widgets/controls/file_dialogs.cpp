#include "widgets/controls/file_dialogs.h"

#include "core/base/paths.h"

#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace toon {
namespace {

constexpr const char* folderKey = "lastFolder";

QString run(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = absolutePath(dialog.selectedFiles().front());
    rememberFolderOf(path);
    return path;
}

} // namespace

QString fileFilter(const QString& kind, const QStringList& suffixes) {
    return kind + " (*." + suffixes.join(" *.") + ')';
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter + ";;" + QFileDialog::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return run(dialog);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestedStem, const QString& suffix,
                      const QString& folder) {
    QFileDialog dialog(parent, title, folder.isEmpty() ? lastFolder() : folder, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(FileNamer().claim(suggestedStem) + '.' + suffix);
    const QString usual = lastFolder();
    QString path = run(dialog);
    if (!folder.isEmpty())
        QSettings().setValue(folderKey, usual);
    // "hair.v2" has a suffix as far as Qt can tell. Offering the full name lets the dialog ask about replacing it.
    while (!path.isEmpty() && suffixOf(path) != suffix) {
        path += '.' + suffix;
        if (QFileInfo::exists(path)) {
            dialog.selectFile(path);
            path = run(dialog);
        }
    }
    return path;
}

QString askFolder(QWidget* parent, const QString& title) {
    const QString folder = askFolder(parent, title, lastFolder());
    if (!folder.isEmpty())
        rememberFolderOf(folder);
    return folder;
}

QString askFolder(QWidget* parent, const QString& title, const QString& start) {
    QFileDialog dialog(parent, title, start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return dialog.exec() == QDialog::Accepted ? absolutePath(dialog.selectedFiles().front()) : QString();
}

QString lastFolder() {
    return QSettings().value(folderKey, QDir::homePath()).toString();
}

void rememberFolderOf(const QString& path) {
    // Each write of the settings waits for the disk.
    if (folderOf(path) != lastFolder())
        QSettings().setValue(folderKey, folderOf(path));
}

QString draggedReference(const QMimeData& data) {
    const QUrl url = data.urls().value(0);
    return url.isLocalFile() ? absolutePath(url.toLocalFile()) : isBuiltin(url.toString()) ? url.toString() : QString();
}

} // namespace toon
