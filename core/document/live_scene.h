#pragma once

#include "core/base/file_watcher.h"
#include "core/document/scene_builder.h"
#include "core/document/scene_views.h"

namespace toon {

/// A document's scene, kept in step with edits and, by hot reload, with every file that goes into it.
class LiveScene : public QObject {
    Q_OBJECT

public:
    explicit LiveScene(Document& document, QObject* parent = nullptr);

    Scene snapshot() { return m_builder.build(m_document); }
    SceneViews& views() { return m_views; }
    ImageCache& images() { return m_builder.images(); }

Q_SIGNALS:
    /// A snapshot would now differ.
    void changed();
    void reloaded(const QSet<QString>& paths);

private:
    void watchSources();

    Document& m_document;
    SceneBuilder m_builder;
    SceneViews m_views{m_document, m_builder.images()};
    FileWatcher m_watcher;
};

} // namespace toon
