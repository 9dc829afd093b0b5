#include "widgets/library/thumbnails.h"

#include "core/assets/model_loader.h"
#include "core/base/paths.h"

namespace toon {

Thumbnails::Thumbnails(Session& session, int side, QObject* parent)
    : QObject(parent), m_session(session), m_side(side) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Thumbnails::drawNext);
    connect(&session.previewThread(), &RenderThread::failed, this, [this] {
        m_isDrawing = false;
        drawNext();
    });
}

void Thumbnails::request(const QString& key, const std::shared_ptr<const SceneMaterial>& material, Dresser dress) {
    m_entries[key].dress = std::move(dress);
    const auto before = std::exchange(m_entries[key].material, material);
    if (before == material)
        return;
    m_waiting.removeOne(key);
    m_waiting.insert(before ? 0 : m_waiting.size(), key);
    m_pause.start();
}

void Thumbnails::keepOnly(const QSet<QString>& keys) {
    m_entries.removeIf([&](const auto& entry) { return !keys.contains(entry.key()); });
    m_waiting.removeIf([&](const QString& key) { return !keys.contains(key); });
}

void Thumbnails::drawNext() {
    if (m_isDrawing || m_pause.isActive() || m_waiting.isEmpty())
        return;
    m_isDrawing = true;
    const QString key = m_waiting.takeFirst();
    static const std::shared_ptr<const Model> ball = loadModel(builtinReference("sphere"));
    Scene scene{.model = ball,
                .materials = {m_entries[key].material},
                .shaders = m_session.scene().snapshot().shaders,
                .camera = {{0.0f, 0.0f, 2.05f}},
                .lighting = Lighting().plain(),
                .head = {.radius = 0.5f},
                .hasTransparentBackground = true};
    scene.lighting.sun.place = {0.7f, 0.55f, 0.45f};
    m_session.previewThread().submit(
        this, key, [this, scene, key, dress = m_entries[key].dress, side = m_side](Gpu& gpu) mutable {
            if (dress)
                scene.model = dress(*scene.model);
            const RenderTarget& target = gpu.target("thumbnail " + QString::number(side), {2 * side, 2 * side}, 1);
            gpu.renderer.render(scene, target);
            return
                [this, key, image = target.read().scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)] {
                    m_isDrawing = false;
                    if (m_entries.contains(key)) {
                        m_entries[key].image = image;
                        Q_EMIT drawn(key);
                    }
                    drawNext();
                };
        });
}

} // namespace toon
