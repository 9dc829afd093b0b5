#pragma once

#include <QMenu>

namespace toon {

/// The files last opened or saved, kept in the settings.
class RecentFilesMenu : public QMenu {
    Q_OBJECT

public:
    explicit RecentFilesMenu(QWidget* parent = nullptr);

    static void remember(const QString& path);

Q_SIGNALS:
    void chosen(const QString& path);

private:
    void fill();
};

} // namespace toon
