#include "widgets/viewport/viewport.h"

#include "widgets/theme/theme.h"
#include "widgets/viewport/view_mapping.h"

#include <QPainter>

namespace toon {
namespace {

constexpr double slowMilliseconds = 25.0;
constexpr int refineAfterMilliseconds = 250;
constexpr int overdueMilliseconds = 700;
constexpr double longestStepSeconds = 0.25;
constexpr int animationMilliseconds = 16;

} // namespace

Viewport::Viewport(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_mark(session.document()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Viewport"));
    setMinimumSize(160, 120);
    m_clock.start();
    m_nextFrame.setSingleShot(true);
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] { Q_EMIT overdueChanged(true); });
    connect(&m_nextFrame, &QTimer::timeout, this, &Viewport::requestFrame);
    connect(&session.scene(), &LiveScene::changed, this, &Viewport::invalidate);

    connect(&m_mark, &SelectionMark::changed, this, &Viewport::invalidate);
    connect(&session, &Session::viewChanged, this, &Viewport::followView);
    connect(&session.renderThread(), &RenderThread::failed, this, &Viewport::endDrawing);
}

Scene Viewport::scene() const {
    SceneViews& views = m_session.scene().views();
    Scene scene = views.inMode(m_session.scene().snapshot(), m_view.mode);
    if (m_view.previewedPin)
        scene = views.previewing(std::move(scene), *m_view.previewedPin);
    scene.turn = m_turn;
    scene.time = scene.isAnimated() ? m_time : 0.0f;
    if (m_preview)
        m_preview(scene);
    return scene;
}

std::optional<int> Viewport::slotAt(QPointF point) const {
    Scene scene = m_session.scene().snapshot();
    scene.turn = m_turn;
    const Camera::Ray ray = ViewMapping(scene, size()).rayThrough(point);
    // A see-through layer, such as a blush, would otherwise hide the face behind it.
    const auto isSolid = [&](int slot) {
        return !scene.materials[slot]->program || !scene.materials[slot]->program->state.isBlended();
    };
    const Model& model = *scene.model;
    const std::vector<Vertex> vertices = scene.posedVertices();
    const std::optional<int> solid = pickSlot(model, vertices, ray.origin, ray.direction, isSolid);
    return solid ? solid : pickSlot(model, vertices, ray.origin, ray.direction, [](int) { return true; });
}

void Viewport::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (m_shown.picture.isNull())
        return painter.fillRect(rect(), theme::toQColor(m_session.document().state().lighting.background));
    painter.drawImage(rect(), m_shown.picture);
    if (m_view.wipe) {
        painter.setClipRect(0, 0, qRound(*m_view.wipe * float(width())), height());
        painter.drawImage(rect(), m_shown.savedPicture);
    }
}

void Viewport::showEvent(QShowEvent*) {
    if (m_isStale || m_isAnimated || m_shown.isDraft)
        invalidate();
}

void Viewport::resizeEvent(QResizeEvent*) {
    invalidate();
}

void Viewport::setHeld(bool isHeld) {
    if (std::exchange(m_isHeld, isHeld) && !isHeld)
        invalidate();
}

void Viewport::invalidate() {
    m_isStale = true;
    m_nextFrame.start(0); // Lets the changes of one event gather into one frame.
}

void Viewport::followView() {
    ViewSettings before = std::exchange(m_view, m_session.view());
    if (!m_view.isTurning)
        m_turn = 0.0f;
    m_time = float(m_clock.elapsed()) / 1000.0f;
    // Moving the divider only uncovers more of what is already drawn.
    if (before.wipe && m_view.wipe)
        before.wipe = m_view.wipe;
    if (before == m_view)
        update();
    else
        invalidate();
}

void Viewport::requestFrame() {
    constexpr float turnRadiansPerSecond = 0.7f;
    if (m_isDrawing || m_isHeld || !isVisible())
        return;
    m_isRefining = !m_isStale && !m_isAnimated;
    m_isStale = false;
    m_isDrawing = true;
    if (!m_isRefining)
        m_patience.start(overdueMilliseconds);
    // The picture would flicker if it went through a draft each time that the mark comes and goes.
    const bool isMarking = m_mark.slots() != m_shown.scene.markedSlots && !m_shown.isDraft;
    const bool isDraft = m_isSlow && !m_isRefining && !isMarking;
    const float before = std::exchange(m_time, float(m_clock.elapsed()) / 1000.0f);
    m_turn += m_view.isTurning ? turnRadiansPerSecond * (m_time - before) : 0.0f;
    // A frame that had to compile must not skip a stretch of the clip.
    const bool isPlaying = m_session.scene().playhead().isPlaying;
    if (std::exchange(m_wasPlaying, isPlaying) && isPlaying)
        m_session.scene().advance(std::min(double(m_time - before), longestStepSeconds));
    Scene now = scene();
    now.markedSlots = m_mark.slots();
    const std::optional<Scene> saved =
        m_view.wipe ? std::optional(m_session.scene().views().asSaved(now)) : std::nullopt;
    m_isAnimated = m_view.isTurning || isPlaying || now.isAnimated();

    const int samples = isDraft ? 1 : 4;
    m_session.renderThread().submit(
        this, {}, [this, now, saved, samples, pixels = size() * devicePixelRatioF()](Gpu& gpu) {
            QElapsedTimer timer;
            timer.start();
            const int compiles = gpu.renderer.compileCount();
            const RenderTarget& target = gpu.target("viewport " + QString::number(samples), pixels, samples);
            Frame frame{.isDraft = samples == 1, .problems = gpu.renderer.render(now, target), .scene = now};
            frame.picture = target.readForScreen();
            if (saved) {
                gpu.renderer.render(*saved, target);
                frame.savedPicture = target.readForScreen();
            }
            frame.milliseconds = double(timer.nsecsElapsed()) / 1e6;
            frame.hasCompiled = gpu.renderer.compileCount() != compiles;
            return [this, frame] { present(frame); };
        });
}

void Viewport::endDrawing() {
    m_isDrawing = false;
    m_patience.stop();
    Q_EMIT overdueChanged(false);
}

void Viewport::present(const Frame& frame) {
    endDrawing();
    m_shown = frame;
    m_mark.noteShown(frame.scene.markedSlots);
    if (!frame.isDraft && !frame.hasCompiled)
        m_isSlow = frame.milliseconds > slowMilliseconds;
    update();
    if (m_isStale) {
        requestFrame();
    } else {
        m_session.setRenderProblems(frame.problems);
        if (m_isAnimated && isVisible())
            m_nextFrame.start(std::max(0, animationMilliseconds - int(frame.milliseconds)));
        else if (frame.isDraft && !m_isAnimated)
            m_nextFrame.start(refineAfterMilliseconds);
    }
    m_session.noteFrame(frame.milliseconds, frame.hasCompiled);
    Q_EMIT frameShown();
}

} // namespace toon
