#include "widgets/paint/painted_map.h"

#include "core/assets/image.h"

#include <QCoreApplication>
#include <QScopedValueRollback>
#include <QVariant>
#include <QtConcurrentRun>

namespace toon {

PaintedMap::PaintedMap(Document& document, ImageCache& images) : m_document(document), m_images(images) {
    connect(&m_loader, &QFutureWatcherBase::finished, this, &PaintedMap::takeLoaded);
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes != Document::Everything)
            return;
        m_commits.clear();
        m_originals.clear();
        follow(std::nullopt);
    });
}

void PaintedMap::follow(std::optional<PaintTarget> target) {
    const LoadingImage source = target && target->texture.isSet() ? m_images.load(target->texture) : nullptr;
    const bool isSameMap = source == m_source && (source || target == m_target);
    m_target = std::move(target);
    m_source = source;
    if (isSameMap || m_isCommitting)
        return;
    m_isLoading = source != nullptr;
    if (source)
        m_loader.setFuture(*source);
    if (source && source->isFinished())
        return takeLoaded();
    replacePixels(m_target && !source && m_target->layer != PaintLayer::FaceShadow ? m_target->blankMap() : QImage());
}

void PaintedMap::waitUntilLoaded() {
    if (m_isLoading)
        takeLoaded();
}

void PaintedMap::takeLoaded() {
    if (!std::exchange(m_isLoading, false) || !m_target)
        return;
    QImage pixels = encodedAs(m_source->result().pixels, ColorSpace::Linear);
    if (m_target->layer == PaintLayer::FaceShadow)
        pixels.convertTo(QImage::Format_RGBA64);
    replacePixels(pixels);
}

void PaintedMap::replacePixels(const QImage& pixels) {
    const auto known = m_target ? m_originals.find(m_target->texture.path) : m_originals.end();
    m_pixels = pixels;
    m_original = known != m_originals.end() ? known->second : pixels;
    m_hasChanges = false;
    ++m_generation;
    Q_EMIT replaced();
    Q_EMIT changed();
}

void PaintedMap::ensureInDocument(const QString& text, Gesture gesture) {
    if (!m_target || m_target->texture.isSet())
        return;
    commit(text, gesture);
    finishCommits();
}

void PaintedMap::change(const std::function<void(QImage&)>& paint) {
    paint(m_pixels);
    m_hasChanges = true;
    Q_EMIT changed();
}

void PaintedMap::abandon(const QImage& before) {
    m_pixels = before;
    m_hasChanges = false;
    Q_EMIT changed();
}

void PaintedMap::commit(const QString& text, Gesture gesture) {
    if (!m_target)
        return;
    m_hasChanges = false;
    m_commits.push_back({*m_target, text, gesture, m_generation,
                         QtConcurrent::run([target = *m_target, pixels = m_pixels] { return target.embed(pixels); })});
    auto* watcher = new QFutureWatcher<TextureRef>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        while (!m_commits.empty() && m_commits.front().encoded.isFinished())
            applyOldest();
    });
    watcher->setFuture(m_commits.back().encoded);
    QCoreApplication::instance()->installEventFilter(this);
}

void PaintedMap::finishCommits() {
    while (!m_commits.empty())
        applyOldest();
}

void PaintedMap::applyOldest() {
    const Commit commit = std::move(m_commits.front());
    m_commits.pop_front();
    if (m_commits.empty())
        QCoreApplication::instance()->removeEventFilter(this);
    const TextureRef image = commit.encoded.result();
    const QScopedValueRollback isCommitting(m_isCommitting, commit.generation == m_generation);
    if (m_isCommitting)
        m_originals.emplace(image.path, m_original);
    edits::setPaintedMap(m_document, commit.target, image, commit.text, commit.gesture);
}

bool PaintedMap::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isPressElsewhere =
        type == QEvent::MouseButtonPress && watched->isWidgetType() && !watched->property(canvasProperty).toBool();
    if (isPressElsewhere || type == QEvent::ShortcutOverride || type == QEvent::Drop || type == QEvent::Close)
        finishCommits();
    return false;
}

void PaintedMap::preview(Scene& scene) const {
    if (!m_target || (!m_hasChanges && (m_commits.empty() || m_commits.back().generation != m_generation)))
        return;
    const auto image = std::make_shared<const QFuture<DecodedImage>>(
        QtFuture::makeReadyFuture(DecodedImage{m_pixels, {}, isOpaque(m_pixels)}));
    for (int slot = 0; slot < int(scene.materials.size()); ++slot) {
        if (!m_target->slots.contains(slot))
            continue;
        SceneMaterial material = *scene.materials[slot];
        std::ranges::replace(material.images, m_source, image);
        scene.materials[slot] = std::make_shared<const SceneMaterial>(std::move(material));
    }
}

} // namespace toon
