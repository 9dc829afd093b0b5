#pragma once

#include "core/base/file_watcher.h"
#include "widgets/library/thumbnails.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace toon {

/// The content browser: templates, ramps and the project's materials, to drag onto the model or double-click.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void chosen(const QString& reference);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill();
    /// The materials and ramps beside the document and in the user's chosen folder.
    QStringList projectFiles();
    void drawVisible();
    void showThumbnail(const QString& reference);

    Session& m_session;
    /// Not the document's, whose cache may only hold files that hot reload watches.
    MaterialResolver m_resolver;
    DerivedMaterials m_derived;
    Thumbnails m_thumbnails;
    FileWatcher m_watcher;
    FileWatcher m_contentWatcher;
    QTimer m_drawSoon;
    QString m_documentPath;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace toon
