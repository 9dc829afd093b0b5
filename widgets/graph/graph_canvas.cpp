#include "widgets/graph/graph_canvas.h"

#include "core/material/inspection.h"
#include "widgets/graph/add_node_popup.h"
#include "widgets/graph/canvas_painter.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace toon {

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
        takeDrag(); // What it was about may be gone.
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
    if (const std::optional<PinRef> pin = boxes().pinAt(point, 2.0 * CanvasLayout::pinReach))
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
                    m_drag ? m_drag->lifted() : std::nullopt,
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
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_drag)
        m_drag->paint(painter);
    if (!m_refusal.isEmpty())
        paintRefusal(painter);
}

void GraphCanvas::paintRefusal(QPainter& painter) const {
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
    m_refusal.clear();
    update();
    if (takeDrag()) // A second button calls it off.
        return;
    m_press = {toCanvas(event->position())};
    if (event->button() == Qt::LeftButton)
        startDrag(m_press->point, event->modifiers());
}

void GraphCanvas::startDrag(QPointF point, Qt::KeyboardModifiers keys) {
    const std::optional<PinRef> pin = boxes().pinAt(point, CanvasLayout::pinReach);
    if (pin && m_zoom >= detailZoom)
        m_drag = std::make_unique<CanvasDrag>(m_editor, m_layout, point, *pin);
    else
        m_drag = std::make_unique<CanvasDrag>(m_editor, m_layout, point,
                                              keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    if (keys & Qt::AltModifier && m_drag->lifted())
        m_editor.plug({}, std::nullopt, takeDrag()->lifted());
}

std::unique_ptr<CanvasDrag> GraphCanvas::takeDrag() {
    m_press.reset();
    if (m_drag)
        m_laidOut.reset();
    return std::move(m_drag);
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press)
        return;
    const QPointF point = toCanvas(event->position());
    const QPointF pixels = (point - m_press->point) * m_zoom;
    m_press->hasMoved |= pixels.manhattanLength() >= 4.0;
    if (!m_press->hasMoved)
        return;
    if (m_drag) {
        m_drag->moveTo(point);
        m_refusal = m_drag->refusal();
        m_refusalPlace = point;
    } else {
        m_origin += pixels;
    }
    update();
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Press> press = m_press;
    const std::unique_ptr<CanvasDrag> drag = takeDrag();
    update();
    if (!press)
        return;
    if (!press->hasMoved && event->button() == Qt::RightButton)
        Q_EMIT menuRequested(press->point);
    else if (const std::optional<LooseEnd> end = press->hasMoved && drag ? drag->finish() : std::nullopt)
        offerNodes(toCanvas(event->position()), end);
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
        takeDrag();
        m_refusal.clear();
        update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25, rect().center());
    } else if (direction.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers() & Qt::ShiftModifier) {
        m_editor.move(m_editor.selection(), m_editor.selectedComment(), toVec(direction * CanvasDrag::gridStep));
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
