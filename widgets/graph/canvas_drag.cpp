#include "widgets/graph/canvas_drag.h"

#include "widgets/theme/theme.h"

#include <QPainter>

namespace toon {

CanvasDrag::CanvasDrag(GraphEditor& editor, CanvasLayout& layout, QPointF start, const PinRef& pin)
    : m_editor(editor), m_layout(layout), m_start(start),
      m_now(start), m_end{pin.node->id, pin.pin->name, pin.pin->isOutput} {
    const auto wire = std::ranges::find(layout.wires, pin.pin, [](const Wire& each) { return each.to.pin; });
    if (wire == layout.wires.end())
        return;
    m_lifted = {pin.node->id, pin.pin->name};
    m_end = {wire->from.node->id, wire->from.pin->name, true};
}

CanvasDrag::CanvasDrag(GraphEditor& editor, CanvasLayout& layout, QPointF start, bool extendsSelection)
    : m_editor(editor), m_layout(layout), m_kind(Kind::Nodes), m_start(start), m_now(start),
      m_nodes(extendsSelection ? editor.selection() : NodeIds()) {
    if (const NodeBox* box = layout.nodeAt(start)) {
        if (!extendsSelection && editor.selection().contains(box->id))
            m_nodes = editor.selection();
        else if (!m_nodes.insert(box->id).second)
            m_nodes.erase(box->id);
        editor.select(m_nodes);
    } else if (m_comment = layout.commentGripAt(start); m_comment) {
        m_kind = Kind::CommentSize;
        editor.select({}, m_comment);
    } else if (m_comment = layout.commentTitleAt(start); m_comment) {
        m_nodes.clear();
        for (const NodeBox& inside : layout.nodes)
            if (layout.comments[*m_comment].contains(inside.rect))
                m_nodes.insert(inside.id);
        editor.select({}, m_comment);
    } else {
        m_kind = Kind::Box;
        editor.select(m_nodes);
    }
}

std::optional<LooseEnd> CanvasDrag::target() const {
    const std::optional<PinRef> pin =
        m_kind == Kind::Wire ? m_layout.pinAt(m_now, 2.0 * CanvasLayout::pinReach) : std::nullopt;
    if (!pin)
        return std::nullopt;
    const LooseEnd other{pin->node->id, pin->pin->name, pin->pin->isOutput};
    return other == m_end ? std::nullopt : std::optional(other);
}

std::pair<Link, PinAddress> CanvasDrag::linkTo(const LooseEnd& target) const {
    const LooseEnd& output = m_end.isOutput ? m_end : target;
    const LooseEnd& input = m_end.isOutput ? target : m_end;
    return {{output.node, output.pin}, {input.node, input.pin}};
}

QString CanvasDrag::refusal() const {
    const std::optional<LooseEnd> other = target();
    if (!other)
        return {};
    const auto [from, to] = linkTo(*other);
    const QString objection = other->isOutput == m_end.isOutput ? tr("a wire runs from an output to an input")
                                                                : objectionToNewLink(*m_editor.material(), from, to);
    return objection.isEmpty() ? QString() : tr("Cannot link: %1").arg(objection);
}

void CanvasDrag::moveTo(QPointF point) {
    m_now = point;
    if (m_kind == Kind::Box) {
        selectBoxed();
    } else if (m_kind != Kind::Wire) {
        const QPointF snapped = QPointF(((m_now - m_start) / gridStep).toPoint()) * gridStep;
        shiftBy(snapped - std::exchange(m_shift, snapped));
    }
}

void CanvasDrag::selectBoxed() {
    NodeIds boxed = m_nodes;
    for (const NodeBox& box : m_layout.nodes)
        if (box.rect.intersects(QRectF(m_start, m_now).normalized()))
            boxed.insert(box.id);
    m_editor.select(boxed);
}

void CanvasDrag::shiftBy(QPointF shift) {
    if (m_kind == Kind::CommentSize)
        return m_layout.comments[*m_comment].adjust(0.0, 0.0, shift.x(), shift.y());
    for (NodeBox& box : m_layout.nodes)
        if (m_nodes.contains(box.id))
            box.rect.translate(shift);
    if (m_comment)
        m_layout.comments[*m_comment].translate(shift);
}

std::optional<LooseEnd> CanvasDrag::finish() {
    if (m_kind == Kind::Wire)
        return dropWire();
    if (m_kind == Kind::Nodes)
        m_editor.move(m_nodes, m_comment, toVec(m_shift));
    else if (m_kind == Kind::CommentSize)
        m_editor.change(tr("Resize Comment"), [this](Material& material, const ResolvedMaterial&) {
            glm::vec2& size = material.graph.comments.at(*m_comment).size;
            size = glm::max(size + toVec(m_shift), 60.0f);
        });
    return std::nullopt;
}

std::optional<LooseEnd> CanvasDrag::dropWire() {
    if (!refusal().isEmpty())
        return std::nullopt;
    if (const std::optional<LooseEnd> other = target()) {
        const auto [from, to] = linkTo(*other);
        m_editor.plug(from, to, m_lifted);
    } else if (m_lifted) {
        m_editor.plug({}, std::nullopt, m_lifted);
    } else if (!m_layout.nodeAt(m_now)) {
        return m_end;
    }
    return std::nullopt;
}

void CanvasDrag::paint(QPainter& painter) const {
    if (m_kind == Kind::Box) {
        painter.setPen(QPen(theme::accent, 0.0));
        painter.setBrush(QColor(255, 255, 255, 16));
        painter.drawRect(QRectF(m_start, m_now));
    } else if (m_kind == Kind::Wire) {
        const NodeBox* node = m_layout.node(m_end.node);
        const PinRef pin{node, node->pin(m_end.pin, m_end.isOutput)};
        const qreal zoom = painter.transform().m11();
        painter.strokePath(m_end.isOutput ? wirePath(pin.center(), m_now) : wirePath(m_now, pin.center()),
                           QPen(refusal().isEmpty() ? pin.pin->color : theme::error, 2.0 / std::min(zoom, 1.0)));
    }
}

} // namespace toon
