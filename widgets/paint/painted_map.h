#pragma once

#include "core/document/edits/paint_target.h"
#include "core/render/scene.h"

#include <QFutureWatcher>

#include <deque>

namespace toon {

/// The pixels of a target's map, which run ahead of the document while a stroke is made and encoded. Encoding is in
/// the background; input that might be an undo, a save or another edit first waits for it.
class PaintedMap : public QObject {
    Q_OBJECT

public:
    /// A widget with this property takes presses without waiting.
    static constexpr const char* canvasProperty = "isPaintCanvas";

    PaintedMap(Document& document, ImageCache& images);

    void follow(std::optional<PaintTarget> target);
    const std::optional<PaintTarget>& target() const { return m_target; }

    /// Null while it loads, if it cannot be read, and for a face without a map.
    const QImage& pixels() const { return m_pixels; }
    /// As it was before any stroke.
    const QImage& original() const { return m_original; }
    bool isLoading() const { return m_isLoading; }
    /// Until pixels() has what is being loaded, and the last commit's finishing touch.
    void waitForPixels();

    /// Gives a target without a map a blank one, since a material's shader has no place for it until then.
    void ensureInDocument(const QString& text, Gesture gesture);
    void change(const std::function<void(QImage&)>& paint);
    /// Makes the changes so far an undo step. `finish` is a last change, which is made on another thread.
    void commit(const QString& text, Gesture gesture, const std::function<void(QImage&)>& finish = {});
    void abandon(const QImage& before);
    void finishCommits();
    /// Whether the document's present change is one of these steps.
    bool isCommitting() const { return m_isCommitting; }

    /// Puts what the document does not have yet into a snapshot of it.
    void preview(Scene& scene) const;

Q_SIGNALS:
    void changed();
    /// The pixels are another map's, or another version's.
    void replaced();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Commit {
        PaintTarget target;
        QString text;
        Gesture gesture;
        int generation;
        QFuture<TextureRef> encoded;
    };

    void replacePixels(const QImage& pixels);
    void showPixels(const QImage& pixels);
    void prepareSpare();
    void takeLoaded();
    void takeFinished();
    void applyOldest();

    Document& m_document;
    ImageCache& m_images;
    std::optional<PaintTarget> m_target;
    LoadingImage m_source;
    QFutureWatcher<QImage> m_loader;
    QFutureWatcher<QImage> m_finisher;
    QImage m_pixels;
    mutable LoadingImage m_preview; ///< Of those pixels, once it has been asked for.
    /// A copy of them for the next stroke to paint on, made ahead since a large map takes half a second to copy.
    std::optional<QFuture<QImage>> m_spare;
    QImage m_beforeStroke; ///< Outlives the stroke, so that it is not freed on the window's thread.
    QImage m_original;
    std::map<QString, QImage> m_originals; ///< By the path of each painted version, so that undo keeps them.
    int m_generation = 0;                  ///< Counts replacements.
    std::deque<Commit> m_commits;
    bool m_isLoading = false;
    bool m_isFinishing = false;
    bool m_hasChanges = false;
    bool m_isCommitting = false;
};

} // namespace toon
