#include "widgets/viewport/skeleton_overlay.h"

#include "core/assets/motion/added_springs.h"
#include "core/assets/motion/bone_turns.h"
#include "core/document/edits/model_edits.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace toon {
namespace {

constexpr QColor springColor{0x7f, 0xd6, 0xff};

glm::vec3 toGlm(QPointF point) {
    return {point.x(), point.y(), 0.0f};
}

} // namespace

SkeletonOverlay::SkeletonOverlay(Session& session, Viewport& viewport)
    : QWidget(&viewport), m_session(session), m_viewport(viewport) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    viewport.installEventFilter(this);
    connect(&session, &Session::skeletonViewChanged, this, &SkeletonOverlay::follow);
    connect(&viewport, &Viewport::frameShown, this, &SkeletonOverlay::follow);
    hide();
}

/// By the picture that is on screen, which may lag behind the document.
void SkeletonOverlay::follow() {
    m_limbs.clear();
    const bool isWanted = m_session.skeletonView() != SkeletonView::None && m_viewport.shownScene().model;
    m_scene = isWanted ? m_viewport.shownScene() : Scene();
    setVisible(isWanted);
    if (!isWanted) {
        m_springsSource = {};
        return;
    }
    resize(m_viewport.size());
    const Rig& rig = *m_scene.model->rig;
    m_bones = m_scene.posture ? m_scene.posture->bones : m_scene.model->restPose();
    m_view = {m_scene, size()};
    const Physics& physics = m_session.document().state().physics;
    if (const std::pair source(m_scene.model, physics.chains); std::exchange(m_springsSource, source) != source)
        m_springs = springsOf(*m_scene.model, physics);

    const Bounds& bounds = m_scene.bounds();
    for (int bone = 0; bone < int(rig.bones.size()); ++bone) {
        // Riggers park helper bones far from the body.
        if (glm::distance(glm::vec3(m_bones[bone][3]), bounds.center()) > bounds.radius())
            continue;
        const std::optional<QPointF> head =
            rig.bones[bone].isInSkeleton ? m_view.project(m_bones[bone][3]) : std::nullopt;
        if (!head)
            continue;
        m_limbs.push_back({bone, {*head, *head}});
        if (const int parent = parentOf(bone); parent >= 0)
            if (const std::optional<QPointF> start = m_view.project(m_bones[parent][3]))
                m_limbs.push_back({parent, {*start, *head}});
    }
    update();
}

int SkeletonOverlay::parentOf(int bone) const {
    const std::vector<Bone>& bones = m_scene.model->rig->bones;
    do
        bone = bones[bone].parent;
    while (bone >= 0 && !bones[bone].isInSkeleton);
    return bone;
}

std::optional<QPointF> SkeletonOverlay::placeOf(const QString& bone) const {
    const int index = m_scene.model ? m_scene.model->rig->findBone(bone) : -1;
    return index < 0 ? std::nullopt : m_view.project(m_bones[index][3]);
}

const SkeletonOverlay::Limb* SkeletonOverlay::limbAt(QPointF point) const {
    const Limb* nearest = nullptr;
    float least = 7.0f;
    for (const Limb& limb : m_limbs) {
        // Where bones crowd, heads win over limbs, and the selected bone over both.
        const bool isSelected = m_scene.model->rig->bones[limb.bone].name == m_session.selectedBone();
        const glm::vec3 onLimb = nearestOnSegment(toGlm(point), toGlm(limb.line.p1()), toGlm(limb.line.p2()));
        const float distance =
            glm::distance(toGlm(point), onLimb) - (limb.line.isNull() ? 3.0f : 0.0f) - (isSelected ? 2.0f : 0.0f);
        if (distance < least) {
            least = distance;
            nearest = &limb;
        }
    }
    return nearest;
}

