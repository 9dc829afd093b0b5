#include "widgets/viewport/render_thread.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QThread>

namespace toon {

const RenderTarget& Gpu::target(const QString& key, QSize size, int samples) {
    auto& [askedSamples, target] = m_targets[key];
    if (!target || target->size() != size || askedSamples != samples) {
        target.reset();
        target = std::make_unique<RenderTarget>(size, samples);
        askedSamples = samples;
    }
    return *target;
}

RenderThread::RenderThread(Purpose purpose, QObject* parent)
    : QObject(parent), m_context(std::make_unique<QOpenGLContext>()) {
    QSurfaceFormat format;
    format.setVersion(4, 1);
    format.setProfile(QSurfaceFormat::CoreProfile);
    m_context->setFormat(format);
    if (!m_context->create() || m_context->format().version() < std::pair(4, 1))
        return;
    m_surface = std::make_unique<QOffscreenSurface>();
    m_surface->setFormat(m_context->format());
    m_surface->create();
    m_thread.reset(
        QThread::create([this, purpose] { run(purpose == Previews ? 512 : std::numeric_limits<int>::max()); }));
    m_context->moveToThread(m_thread.get());
    m_thread->start(purpose == Previews ? QThread::IdlePriority : QThread::InheritPriority);
}

RenderThread::~RenderThread() {
    if (!m_thread)
        return;
    {
        const std::lock_guard lock(m_mutex);
        m_isStopping = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

void RenderThread::submit(QObject* receiver, const QString& tag, Job job) {
    if (!m_thread)
        return;
    {
        const std::lock_guard lock(m_mutex);
        std::erase_if(m_queue, [&](const Queued& each) {
            return !each.receiver || (each.receiver == receiver && each.tag == tag);
        });
        m_queue.push_back({receiver, tag, std::move(job)});
    }
    m_wake.notify_one();
}

void RenderThread::run(int largestTexture) {
    m_context->makeCurrent(m_surface.get());
    for (Gpu gpu(largestTexture); std::optional<Queued> next = take();) {
        std::function<void()> finish;
        try {
            finish = next->job(gpu);
        } catch (const InputError& error) {
            finish = [this, cause = error.diagnostic()] { Q_EMIT failed(cause); };
        } catch (const std::bad_alloc&) {
            finish = [this] { Q_EMIT failed({Severity::Error, {}, tr("there is not enough memory to draw this")}); };
        }
        QMetaObject::invokeMethod(this, [receiver = next->receiver, finish] {
            if (receiver)
                finish();
        });
    }
    m_context->doneCurrent();
    m_context->moveToThread(thread());
}

std::optional<RenderThread::Queued> RenderThread::take() {
    std::unique_lock lock(m_mutex);
    m_wake.wait(lock, [this] { return m_isStopping || !m_queue.empty(); });
    if (m_isStopping)
        return std::nullopt;
    Queued next = std::move(m_queue.front());
    m_queue.pop_front();
    return next;
}

} // namespace toon
