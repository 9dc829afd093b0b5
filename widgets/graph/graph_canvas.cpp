#include "widgets/graph/graph_canvas.h"

#include "core/material/inspection.h"
#include "widgets/graph/add_node_popup.h"
#include "widgets/graph/canvas_painter.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace toon {
namespace {

constexpr qreal gridStep = 10.0;
constexpr qreal pinReach = 11.0;

} // namespace

GraphCanvas::GraphCanvas(GraphEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor),
      m_previews(editor.session().document().resolver(), editor.session().scene().images()),
      m_thumbnails(editor.session(), 68, [this](const QString& node) { return previewOf(node); }) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Node graph"));
    setStatusTip(tr("Right-click or Space: add a node · Right-drag: pan · Scroll: zoom · Double-click a wire: reroute "
                    "· Alt-click a pin: unplug"));
    setMinimumSize(200, 100);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&editor, &GraphEditor::selectionChanged, this, repaint);
    connect(&m_thumbnails, &Thumbnails::drawn, this, repaint);
    connect(&editor.session(), &Session::problemsChanged, this, repaint);
    connect(&editor.session(), &Session::viewChanged, this, repaint);
    connect(&editor.session().document(), &Document::changed, this, [this](Document::Changes changes) {
        if (!(changes & (Document::Materials | Document::Selection)))
            return;
        m_drag.reset(); // What it was about may be gone.
        // Painting says again what is in view, so a canvas behind another panel draws none.
        m_thumbnails.setInView({});
        if (changes & (Document::Slots | Document::Selection)) {
            m_thumbnails.clear();
            m_previews.keepOnly({});
        }
        update();
    });
}

const CanvasLayout& GraphCanvas::boxes() {
    if (m_laidOut != m_editor.material()) {
        m_laidOut = m_editor.material();
        m_layout = CanvasLayout(*m_laidOut);
    }
    if (const MaterialId id = m_editor.session().document().currentMaterial();
        isVisible() && std::exchange(m_framedMaterial, id) != id)
        frame();
    return m_layout;
}

QPointF GraphCanvas::workingPoint() const {
    return toCanvas(underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
}

void GraphCanvas::frame() {
    const QRectF area = boxes().bounds(m_editor.selection()).adjusted(-30.0, -30.0, 30.0, 30.0);
    m_zoom = std::clamp(std::min(width() / area.width(), height() / area.height()), 0.02, 1.0);
    m_origin = QRectF(rect()).center() - area.center() * m_zoom;
    update();
}

void GraphCanvas::zoomBy(qreal factor, QPointF anchor) {
    const QPointF fixed = toCanvas(anchor);
    m_zoom = std::clamp(m_zoom * factor, 0.02, 2.5);
    m_origin = anchor - fixed * m_zoom;
    update();
}

void GraphCanvas::offerNodes(QPointF point, const std::optional<LooseEnd>& end) {
    // So that the new node's pin, and not its corner, lands where the wire was dropped.
    const QPointF corner =
        !end ? point
             : point - QPointF(end->isOutput ? 0.0 : CanvasLayout::nodeWidth, CanvasLayout::headerHeight + 14.0);
    (new AddNodePopup(m_editor, toVec(corner), end, this))->showAt(mapToGlobal(view().map(point).toPoint()));
}

bool GraphCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), theme::wrappedTip(toolTipAt(toCanvas(help->pos()))), this);
    } else if (event->type() == QEvent::ContextMenu) {
        // The mouse's own menu comes on release, since the right button also pans.
        if (static_cast<QContextMenuEvent*>(event)->reason() != QContextMenuEvent::Mouse)
            Q_EMIT menuRequested(m_editor.selection().empty()
                                     ? workingPoint()
                                     : boxes().node(*m_editor.selection().begin())->rect.center());
    } else {

        // A graph that was wholly in view is fitted again, as when its dock grows to make room for it.
        if (event->type() == QEvent::Resize && m_editor.selection().empty() &&
            QRectF({}, static_cast<QResizeEvent*>(event)->oldSize()).contains(view().mapRect(m_layout.bounds())))
            m_framedMaterial = 0;
        return QWidget::event(event);
    }
    return true;
}

