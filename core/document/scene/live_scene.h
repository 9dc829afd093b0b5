#pragma once

#include "core/base/file_watcher.h"
#include "core/document/files/model_reloader.h"
#include "core/document/scene/scene_builder.h"
#include "core/document/scene/scene_views.h"

namespace toon {

/// A document's scene, kept in step with edits and, by hot reload, with every file that goes into it.
class LiveScene : public QObject {
    Q_OBJECT

public:
    explicit LiveScene(Document& document, QObject* parent = nullptr);

    Scene snapshot() { return m_builder.build(m_document, m_playhead); }
    HeadFrame restHead() { return m_builder.restHead(m_document.state()); }
    SceneBuilder& builder() { return m_builder; }
    SceneViews& views() { return m_views; }
    ImageCache& images() { return m_builder.images(); }
    const ModelReloader& modelReloader() const { return m_modelReloader; }

    /// Like looking around, playing is not an edit.
    const Playhead& playhead() const { return m_playhead; }
    void setPlayhead(const Playhead& playhead);
    /// For whoever draws the frames while it plays, and so needs no changed().
    void advance(double seconds);

Q_SIGNALS:
    void playheadChanged();
    /// A snapshot would now differ.
    void changed();
    void reloaded(const QSet<QString>& paths);

private:
    void watchSources();

    Document& m_document;
    SceneBuilder m_builder;
    SceneViews m_views{m_document, m_builder.images()};
    FileWatcher m_watcher;
    ModelReloader m_modelReloader{m_document};
    Playhead m_playhead;
    QString m_panorama; ///< The one that is watched.
};

} // namespace toon
