#include "widgets/graph/node_thumbnails.h"

#include "core/material/inspection.h"

namespace toon {
namespace {

constexpr int pauseMilliseconds = 120;

} // namespace

NodeThumbnails::NodeThumbnails(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_derived(session.document().resolver(), session.scene().images()),
      m_thumbnails(session, 68) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &NodeThumbnails::requestNext);
    connect(&m_thumbnails, &Thumbnails::drawn, this, &NodeThumbnails::changed);
    connect(&session.document(), &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Slots | Document::Selection))
            m_thumbnails.keepOnly({});
        if (changes & (Document::Materials | Document::Selection)) {
            m_current.clear();
            m_pause.start(pauseMilliseconds);
        }
    });
}

void NodeThumbnails::setVisibleNodes(const QStringList& nodes) {
    if (std::exchange(m_visible, nodes) != nodes)
        m_pause.start(pauseMilliseconds);
}

/// One node at each turn of the event loop, so that a large graph never holds up the window.
void NodeThumbnails::requestNext() {
    const auto material = m_session.currentMaterial();
    for (const QString& id : m_visible) {
        const Node* node = material->graph.find(id);
        if (m_current.contains(id) || !node || !material->definition(*node))
            continue;
        m_current.insert(id);
        const std::vector<OutputPin>& outputs = material->definition(*node)->outputs;
        m_thumbnails.request(
            id, m_derived.prepare(
                    id, pinPreviewMaterial(*material, {id, outputs.empty() ? QString() : outputs.front().name})));
        return m_pause.start(0);
    }
    m_derived.keepOnly(m_current);
    m_thumbnails.keepOnly(m_current);
}

} // namespace toon
