#pragma once

#include "core/base/file_watcher.h"
#include "widgets/thumbnails/thumbnails.h"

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
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void filter();
    /// The materials and ramps beside the document and in the user's chosen folder.
    QStringList projectFiles();
    Thumbnails::Subject subjectOf(const QString& reference);
    void showThumbnail(const QString& reference);

    Session& m_session;
    /// Not the document's, whose cache may only hold files that hot reload watches.
    MaterialResolver m_resolver;
    DerivedMaterials m_derived;
    Thumbnails m_thumbnails;
    FileWatcher m_watcher;
    FileWatcher m_contentWatcher;

    QString m_documentPath;
    QStringList m_references; ///< One for each row.
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace toon
