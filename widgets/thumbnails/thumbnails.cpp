#include "widgets/thumbnails/thumbnails.h"

#include "core/assets/model_loader.h"
#include "core/base/paths.h"
#include "widgets/thumbnails/slot_portrait.h"

#include <QListWidget>
#include <QPainter>

namespace toon {
namespace {

constexpr int pauseMilliseconds = 300;

Scene sceneOf(const Thumbnails::Subject& subject, const std::shared_ptr<const ShaderFiles>& shaders) {
    Scene scene{.materials = {subject.material},
                .shaders = shaders,
                .lighting = Lighting().plain(),
                .hasTransparentBackground = true};
    if (subject.model) {
        const SlotPortrait portrait = portraitOf(*subject.model, subject.slot);
        scene.model = portrait.model;
        scene.camera = portrait.camera;
        scene.head = subject.head;
        scene.lighting.sun.place = portrait.camera.axes() * glm::vec3(0.4f, 0.35f, 0.85f);
    } else {
        static const std::shared_ptr<const Model> ball = loadModel(builtinReference("sphere"));
        scene.model = ball;
        scene.camera = {{0.0f, 0.0f, 2.05f}};
        scene.head = {.radius = 0.5f};
        scene.lighting.sun.place = {0.7f, 0.55f, 0.45f};
    }
    return scene;
}

/// A portrait may run over its edges, and be as dark as the panel.
QImage onTile(const QImage& portrait) {
    QImage tile(portrait.size(), QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QBrush& brush : {QBrush(QColor(0x6b, 0x72, 0x84)), QBrush(portrait)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(tile.rect(), 28.0, 28.0, Qt::RelativeSize);
    }
    painter.end();
    return tile;
}

} // namespace

Thumbnails::Thumbnails(Session& session, int side, Describer describe)
    : m_session(session), m_side(side), m_describe(std::move(describe)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Thumbnails::takeNext);
    connect(&session.previewThread(), &RenderThread::failed, this, [this] {
        m_isDrawing = false;
        takeNext();
    });
}

void Thumbnails::setInView(const QStringList& keys) {
    if (std::exchange(m_inView, keys) != keys)
        invalidate();
}

void Thumbnails::setInView(const QListWidget& list, int keyRole) {
    QStringList keys;
    for (int row = 0; row < list.count(); ++row)
        if (list.visualItemRect(list.item(row)).intersects(list.viewport()->rect()))
            keys << list.item(row)->data(keyRole).toString();
    setInView(keys);
}

void Thumbnails::invalidate() {
    m_waiting = m_inView;
    std::stable_partition(m_waiting.begin(), m_waiting.end(),
                          [this](const QString& key) { return m_images.contains(key); });
    m_pause.start(pauseMilliseconds);
}

void Thumbnails::clear() {
    m_subjects.clear();
    m_images.clear();
    invalidate();
}

void Thumbnails::takeNext() {
    if (m_isDrawing || m_pause.isActive() || m_waiting.isEmpty())
        return;
    // A subject holds on to its textures.
    m_subjects.removeIf([this](const auto& entry) { return !m_inView.contains(entry.key()); });
    const QString key = m_waiting.takeFirst();
    const Subject subject = m_describe(key);
    if (std::exchange(m_subjects[key], subject) != subject && subject.material)
        draw(key, subject);
    else
        m_pause.start(0);
}

void Thumbnails::draw(const QString& key, const Subject& subject) {
    m_isDrawing = true;
    const auto job = [this, key, subject, shaders = m_session.scene().snapshot().shaders, side = m_side](Gpu& gpu) {
        const RenderTarget& target = gpu.target("thumbnail " + QString::number(side), {2 * side, 2 * side}, 1);
        gpu.renderer.render(sceneOf(subject, shaders), target);
        const QImage picture = target.read().scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return [this, key, subject, image = subject.model ? onTile(picture) : picture] {
            m_isDrawing = false;
            if (m_subjects.value(key) == subject) {
                m_images[key] = image;
                Q_EMIT drawn(key);
            }
            takeNext();
        };
    };
    m_session.previewThread().submit(this, key, job);
}

std::optional<Material> revealed(Material material, const ResolvedMaterial& resolved) {
    if (resolved.parameter<float>("opacity") != 0.0f)
        return std::nullopt;
    material.parameters["opacity"] = 1.0f;
    return material;
}

} // namespace toon
