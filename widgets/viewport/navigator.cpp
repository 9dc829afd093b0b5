#include "widgets/viewport/navigator.h"

#include "core/document/edits/edits.h"

#include <QMouseEvent>

namespace toon {

Navigator::Navigator(Session& session, Viewport& viewport)
    : QObject(&viewport), m_document(session.document()), m_viewport(viewport) {
    viewport.installEventFilter(this);
    // Stood up or scaled a hundredfold, the model would be out of sight.
    connect(&m_document, &Document::changed, this, [this](Document::Changes changes) {
        const Placement& placement = m_document.model().placement;
        if (std::exchange(m_placement, placement) != placement && changes != Document::Everything)
            frameModel();
    });
}

Bounds Navigator::posedBounds(const std::function<bool(int)>& isIncluded) const {
    const Scene scene = m_viewport.scene();
    const std::vector<Vertex> vertices = scene.posedVertices();
    Bounds bounds;
    for (const MeshPart& part : scene.model->parts)
        if (isIncluded(part.slot))
            bounds.include(scene.model->boundsOf(part, vertices));
    return bounds;
}

void Navigator::frameModel() {
    Camera camera = m_document.camera();
    camera.frame(posedBounds([](int) { return true; }), m_viewport.aspect());
    m_document.setCamera(camera);
}

void Navigator::frameSelection() {
    const Bounds bounds = posedBounds([this](int slot) { return m_document.selectedSlots().contains(slot); });
    Camera camera = m_document.camera();
    camera.frame(bounds, m_viewport.aspect());
    m_document.setCamera(camera);
}

void Navigator::lookFrom(glm::vec3 side) {
    Camera camera{side, {}, m_document.camera().fovDegrees, true};
    camera.frame(posedBounds([](int) { return true; }), m_viewport.aspect());
    m_document.setCamera(camera);
}

void Navigator::setOrthographic(bool isOrthographic) {
    Camera camera = m_document.camera();
    camera.isOrthographic = isOrthographic;
    m_document.setCamera(camera);
}

bool Navigator::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return m_drag.has_value();
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        if (m_viewport.slotAt(static_cast<QMouseEvent*>(event)->position()))
            frameSelection();
        else
            frameModel();
        return true;
    case QEvent::Wheel:
        apply(DragTool::Zoom, zoomShiftOf(*static_cast<QWheelEvent*>(event)));
        return true;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

void Navigator::press(const QMouseEvent& event) {
    m_drag = {dragToolFor(event), event.position(), newGesture()};
}

void Navigator::move(const QMouseEvent& event) {
    if (!m_drag || (!m_drag->hasMoved && (event.position() - m_drag->last).manhattanLength() < 4))
        return;
    m_drag->hasMoved = true;
    apply(m_drag->tool, event.position() - std::exchange(m_drag->last, event.position()), m_drag->gesture);
}

void Navigator::release(const QMouseEvent& event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag || drag->hasMoved || event.button() != Qt::LeftButton)
        return;
    if (const std::optional<int> slot = m_viewport.slotAt(event.position())) {
        const bool isAdding = event.modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
        m_document.selectSlot(*slot, isAdding ? m_document.selectedSlots() : std::set<int>());
    }
}

bool Navigator::pressKey(const QKeyEvent& event) {
    constexpr qreal pixels = 20.0;
    const auto axis = [&](int less, int more) {
        return event.key() == more ? pixels : event.key() == less ? -pixels : 0.0;
    };
    const QPointF arrows(axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Up, Qt::Key_Down));
    const qreal zoom = axis(Qt::Key_Plus, Qt::Key_Minus) + axis(Qt::Key_Equal, Qt::Key_Underscore);
    if (!arrows.isNull())
        apply(event.modifiers() & Qt::ControlModifier ? DragTool::Light
              : event.modifiers() & Qt::ShiftModifier ? DragTool::Pan
                                                      : DragTool::Orbit,
              arrows);
    else if (zoom != 0.0)
        apply(DragTool::Zoom, {0.0, zoom});
    return !arrows.isNull() || zoom != 0.0;
}

void Navigator::apply(DragTool tool, QPointF shift, Gesture gesture) {
    if (tool == DragTool::Light) {
        Lighting lighting = m_document.state().lighting;
        lighting.sun.place = draggedSun(lighting.sun.place, shift);
        edits::setLighting(m_document, lighting, tr("Move Light"), gesture);
    }
    m_document.setCamera(
        draggedCamera(m_document.camera(), tool, shift, m_viewport.height(), m_document.model().bounds));
}

} // namespace toon
