#include "widgets/library/thumbnails.h"

#include "core/assets/model_loader.h"
#include "core/base/paths.h"

namespace toon {

Thumbnails::Thumbnails(Session& session, int side, QObject* parent)
    : QObject(parent), m_session(session), m_side(side) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Thumbnails::submitWaiting);
}

void Thumbnails::request(const QString& key, const std::shared_ptr<const SceneMaterial>& material) {
    Entry& entry = m_entries[key];
    if (std::exchange(entry.material, material) == material)
        return;
    entry.isWaiting = true;
    m_pause.start();
}

void Thumbnails::keepOnly(const QSet<QString>& keys) {
    m_entries.removeIf([&](const auto& entry) { return !keys.contains(entry.key()); });
}

void Thumbnails::submitWaiting() {
    static const std::shared_ptr<const Model> ball = loadModel(builtinReference("sphere"));
    Scene scene{.model = ball,
                .shaders = m_session.scene().snapshot().shaders,
                .camera = {{0.0f, 0.0f, 2.05f}},
                .lighting = Lighting().plain(),
                .head = {.radius = 0.5f},
                .hasTransparentBackground = true};
    scene.lighting.sun.place = {0.7f, 0.55f, 0.45f};
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        if (!std::exchange(entry->isWaiting, false))
            continue;
        scene.materials = {entry->material};
        m_session.previewThread().submit(this, entry.key(), [this, scene, key = entry.key(), side = m_side](Gpu& gpu) {
            const RenderTarget& target = gpu.target("thumbnail " + QString::number(side), {2 * side, 2 * side}, 1);
            gpu.renderer.render(scene, target);
            return
                [this, key, image = target.read().scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)] {
                    if (!m_entries.contains(key))
                        return;
                    m_entries[key].image = image;
                    Q_EMIT drawn(key);
                };
        });
    }
}

} // namespace toon
