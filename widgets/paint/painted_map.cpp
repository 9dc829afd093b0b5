#include "widgets/paint/painted_map.h"

#include "core/assets/image.h"
#include "core/base/parallel.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QVariant>
#include <QWidget>
#include <QtConcurrentRun>

namespace toon {

namespace {

bool isCanvas(const QObject* object) {
    return object && object->property(PaintedMap::canvasProperty).toBool();
}

/// Whether an event could lead to an undo, a save or an edit. Painting on, and the brush's keys, cannot.
bool mayUseDocument(const QObject& receiver, const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        return receiver.isWidgetType() && !isCanvas(&receiver);
    case QEvent::ShortcutOverride: {
        const auto& press = static_cast<const QKeyEvent&>(event);
        const bool isCharacter = press.key() <= Qt::Key_AsciiTilde && !(press.modifiers() & ~Qt::ShiftModifier);
        return !isCanvas(QApplication::focusWidget()) ||
               !(isCharacter || press.key() == Qt::Key_Shift || press.key() == Qt::Key_Alt);
    }
    default:
        return event.type() == QEvent::Drop || event.type() == QEvent::Close;
    }
}

/// Too large to go over on the window's thread.
bool isLarge(const QImage& map) {
    return std::max(map.width(), map.height()) > 2048;
}

QImage paintablePixels(const LoadingImage& source, PaintLayer layer) {
    const QImage pixels = encodedAs(source->result().pixels, ColorSpace::Linear);
    return layer == PaintLayer::FaceShadow ? pixels.convertToFormat(QImage::Format_RGBA64) : pixels;
}

/// Giving a large map's memory back takes long enough to stall the window.
template <typename Pixels>
void releaseInBackground(Pixels pixels) {
    workerPool()->start([released = std::move(pixels)] {});
}

} // namespace

PaintedMap::PaintedMap(Document& document, ImageCache& images) : m_document(document), m_images(images) {
    connect(&m_loader, &QFutureWatcherBase::finished, this, &PaintedMap::takeLoaded);
    connect(&m_finisher, &QFutureWatcherBase::finished, this, &PaintedMap::takeFinished);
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
        m_loader.setFuture(QtConcurrent::run(workerPool(), paintablePixels, source, m_target->layer));
    if (source && source->isFinished() && !isLarge(source->result().pixels))
        return takeLoaded();
    replacePixels(m_target && !source && m_target->layer != PaintLayer::FaceShadow ? m_target->blankMap() : QImage());
}

void PaintedMap::waitForPixels() {
    takeLoaded();
    takeFinished();
}

void PaintedMap::takeFinished() {
    if (std::exchange(m_isFinishing, false))
        showPixels(m_finisher.result());
}

void PaintedMap::showPixels(const QImage& pixels) {
    releaseInBackground(std::exchange(m_pixels, pixels));
    m_preview.reset();
    prepareSpare();
    Q_EMIT changed();
}

void PaintedMap::prepareSpare() {
    releaseInBackground(
        std::exchange(m_spare, QtConcurrent::run(workerPool(), [pixels = m_pixels] { return pixels.copy(); })));
}

void PaintedMap::takeLoaded() {
    if (std::exchange(m_isLoading, false) && m_target)
        replacePixels(m_loader.result());
}

void PaintedMap::replacePixels(const QImage& pixels) {
    const auto known = m_target ? m_originals.find(m_target->texture.path) : m_originals.end();
    m_original = known != m_originals.end() ? known->second : pixels;
    m_hasChanges = false;
    m_isFinishing = false;
    ++m_generation;
    showPixels(pixels);
    Q_EMIT replaced();
}

void PaintedMap::ensureInDocument(const QString& text, Gesture gesture) {
    if (!m_target || m_target->texture.isSet())
        return;
    commit(text, gesture);
    finishCommits();
}

void PaintedMap::change(const std::function<void(QImage&)>& paint) {
    m_preview.reset();
    if (std::optional<QFuture<QImage>> spare = std::exchange(m_spare, std::nullopt))
        releaseInBackground(std::exchange(m_beforeStroke, std::exchange(m_pixels, spare->result())));
    paint(m_pixels);
    m_hasChanges = true;
    Q_EMIT changed();
}

void PaintedMap::abandon(const QImage& before) {
    m_hasChanges = false;
    showPixels(before);
}

void PaintedMap::commit(const QString& text, Gesture gesture, const std::function<void(QImage&)>& finish) {
    if (!m_target)
        return;
    m_hasChanges = false;
    const QFuture<QImage> finished = QtConcurrent::run(workerPool(), [finish, painted = m_pixels] {
        QImage pixels = painted;
        if (finish)
            finish(pixels);
        return pixels;
    });
    m_isFinishing = bool(finish);
    QFuture<QImage> former = m_finisher.future();
    m_finisher.setFuture(finished);
    releaseInBackground(std::move(former));
    if (!finish)
        prepareSpare();
    const auto encode = [target = *m_target, finished] { return target.embed(finished.result()); };
    m_commits.push_back({*m_target, text, gesture, m_generation, QtConcurrent::run(workerPool(), encode)});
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
    if (!m_hasChanges)
        releaseInBackground(std::exchange(m_beforeStroke, {}));
    const QScopedValueRollback isCommitting(m_isCommitting, commit.generation == m_generation);
    if (m_isCommitting)
        m_originals.emplace(image.path, m_original);
    edits::setPaintedMap(m_document, commit.target, image, commit.text, commit.gesture);
}

bool PaintedMap::eventFilter(QObject* watched, QEvent* event) {
    if (mayUseDocument(*watched, *event))
        finishCommits();
    return false;
}

void PaintedMap::preview(Scene& scene) const {
    if (!m_target || (!m_hasChanges && (m_commits.empty() || m_commits.back().generation != m_generation)))
        return;
    if (!m_preview) {
        // Each frame of a stroke copies and uploads all of it.
        const QImage shown = isLarge(m_pixels) ? shrunkToFit(m_pixels, 1024) : m_pixels;
        m_preview = std::make_shared<const QFuture<DecodedImage>>(
            QtFuture::makeReadyFuture(DecodedImage{shown, {}, isOpaque(shown)}));
    }
    for (int slot = 0; slot < int(scene.materials.size()); ++slot) {
        if (!m_target->slots.contains(slot))
            continue;
        SceneMaterial material = *scene.materials[slot];
        std::ranges::replace(material.images, m_source, m_preview);
        scene.materials[slot] = std::make_shared<const SceneMaterial>(std::move(material));
    }
}

} // namespace toon
