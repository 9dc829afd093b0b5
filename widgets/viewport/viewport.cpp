#include "widgets/viewport/viewport.h"

#include "widgets/theme/theme.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace toon {
namespace {

constexpr int samples = 4;
constexpr int animationMilliseconds = 16;

} // namespace

Viewport::Viewport(Session& session, QWidget* parent) : QOpenGLWidget(parent), m_session(session) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Viewport"));
    setMinimumSize(160, 120);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    connect(&m_nextFrame, &QTimer::timeout, this, &Viewport::requestFrame);
    connect(&session.scene(), &LiveScene::changed, this, &Viewport::invalidate);
    connect(&session.renderThread(), &RenderThread::failed, this, [this] { m_isDrawing = false; });
}

std::optional<int> Viewport::slotAt(QPointF point) const {
    const Scene scene = m_session.scene().snapshot();
    const glm::vec2 place(2.0 * point.x() / width() - 1.0, 1.0 - 2.0 * point.y() / height());
    const Camera::Ray ray = scene.camera.rayThrough(place, aspect());
    // A see-through layer, such as a blush, would otherwise hide the face behind it.
    const auto isSolid = [&](int slot) {
        return !scene.materials[slot]->program || scene.materials[slot]->program->state.alphaMode != AlphaMode::Blend;
    };
    const std::optional<int> solid = pickSlot(*scene.model, ray.origin, ray.direction, isSolid);
    return solid ? solid : pickSlot(*scene.model, ray.origin, ray.direction, [](int) { return true; });
}

void Viewport::paintGL() {
    if (m_picture != 0)
        return showPicture(m_picture, m_pictureSize, defaultFramebufferObject(), size() * devicePixelRatioF());
    const QColor background = theme::toQColor(m_session.document().state().lighting.background);
    context()->functions()->glClearColor(background.redF(), background.greenF(), background.blueF(), 1.0f);
    context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
}

void Viewport::resizeGL(int, int) {
    invalidate();
}

void Viewport::invalidate() {
    m_isStale = true;
    m_nextFrame.start(0); // Lets the changes of one event gather into one frame.
}

void Viewport::requestFrame() {
    if (m_isDrawing || !isValid())
        return;
    m_isStale = false;
    m_isDrawing = true;
    Scene scene = m_session.scene().snapshot();
    m_isAnimated = scene.isAnimated();
    scene.time = m_isAnimated ? float(m_clock.elapsed()) / 1000.0f : 0.0f;
    const QSize pixels = size() * devicePixelRatioF();
    const QString buffer = "viewport " + QString::number(m_backBuffer);
    m_session.renderThread().submit(this, {}, RenderThread::Urgent, [this, scene, pixels, buffer](Gpu& gpu) {
        QElapsedTimer timer;
        timer.start();
        const RenderTarget& target = gpu.target(buffer, pixels, samples);
        const Diagnostics problems = gpu.renderer.render(scene, target);
        Renderer::finish();
        const FrameStats stats{double(timer.nsecsElapsed()) / 1e6, gpu.renderer.compileCount()};
        return
            [this, picture = target.picture(), pixels, stats, problems] { present(picture, pixels, stats, problems); };
    });
}

void Viewport::present(unsigned picture, QSize size, const FrameStats& stats, const Diagnostics& problems) {
    m_isDrawing = false;
    m_backBuffer = 1 - m_backBuffer;
    m_picture = picture;
    m_pictureSize = size;
    m_stats = stats;
    update();
    if (m_isStale) {
        requestFrame();
    } else {
        m_session.setRenderProblems(problems);
        if (m_isAnimated && isVisible())
            m_nextFrame.start(std::max(0, animationMilliseconds - int(stats.milliseconds)));
    }
    Q_EMIT frameShown();
}

} // namespace toon
