#include "widgets/library/library_panel.h"

#include "core/base/names.h"
#include "core/base/paths.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/library/template_catalog.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

constexpr int thumbnailSide = 46;
constexpr int referenceRole = Qt::UserRole;
constexpr int kindRole = Qt::UserRole + 1;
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
      m_thumbnails(session, 2 * thumbnailSide, [this](const QString& reference) { return subjectOf(reference); }),
      m_search(new QLineEdit), m_list(new Shelf) {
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
    m_list->viewport()->installEventFilter(this);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 6, 0, 0);
    grid->setSpacing(3);
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(browse, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::filter);
    connect(&m_watcher, &FileWatcher::changed, this, &LibraryPanel::fill);
    connect(&m_contentWatcher, &FileWatcher::changed, this, [this](const QSet<QString>& paths) {
        m_resolver.forget(paths);
        m_session.scene().images().forget(paths);
        m_thumbnails.invalidate();
    });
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

bool LibraryPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Paint)
        m_thumbnails.setInView(*m_list, referenceRole);
    return false;
}

void LibraryPanel::fill() {
    m_documentPath = m_session.document().path();
    QStringList presets;
    QSet<QString> presetFolders;
    gather(dataPath("resources/ramps"), 0, presets, presetFolders);
    QStringList references = projectFiles(); // The user's own first, or the templates would push them out of sight.
    for (const TemplateGroup& group : templateGroups())
        references += group.references;
    references += presets;
    if (std::exchange(m_references, references) == references)
        return;

    QPixmap nothing(thumbnailSide, thumbnailSide);
    nothing.fill(Qt::transparent);
    const QIcon blank = iconOf(nothing);
    m_list->clear();
    for (const QString& reference : references) {
        const bool isPreset = presets.contains(reference);
        const QString name = isBuiltin(reference) ? templateTitle(reference)
                             : isPreset           ? labelFor(stemOf(reference))
                                                  : stemOf(reference);
        const QString kind = isBuiltin(reference)                ? tr("Template")
                             : suffixOf(reference) == "toonramp" ? tr("Ramp")
                                                                 : tr("Material");
        const QString detail = isBuiltin(reference) ? name + '\n' + templateHelp(reference)
                               : isPreset           ? name
                                                    : reference;
        const QImage known = m_thumbnails.image(reference);
        auto* item = new QListWidgetItem(known.isNull() ? blank : iconOf(QPixmap::fromImage(known)), name);
        item->setData(referenceRole, reference);
        item->setData(kindRole, kind);
        item->setSizeHint(m_list->gridSize());
        item->setToolTip(theme::wrappedTip(kind + ": " + detail));
        m_list->addItem(item);
    }
    filter();
}

void LibraryPanel::filter() {
    const QString search = m_search->text().trimmed();
    for (int row = 0; row < m_list->count(); ++row) {
        const QListWidgetItem* item = m_list->item(row);
        m_list->setRowHidden(
            row, !(item->text() + ' ' + item->data(kindRole).toString()).contains(search, Qt::CaseInsensitive));
    }
}

QStringList LibraryPanel::projectFiles() {
    QStringList files;
    QSet<QString> folders;
    gather(folderOf(m_documentPath), 1, files, folders);
    gather(QSettings().value(folderKey).toString(), 2, files, folders);
    m_watcher.setPaths(folders);
    return files;
}

Thumbnails::Subject LibraryPanel::subjectOf(const QString& reference) {
    const Material preview = previewOf(reference);
    const auto material =
        m_derived.prepare(reference, revealed(preview, m_resolver.resolve(preview, {})).value_or(preview));
    m_derived.keepOnly(m_thumbnails.keysInView());
    m_resolver.forget(m_contentWatcher.paths() - m_derived.sources());
    m_contentWatcher.setPaths(m_derived.sources());
    return {material};
}

void LibraryPanel::showThumbnail(const QString& reference) {
    if (QListWidgetItem* item = m_list->item(int(m_references.indexOf(reference))))
        item->setIcon(iconOf(QPixmap::fromImage(m_thumbnails.image(reference))));
}

} // namespace toon
