#include "app/editor/recent_files_menu.h"

#include "core/base/paths.h"
#include "widgets/controls/menus.h"

#include <QDir>
#include <QSettings>

namespace toon {
namespace {

constexpr const char* settingsKey = "recentFiles";
constexpr int mostFiles = 10;

} // namespace

RecentFilesMenu::RecentFilesMenu(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFilesMenu::fill);
}

void RecentFilesMenu::remember(const QString& path) {
    QStringList paths = QSettings().value(settingsKey).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(settingsKey, paths.mid(0, mostFiles));
}

void RecentFilesMenu::fill() {
    clear();
    for (const QString& path : QSettings().value(settingsKey).toStringList()) {
        const QString folder = fontMetrics().elidedText(QDir::toNativeSeparators(folderOf(path)), Qt::ElideMiddle, 320);
        addAction(literalText(fileNameOf(path) + '\t' + folder), this, [this, path] {
            Q_EMIT chosen(path);
        })->setEnabled(QFileInfo::exists(path));
    }
    if (isEmpty()) {
        addAction(tr("No recent files"))->setEnabled(false);
        return;
    }
    addSeparator();
    addAction(tr("Clear List"), this, [] { QSettings().remove(settingsKey); });
}

} // namespace toon
