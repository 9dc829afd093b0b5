#include "widgets/library/library_panel.h"

#include "core/base/names.h"
#include "core/base/paths.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScrollBar>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

constexpr int thumbnailSide = 46;
constexpr int referenceRole = Qt::UserRole;
constexpr const char* folderKey = "libraryFolder";

/// Drags its items as files, which is what the workspace takes from anywhere else too.
class Shelf : public QListWidget {
protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        const QString reference = items.front()->data(referenceRole).toString();
        auto* data = new QMimeData;
        data->setUrls({isBuiltin(reference) ? QUrl(reference) : QUrl::fromLocalFile(reference)});
        return data;
    }
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }
};

void gather(const QString& folder, int depth, QStringList& files, QSet<QString>& folders) {
    constexpr int mostFolders = 100; // A document may lie in a home folder.
    if (folder.isEmpty() || folders.size() >= mostFolders || folders.contains(folder))
        return;
    folders.insert(folder);
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({"*.toonmat", "*.toonramp"}, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                                    QDir::Name | QDir::DirsLast)) {
        if (entry.isFile())
            files << entry.filePath();
        else if (depth > 0)
            gather(entry.filePath(), depth - 1, files, folders);
    }
}

/// The same when selected, where Qt would tint it.
QIcon iconOf(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

Material previewOf(const QString& reference) {
    if (suffixOf(reference) == "toonramp")
        return {builtinReference("ramp"), {{"ramp", RampValue{{}, reference}}}};
    return {reference};
}

} // namespace

LibraryPanel::LibraryPanel(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_derived(m_resolver, session.scene().images()),
      m_thumbnails(session, 2 * thumbnailSide), m_search(new QLineEdit), m_list(new Shelf) {
    m_search->setPlaceholderText(tr("Search library"));
    m_search->setClearButtonEnabled(true);
    QToolButton* browse = theme::iconButton("open", tr("Also show the materials and ramps of a folder…"));
    m_list->setObjectName("library");
    m_list->setAccessibleName(tr("Library"));
    m_list->setStatusTip(tr("Drag onto the model, or double-click to use on the selected material."));
    m_list->setViewMode(QListView::IconMode);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMovement(QListView::Static);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setIconSize({thumbnailSide, thumbnailSide});
    m_list->setGridSize({70, 72});
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setFocusProxy(m_list);
    m_drawSoon.setSingleShot(true);
    m_drawSoon.setInterval(100);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 6, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(browse, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::fill);
    connect(&m_watcher, &FileWatcher::changed, this, &LibraryPanel::fill);
    connect(&m_contentWatcher, &FileWatcher::changed, this, [this](const QSet<QString>& paths) {
        m_resolver.forget(paths);
        m_session.scene().images().forget(paths);
        drawVisible();
    });
    connect(&m_drawSoon, &QTimer::timeout, this, &LibraryPanel::drawVisible);
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { m_drawSoon.start(); });
    connect(&m_thumbnails, &Thumbnails::drawn, this, &LibraryPanel::showThumbnail);
    connect(m_list, &QListWidget::itemActivated, this,
            [this](QListWidgetItem* item) { Q_EMIT chosen(item->data(referenceRole).toString()); });
    connect(browse, &QToolButton::clicked, this, [this] {
        if (const QString folder = askFolder(this, tr("Choose Library Folder")); !folder.isEmpty()) {
            QSettings().setValue(folderKey, folder);
            fill();
        }
    });
    connect(&session.document(), &Document::changed, this, [this] {
        if (m_documentPath != m_session.document().path())
            fill();
    });
    fill();
}

void LibraryPanel::showEvent(QShowEvent*) {
    m_drawSoon.start();
}

void LibraryPanel::resizeEvent(QResizeEvent*) {
    m_drawSoon.start();
}

void LibraryPanel::fill() {
    m_documentPath = m_session.document().path();
    QStringList presets;
    QSet<QString> presetFolders;
    gather(dataPath("resources/ramps"), 0, presets, presetFolders);
    QPixmap blank(thumbnailSide, thumbnailSide);
    blank.fill(Qt::transparent);

    QStringList references = projectFiles(); // The user's own first, or the templates would push them out of sight.
    for (const TemplateGroup& group : templateGroups())
        references += group.references;

    m_list->clear();
    for (const QString& reference : references + presets) {
        const bool isRamp = suffixOf(reference) == "toonramp";
        const QString name = isBuiltin(reference)          ? templateTitle(reference)
                             : presets.contains(reference) ? labelFor(stemOf(reference))
                                                           : stemOf(reference);
        const QString kind = isBuiltin(reference) ? tr("Template") : isRamp ? tr("Ramp") : tr("Material");
        if (!(name + ' ' + kind).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        const QImage known = m_thumbnails.image(reference);
        auto* item = new QListWidgetItem(iconOf(known.isNull() ? blank : QPixmap::fromImage(known)), name, m_list);
        item->setData(referenceRole, reference);
        item->setSizeHint(m_list->gridSize());
        const QString detail = isBuiltin(reference)          ? name + '\n' + templateHelp(reference)
                               : presets.contains(reference) ? name
                                                             : reference;
        item->setToolTip(theme::wrappedTip(kind + ": " + detail));
    }
    m_drawSoon.start();
}

QStringList LibraryPanel::projectFiles() {
    QStringList files;
    QSet<QString> folders;
    gather(folderOf(m_documentPath), 1, files, folders);
    gather(QSettings().value(folderKey).toString(), 2, files, folders);
    m_watcher.setPaths(folders);
    return files;
}

void LibraryPanel::drawVisible() {
    QSet<QString> visible;
    for (int row = 0; row < m_list->count() && !visibleRegion().isEmpty(); ++row) {
        const QString reference = m_list->item(row)->data(referenceRole).toString();
        if (m_list->visualItemRect(m_list->item(row)).intersects(m_list->viewport()->rect()))
            m_thumbnails.request(*visible.insert(reference), m_derived.prepare(reference, previewOf(reference)));
    }
    m_derived.keepOnly(visible);
    m_thumbnails.keepOnly(visible);
    m_resolver.forget(m_contentWatcher.paths() - m_derived.sources());
    m_contentWatcher.setPaths(m_derived.sources());
}

void LibraryPanel::showThumbnail(const QString& reference) {
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->data(referenceRole) == reference)
            m_list->item(row)->setIcon(iconOf(QPixmap::fromImage(m_thumbnails.image(reference))));
}

} // namespace toon
