#include "core/document/scene/live_scene.h"

namespace toon {

LiveScene::LiveScene(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & Document::Materials || m_panorama != m_document.state().lighting.panorama)
            watchSources();
        const bool hasLostClip =
            !m_playhead.clip.isEmpty() && !m_document.model().rig->clipNames().contains(m_playhead.clip);
        if (changes == Document::Everything || hasLostClip)
            setPlayhead({});
        if (changes & (Document::Materials | Document::Lights | Document::View | Document::Motion))
            Q_EMIT changed();
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QSet<QString>& paths) {
        m_builder.forget(paths);
        const int revision = m_document.revision();
        m_document.reload(paths);
        // The document's own files also change when it is saved, and then there is nothing new in them.
        QSet<QString> news = paths;
        if (m_document.revision() == revision) {
            const Contents& contents = m_document.contents();
            news.remove(contents.lookFile.path);
            for (const auto& [id, file] : contents.materialFiles)
                news.remove(file.path);
            for (const auto& [path, file] : contents.rampFiles)
                news.remove(path);
        }
        Q_EMIT reloaded(news);
    });
    connect(&m_modelReloader, &ModelReloader::reloaded, this, [this](const QString& path) { Q_EMIT reloaded({path}); });
    watchSources();
}

void LiveScene::setPlayhead(const Playhead& playhead) {
    if (std::exchange(m_playhead, playhead) == playhead)
        return;
    Q_EMIT playheadChanged();
    Q_EMIT changed();
}

void LiveScene::advance(double seconds) {
    m_playhead.time += seconds;
    Q_EMIT playheadChanged();
}

void LiveScene::watchSources() {
    m_panorama = m_document.state().lighting.panorama;
    const QSet<QString> sources = m_document.sources() + m_builder.sources();
    // What is no longer watched cannot be trusted when it is next needed.
    if (const QSet<QString> dropped = m_watcher.paths() - sources; !dropped.isEmpty()) {
        m_builder.forget(dropped);
        m_document.resolver().forget(dropped);
    }
    m_watcher.setPaths(sources);
}

} // namespace toon