bool SkeletonOverlay::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        if (m_drag && m_session.skeletonView() == SkeletonView::Bones)
            dragTo(static_cast<QMouseEvent*>(event)->position());
        return m_drag.has_value();
    case QEvent::MouseButtonRelease:
        return std::exchange(m_drag, std::nullopt).has_value();
    default:
        return false;
    }
}

bool SkeletonOverlay::press(const QMouseEvent& event) {
    const bool isPlainClick = event.button() == Qt::LeftButton && !event.modifiers();
    const Limb* limb = isPlainClick ? limbAt(event.position()) : nullptr;
    if (!limb)
        return false;
    const int parent = limb->line.isNull() ? parentOf(limb->bone) : -1;
    m_drag = {newGesture(), event.position(), parent >= 0 ? parent : limb->bone};
    m_session.selectBone(QString(m_scene.model->rig->bones[limb->bone].name));
    return true;
}

void SkeletonOverlay::dragTo(QPointF point) {
    // Close to the head, the least move would spin the bone.
    constexpr qreal leastArm = 8.0;
    if (!m_scene.model || size_t(m_drag->bone) >= m_bones.size() || (point - m_drag->last).manhattanLength() < 3.0)
        return;
    const QString name = m_scene.model->rig->bones[m_drag->bone].name;
    m_session.selectBone(name);
    const std::optional<QPointF> head = placeOf(name);
    const QLineF before(head.value_or(point), std::exchange(m_drag->last, point));
    const QLineF after(before.p1(), point);
    if (std::min(before.length(), after.length()) < leastArm)
        return;
    const glm::vec3 towardEye = m_view.axes()[2];
    const glm::quat swept = glm::angleAxis(glm::radians(float(before.angleTo(after))), towardEye);
    Document& document = m_session.document();
    edits::turnBone(document, name, turnedFurther(*m_scene.model, m_bones, document.state().pose, name, swept),
                    m_drag->gesture);
}

void SkeletonOverlay::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Rig& rig = *m_scene.model->rig;
    std::vector<QColor> colors(rig.bones.size(), theme::text);
    for (const Spring& spring : m_springs.springs)
        colors[spring.bone] = springColor;
    if (m_session.skeletonView() == SkeletonView::Springs)
        paintColliders(painter);

    const auto paint = [&](const Limb& limb, const QColor& color, qreal weight) {
        // Dark edges show on a pale model.
        for (const auto& [ink, extra] : {std::pair(QColor(0, 0, 0, 130), 1.6), std::pair(color, 0.0)}) {
            painter.setPen(QPen(ink, (limb.line.isNull() ? 3.5 : 1.0) * weight + extra, Qt::SolidLine, Qt::RoundCap));
            limb.line.isNull() ? painter.drawPoint(limb.line.p1()) : painter.drawLine(limb.line);
        }
    };
    for (const Limb& limb : m_limbs)
        paint(limb, colors[limb.bone], 1.2);
    const int selected = rig.findBone(m_session.selectedBone());
    for (const Limb& limb : m_limbs)
        if (limb.bone == selected)
            paint(limb, theme::accent, 2.8);
}

void SkeletonOverlay::paintColliders(QPainter& painter) const {
    const glm::vec3 sideways = m_view.axes()[0];
    for (const Collider& collider : m_springs.colliders) {
        const glm::vec3 start = m_bones[collider.bone] * glm::vec4(collider.from, 1.0f);
        const auto from = m_view.project(start);
        const auto to = m_view.project(m_bones[collider.bone] * glm::vec4(collider.to, 1.0f));
        const auto edge = m_view.project(start + sideways * collider.radius);
        if (!from || !to || !edge)
            continue;
        const qreal radius = QLineF(*from, *edge).length();
        const QLineF core(*from, *to);
        painter.save();
        painter.setPen(QColor(255, 214, 120, 150));
        painter.translate(*from);
        painter.rotate(-core.angle());
        painter.drawRoundedRect(QRectF(-radius, -radius, core.length() + 2.0 * radius, 2.0 * radius), radius, radius);
        painter.restore();
    }
}

} // namespace toon
