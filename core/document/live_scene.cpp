#include "core/document/live_scene.h"

namespace toon {

LiveScene::LiveScene(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & Document::Materials)
            watchSources();
        if (changes & (Document::Materials | Document::Lights | Document::View))
            Q_EMIT changed();
    });
    connect(&m_watcher, &FileWatcher::changed, this, [this](const QSet<QString>& paths) {
        m_builder.forget(paths);
        m_document.reload(paths);
        Q_EMIT reloaded(paths);
    });
    watchSources();
}

void LiveScene::watchSources() {
    const QSet<QString> sources = m_document.sources() + m_builder.sources();
    // What is no longer watched cannot be trusted when it is next needed.
    if (const QSet<QString> dropped = m_watcher.paths() - sources; !dropped.isEmpty()) {
        m_builder.forget(dropped);
        m_document.resolver().forget(dropped);
    }
    m_watcher.setPaths(sources);
}

} // namespace toon
