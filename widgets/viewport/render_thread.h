#pragma once

#include "core/render/renderer.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <mutex>

class QOffscreenSurface;
class QOpenGLContext;
class QThread;

namespace toon {

/// What a job may use. It lives on the render thread.
class Gpu {
public:
    explicit Gpu(int largestTexture) : renderer(largestTexture) {}

    Renderer renderer;

    /// A target that is kept under `key` until it is asked for in another size.
    const RenderTarget& target(const QString& key, QSize size, int samples);

private:
    std::map<QString, std::pair<int, std::unique_ptr<RenderTarget>>> m_targets;
};

/// Runs the renderer off the UI thread, so that no compile, upload or heavy frame ever stalls the window. Pictures come
/// back as images: a window that drew with OpenGL itself would queue behind this thread's work in the driver.
class RenderThread : public QObject {
    Q_OBJECT

public:
    /// Returns what to do with its result, back on the UI thread.
    using Job = std::function<std::function<void()>(Gpu&)>;
    enum Purpose {
        Viewport,
        Previews, ///< Yields to everything else, and makes do with small textures.
    };

    explicit RenderThread(Purpose purpose, QObject* parent = nullptr);
    ~RenderThread() override;

    /// False where there is no OpenGL 4.1; jobs are then dropped.
    bool isAvailable() const { return m_thread != nullptr; }

    /// Replaces a waiting job of the same receiver and tag. The result is dropped if the receiver has died.
    void submit(QObject* receiver, const QString& tag, Job job);

Q_SIGNALS:
    /// A job has thrown.
    void failed(const toon::Diagnostic& cause);

private:
    struct Queued {
        QPointer<QObject> receiver;
        QString tag;
        Job job;
    };

    void run(int largestTexture);
    std::optional<Queued> take();

    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<QThread> m_thread;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<Queued> m_queue;
    bool m_isStopping = false;
};

} // namespace toon