QString GraphCanvas::toolTipAt(QPointF point) {
    if (const std::optional<PinRef> pin = boxes().pinAt(point, 2.0 * pinReach))
        return pin->pin->label + ": " + pin->pin->help;
    const NodeBox* box = boxes().nodeAt(point);
    return box ? box->help : QString();
}

Thumbnails::Subject GraphCanvas::previewOf(const QString& id) {
    const auto material = m_editor.material();
    const Node* node = material->graph.find(id);
    if (!node || !material->definition(*node))
        return {};
    const std::vector<OutputPin>& outputs = material->definition(*node)->outputs;
    m_previews.keepOnly(m_thumbnails.keysInView());
    return {m_previews.prepare(
        id, pinPreviewMaterial(*material, {id, outputs.empty() ? QString() : outputs.front().name}))};
}

void GraphCanvas::paintEvent(QPaintEvent*) {
    const CanvasLayout& layout = boxes();
    const Session& session = m_editor.session();
    const QRectF visible = view().inverted().mapRect(QRectF(rect()));
    CanvasLook look{m_editor.selection(),
                    m_editor.selectedComment(),
                    {},
                    session.view().previewedPin,
                    m_drag ? m_drag->lifted : std::nullopt,
                    [this](const QString& node) { return m_thumbnails.image(node); }};
    QStringList pictured;
    for (size_t i = 0; i < layout.nodes.size(); ++i) {
        const NodeBox& box = layout.nodes[i];
        if (m_zoom >= detailZoom && box.kind != NodeBox::Reroute && box.thumbnailRect().intersects(visible))
            pictured << box.id;
        if (const Diagnostics problems = session.problemsOf(*m_laidOut, m_laidOut->graph.nodes[i]); !problems.empty())
            look.errors.insert(box.id, problems.front().message);
    }
    m_thumbnails.setInView(pictured);

    QPainter painter(this);
    painter.fillRect(rect(), theme::window);
    painter.setTransform(view());
    paintCanvas(painter, layout, look, visible);
    paintGesture(painter);
}

void GraphCanvas::paintGesture(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_drag && m_drag->kind == Drag::Box) {
        painter.setPen(QPen(theme::accent, 0.0));
        painter.setBrush(QColor(255, 255, 255, 16));
        painter.drawRect(QRectF(m_drag->start, m_drag->now));
    } else if (m_drag && m_drag->kind == Drag::Wire) {
        const NodeBox* node = m_layout.node(m_drag->end.node);
        const PinRef pin{node, node->pin(m_drag->end.pin, m_drag->end.isOutput)};
        painter.strokePath(m_drag->end.isOutput ? wirePath(pin.center(), m_drag->now)
                                                : wirePath(m_drag->now, pin.center()),
                           QPen(m_refusal.isEmpty() ? pin.pin->color : theme::error, 2.0 / std::min(m_zoom, 1.0)));
    }
    if (m_refusal.isEmpty())
        return;
    painter.resetTransform();
    painter.setFont(font());
    QRectF bubble(view().map(m_refusalPlace) + QPointF(12.0, 14.0),
                  QSizeF(fontMetrics().horizontalAdvance(m_refusal) + 16.0, 24.0));
    bubble.moveTo(std::min(bubble.left(), width() - bubble.width()),
                  std::min(bubble.top(), height() - bubble.height()));
    painter.setPen(theme::error);
    painter.setBrush(theme::error.darker(320));
    painter.drawRoundedRect(bubble, theme::cornerRadius, theme::cornerRadius);
    painter.setPen(theme::text);
    painter.drawText(bubble, Qt::AlignCenter, m_refusal);
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    const CanvasLayout& layout = boxes();
    const QPointF point = toCanvas(event->position());
    Drag drag{Drag::View, point, point};
    m_refusal.clear();
    if (event->button() == Qt::LeftButton) {
        if (const std::optional<PinRef> pin = m_zoom >= detailZoom ? layout.pinAt(point, pinReach) : std::nullopt)
            pressPin(*pin, event->modifiers(), drag);
        else
            pressBody(event->modifiers(), drag);
    }
    m_drag = std::move(drag);
    update();
}

