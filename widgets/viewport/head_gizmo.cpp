#include "widgets/viewport/head_gizmo.h"

#include "core/document/edits/model_edits.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

namespace toon {
namespace {

using Handle = HeadGizmo::Handle;

constexpr float axisRadii = 2.0f;
constexpr qreal tipPixels = 5.0;
constexpr qreal centerPixels = 12.0; // Wide enough to be caught around an axis that points at the eye.
constexpr qreal slackPixels = 3.0;
constexpr QColor forwardColor{0x6f, 0xb1, 0xff};
constexpr QColor rightColor{0xff, 0x7a, 0x7a};

glm::vec3 axisOf(const HeadFrame& head, Handle handle) {
    return handle == Handle::Forward ? head.forward : head.right();
}

/// From a unit sphere that faces +Z.
glm::mat4 matrixOf(const HeadFrame& head) {
    glm::mat4 matrix(glm::mat3(-head.right(), head.up, head.forward) * head.radius);
    matrix[3] = glm::vec4(head.center, 1.0f);
    return matrix;
}

glm::vec3 onPlane(const Camera::Ray& ray, glm::vec3 point, glm::vec3 normal) {
    return ray.origin + ray.direction * glm::dot(point - ray.origin, normal) / glm::dot(ray.direction, normal);
}

/// From a sphere's centre to where a ray meets it, on the same half as `start`; or toward the ray, if that passes by.
glm::vec3 towardHit(const Camera::Ray& ray, glm::vec3 center, float radius, glm::vec3 start) {
    const glm::vec3 along = glm::normalize(ray.direction);
    const glm::vec3 closest = onPlane(ray, center, along) - center;
    const float depth = std::sqrt(std::max(radius * radius - glm::dot(closest, closest), 0.0f));
    return glm::normalize(closest + along * std::copysign(depth, glm::dot(start, along)));
}

/// Dark edges show on a pale model.
void stroke(QPainter& painter, const QPainterPath& path, const QColor& color, qreal width) {
    painter.strokePath(path, QPen(QColor(0, 0, 0, 130), width + 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath circle(QPointF center, qreal radius) {
    QPainterPath path;
    path.addEllipse(center, radius, radius);
    return path;
}

} // namespace

HeadGizmo::HeadGizmo(Session& session, Viewport& viewport)
    : QWidget(&viewport), m_session(session), m_viewport(viewport) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    viewport.installEventFilter(this);
    connect(&session, &Session::headViewChanged, this, &HeadGizmo::follow);
    connect(&viewport, &Viewport::frameShown, this, &HeadGizmo::follow);
    hide();
}

/// The head is the document's and not the picture's, so that it keeps up with the mouse where frames are slow.
void HeadGizmo::follow() {
    const Scene& scene = m_viewport.shownScene();
    setVisible(m_session.showsHead() && scene.model);
    if (isHidden())
        return;
    resize(m_viewport.size());
    m_view = {scene, size()};
    m_head = posedHead(m_session.scene().restHead(), *scene.model, scene.posture.get());
    update();
}

std::optional<QPointF> HeadGizmo::placeOf(Handle handle) const {
    if (handle == Handle::Center)
        return m_view.project(m_head.center);
    const glm::vec3 reach = handle == Handle::Rim ? m_view.axes()[1] : axisRadii * axisOf(m_head, handle);
    return m_view.project(m_head.center + m_head.radius * reach);
}

std::optional<Handle> HeadGizmo::handleAt(QPointF point) const {
    const std::optional<QPointF> center = placeOf(Handle::Center);
    const std::optional<QPointF> rim = placeOf(Handle::Rim);
    if (isHidden() || !center || !rim)
        return std::nullopt;
    for (const Handle axis : {Handle::Forward, Handle::Right})
        if (const auto tip = placeOf(axis); tip && QLineF(*tip, point).length() < tipPixels + slackPixels)
            return axis;
    const qreal distance = QLineF(*center, point).length();
    if (distance < centerPixels + slackPixels)
        return Handle::Center;
    if (std::abs(distance - QLineF(*center, *rim).length()) < 2.0 * slackPixels)
        return Handle::Rim;
    return std::nullopt;
}

bool HeadGizmo::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::HoverMove:
        if (const auto handle = handleAt(static_cast<QHoverEvent*>(event)->position());
            std::exchange(m_hovered, handle) != handle)
            update();
        return false;
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        if (m_drag)
            dragTo(static_cast<QMouseEvent*>(event)->position());
        return m_drag.has_value();
    case QEvent::MouseButtonRelease:
        update();
        return std::exchange(m_drag, std::nullopt).has_value();
    default:
        return false;
    }
}

bool HeadGizmo::press(const QMouseEvent& event) {
    const bool isPlainClick = event.button() == Qt::LeftButton && !event.modifiers();
    const std::optional<Handle> handle = isPlainClick ? handleAt(event.position()) : std::nullopt;
    if (handle)
        m_drag = {*handle, newGesture(), event.position(), m_session.scene().restHead().transformed(glm::mat4(1.0f)),
                  m_head};
    return handle.has_value();
}

void HeadGizmo::dragTo(QPointF point) {
    const QString text = m_drag->handle == Handle::Center ? tr("Move Head")
                         : m_drag->handle == Handle::Rim  ? tr("Resize Head")
                                                          : tr("Turn Head");
    edits::setHead(m_session.document(), draggedTo(point), text, m_drag->gesture);
    follow();
}

HeadFrame HeadGizmo::draggedTo(QPointF point) const {
    const HeadFrame& posed = m_drag->posed;
    const glm::mat3 posedToRest(matrixOf(m_drag->rest) * glm::inverse(matrixOf(posed)));
    const auto inViewPlane = [&](QPointF at) {
        return onPlane(m_view.rayThrough(at), posed.center, m_view.axes()[2]) - posed.center;
    };
    const auto onBall = [&](QPointF at) {
        const glm::vec3 hit =
            towardHit(m_view.rayThrough(at), posed.center, axisRadii * posed.radius, axisOf(posed, m_drag->handle));
        return glm::normalize(posedToRest * hit);
    };

    HeadFrame head = m_drag->rest;
    if (m_drag->handle == Handle::Center) {
        head.center += posedToRest * (inViewPlane(point) - inViewPlane(m_drag->pressed));
    } else if (m_drag->handle == Handle::Rim) {
        const float growth = glm::length(inViewPlane(point)) / glm::length(inViewPlane(m_drag->pressed));
        head.radius = std::max(head.radius * growth, 1e-3f);
    } else {
        const glm::quat turn(onBall(m_drag->pressed), onBall(point));
        head.forward = turn * head.forward;
        head.up = turn * head.up;
    }
    return head;
}

QColor HeadGizmo::colorOf(Handle handle, const QColor& usual) const {
    return (m_drag ? m_drag->handle : m_hovered) == handle ? theme::accent : usual;
}

void HeadGizmo::paintEvent(QPaintEvent*) {
    const std::optional<QPointF> center = placeOf(Handle::Center);
    const std::optional<QPointF> rim = placeOf(Handle::Rim);
    if (!center || !rim)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRing(painter, m_head.up);
    paintRing(painter, m_head.right());
    stroke(painter, circle(*center, QLineF(*center, *rim).length()), colorOf(Handle::Rim, theme::text), 1.5);
    stroke(painter, circle(*center, centerPixels), colorOf(Handle::Center, theme::text), 2.0);
    paintAxis(painter, Handle::Right, rightColor, tr("Right"));
    paintAxis(painter, Handle::Forward, forwardColor, tr("Forward"));
}

/// The visible half of a great circle through the face: the eye line or the centre line, as an artist sketches them.
void HeadGizmo::paintRing(QPainter& painter, glm::vec3 across) const {
    constexpr int steps = 96;
    const glm::vec3 towardEye = m_view.axes()[2];
    QPainterPath path;
    bool isPenDown = false;
    for (int step = 0; step <= steps; ++step) {
        const float angle = glm::two_pi<float>() * float(step) / float(steps);
        const glm::vec3 outward = std::cos(angle) * m_head.forward + std::sin(angle) * across;
        const auto point = glm::dot(outward, towardEye) >= 0.0f
                               ? m_view.project(m_head.center + m_head.radius * outward)
                               : std::nullopt;
        if (point)
            isPenDown ? path.lineTo(*point) : path.moveTo(*point);
        isPenDown = point.has_value();
    }
    stroke(painter, path, QColor(255, 255, 255, 170), 0.8);
}

void HeadGizmo::paintAxis(QPainter& painter, Handle handle, const QColor& color, const QString& name) const {
    const std::optional<QPointF> center = placeOf(Handle::Center);
    const std::optional<QPointF> tip = placeOf(handle);
    if (!center || !tip)
        return;
    const QColor ink = colorOf(handle, color);
    QPainterPath shaft(*center);
    shaft.lineTo(*tip);
    shaft.addPath(circle(*tip, tipPixels));
    stroke(painter, shaft, ink, 2.0);
    // A hollow tip points away.
    const bool isNear = glm::dot(axisOf(m_head, handle), m_view.axes()[2]) > -0.1f;
    painter.fillPath(circle(*tip, tipPixels - 0.5), isNear ? ink : theme::field);

    // Inside the sphere, a name would cover the face that is being judged.
    const qreal rim = QLineF(*center, placeOf(Handle::Rim).value_or(*center)).length();
    if (QLineF(*center, *tip).length() < rim && m_hovered != handle)
        return;
    QRectF tag(0.0, 0.0, fontMetrics().horizontalAdvance(name) + 10.0, fontMetrics().height() + 2.0);
    tag.moveCenter(*tip + QPointF(0.0, tipPixels + slackPixels + tag.height() / 2.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 150));
    painter.drawRoundedRect(tag, theme::cornerRadius, theme::cornerRadius);
    painter.setPen(ink);
    painter.drawText(tag, Qt::AlignCenter, name);
}

} // namespace toon