void GraphCanvas::pressPin(const PinRef& pin, Qt::KeyboardModifiers keys, Drag& drag) {
    drag.kind = Drag::Wire;
    drag.end = {pin.node->id, pin.pin->name, pin.pin->isOutput};
    const auto wire = std::ranges::find(m_layout.wires, pin.pin, [](const Wire& each) { return each.to.pin; });
    if (wire == m_layout.wires.end())
        return;
    // Taking hold of a plugged input picks up its wire.
    drag.lifted = {pin.node->id, pin.pin->name};
    drag.end = {wire->from.node->id, wire->from.pin->name, true};
    if (keys & Qt::AltModifier) {
        drag.kind = Drag::View;
        m_editor.plug({}, std::nullopt, std::exchange(drag.lifted, std::nullopt));
    }
}

void GraphCanvas::pressBody(Qt::KeyboardModifiers keys, Drag& drag) {
    const bool isExtending = keys & (Qt::ShiftModifier | Qt::ControlModifier);
    drag.nodes = isExtending ? m_editor.selection() : NodeIds();
    if (const NodeBox* box = m_layout.nodeAt(drag.start)) {
        drag.kind = Drag::Nodes;
        if (!isExtending && m_editor.selection().contains(box->id))
            drag.nodes = m_editor.selection();
        else if (!drag.nodes.insert(box->id).second)
            drag.nodes.erase(box->id);
        m_editor.select(drag.nodes);
    } else if (drag.comment = m_layout.commentGripAt(drag.start); drag.comment) {
        drag.kind = Drag::CommentSize;
        m_editor.select({}, drag.comment);
    } else if (drag.comment = m_layout.commentTitleAt(drag.start); drag.comment) {
        drag.kind = Drag::Nodes;
        drag.nodes.clear();
        for (const NodeBox& inside : m_layout.nodes)
            if (m_layout.comments[*drag.comment].contains(inside.rect))
                drag.nodes.insert(inside.id);
        m_editor.select({}, drag.comment);
    } else {
        drag.kind = Drag::Box;
        m_editor.select(drag.nodes);
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    m_drag->now = toCanvas(event->position());
    const QPointF moved = m_drag->now - m_drag->start;
    m_drag->hasMoved |= moved.manhattanLength() * m_zoom >= 4.0;
    if (!m_drag->hasMoved)
        return;
    if (m_drag->kind == Drag::View) {
        m_origin += moved * m_zoom;
    } else if (m_drag->kind == Drag::Wire) {
        proposeLink(*m_drag);
    } else if (m_drag->kind == Drag::Box) {
        NodeIds boxed = m_drag->nodes;
        for (const NodeBox& box : m_layout.nodes)
            if (box.rect.intersects(QRectF(m_drag->start, m_drag->now).normalized()))
                boxed.insert(box.id);
        m_editor.select(boxed);
    } else {
        const QPointF snapped = QPointF((moved / gridStep).toPoint()) * gridStep;
        shiftDragged(snapped - std::exchange(m_drag->shift, snapped));
    }
    update();
}

void GraphCanvas::shiftDragged(QPointF shift) {
    if (m_drag->kind == Drag::CommentSize)
        return m_layout.comments[*m_drag->comment].adjust(0.0, 0.0, shift.x(), shift.y());
    for (NodeBox& box : m_layout.nodes)
        if (m_drag->nodes.contains(box.id))
            box.rect.translate(shift);
    if (m_drag->comment)
        m_layout.comments[*m_drag->comment].translate(shift);
}

std::optional<std::pair<Link, PinAddress>> GraphCanvas::proposeLink(const Drag& drag) {
    m_refusal.clear();
    m_refusalPlace = drag.now;
    const std::optional<PinRef> target = m_layout.pinAt(drag.now, 2.0 * pinReach);
    if (!target || (target->node->id == drag.end.node && target->pin->name == drag.end.pin))
        return std::nullopt;
    const LooseEnd other{target->node->id, target->pin->name, target->pin->isOutput};
    const LooseEnd& output = drag.end.isOutput ? drag.end : other;
    const LooseEnd& input = drag.end.isOutput ? other : drag.end;
    const std::pair<Link, PinAddress> link{{output.node, output.pin}, {input.node, input.pin}};
    const QString objection = other.isOutput == drag.end.isOutput
                                  ? tr("a wire runs from an output to an input")
                                  : objectionToNewLink(*m_laidOut, link.first, link.second);
    if (!objection.isEmpty())
        m_refusal = tr("Cannot link: %1").arg(objection);
    return link;
}

void GraphCanvas::dropWire(const Drag& drag) {
    const auto link = proposeLink(drag);
    if (link && m_refusal.isEmpty())
        m_editor.plug(link->first, link->second, drag.lifted);
    else if (!link && drag.lifted)
        m_editor.plug({}, std::nullopt, drag.lifted);
    else if (!link && !m_layout.nodeAt(drag.now))
        offerNodes(drag.now, drag.end);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    update();
    if (!drag)
        return;
    if (!drag->hasMoved) {
        if (event->button() == Qt::RightButton)
            Q_EMIT menuRequested(drag->start);
    } else if (drag->kind == Drag::Wire) {
        dropWire(*drag);
    } else if (drag->kind == Drag::Nodes) {
        m_laidOut.reset();
        m_editor.move(drag->nodes, drag->comment, toVec(drag->shift));
    } else if (drag->kind == Drag::CommentSize) {
        m_laidOut.reset();
        m_editor.change(tr("Resize Comment"), [&](Material& material, const ResolvedMaterial&) {
            glm::vec2& size = material.graph.comments.at(*drag->comment).size;
            size = glm::max(size + toVec(drag->shift), 60.0f);
        });
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = toCanvas(event->position());
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
    } else if (m_zoom < detailZoom && boxes().nodeAt(point)) {
        frame(); // The first click has selected it.
    } else if (const NodeBox* box = boxes().nodeAt(point)) {
        Q_EMIT nodeOpened(QString(box->id));
    } else if (const Wire* wire = m_layout.wireAt(point)) {
        const PinAddress into{wire->to.node->id, wire->to.pin->name};
        m_editor.change(tr("Add Reroute"), [&](Material& material, const ResolvedMaterial&) {
            insertReroute(material, into, toVec(point - QPointF(22.0, 9.0)));
        });
    } else if (const std::optional<int> comment = m_layout.commentTitleAt(point)) {
        Q_EMIT commentOpened(*comment);
    } else {
        offerNodes(point);
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    zoomBy(std::exp(0.0015 * event->angleDelta().y()), event->position());
}

void GraphCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Escape) {
        m_drag.reset();
        m_laidOut.reset();
        m_refusal.clear();
        update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25, rect().center());
    } else if (direction.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers() & Qt::ShiftModifier) {
        m_editor.move(m_editor.selection(), m_editor.selectedComment(), toVec(direction * gridStep));
    } else {
        selectNeighbour(direction);
    }
}

void GraphCanvas::selectNeighbour(QPointF direction) {
    const QPointF from =
        m_editor.selection().empty() ? toCanvas(rect().center()) : boxes().bounds(m_editor.selection()).center();
    const NodeBox* best = nullptr;
    qreal lowest = std::numeric_limits<qreal>::max();
    for (const NodeBox& box : boxes().nodes) {
        const QPointF offset = box.rect.center() - from;
        const qreal ahead = QPointF::dotProduct(offset, direction);
        if (const qreal cost = 3.0 * offset.manhattanLength() - 2.0 * ahead; ahead > 1.0 && cost < lowest) {
            lowest = cost;
            best = &box;
        }
    }
    if (!best)
        return;
    if (!QRectF(rect()).contains(view().mapRect(best->rect)))
        m_origin = QRectF(rect()).center() - best->rect.center() * m_zoom;
    m_editor.select({best->id});
}

} // namespace toon
