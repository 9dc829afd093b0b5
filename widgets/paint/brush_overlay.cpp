#include "widgets/paint/brush_overlay.h"

#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace toon {

BrushOverlay::BrushOverlay(PaintStudio& studio, QWidget& canvas) : QWidget(&canvas), m_studio(studio) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(canvas.size());
    canvas.setProperty(PaintedMap::canvasProperty, true);
    canvas.setMouseTracking(true);
    canvas.installEventFilter(this);
    connect(&studio, &PaintStudio::changed, this, [this] { showOutlineAt(m_pointer); });
}

bool BrushOverlay::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
        resize(parentWidget()->size());
        return false;
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease: {
        // Qt follows a pen event that nobody takes with a mouse event.
        const auto& pen = *static_cast<QTabletEvent*>(event);
        const bool isDown = pen.buttons() & Qt::LeftButton;
        m_pressure = isDown ? float(pen.pressure()) : 1.0f;
        m_isPenReversed = isDown && pen.pointerType() == QPointingDevice::PointerType::Eraser;
        return false;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        return m_lastDab || press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        showOutlineAt(m_lastDab || !mouse.buttons() ? std::optional(mouse.position()) : std::nullopt);
        sweepTo(dabAt(mouse.position()));
        return m_lastDab.has_value();
    }
    case QEvent::MouseButtonRelease:
        if (!m_lastDab || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
            return m_lastDab.has_value();
        m_lastDab.reset();
        m_studio.endStroke();
        return true;
    case QEvent::Wheel:
        return m_lastDab.has_value();
    case QEvent::Leave:
        showOutlineAt(std::nullopt);
        return false;
    case QEvent::ShortcutOverride:
        // An undo or a save must not cut a stroke in two.
        if (m_lastDab)
            event->accept();
        return m_lastDab.has_value();
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

Dab BrushOverlay::dabAt(QPointF point) const {
    const PaintSettings& settings = m_studio.settings();
    return {glm::vec2(point.x(), point.y()),
            std::max(0.5f, 0.5f * settings.size * (settings.usesPressure ? m_pressure : 1.0f))};
}

bool BrushOverlay::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton ||
        event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier))
        return false;
    m_studio.map().waitForPixels();
    const Dab dab = dabAt(event.position());
    if (!m_studio.canPaint() || !aim({dab.center, 0.5f * m_studio.settings().size}))
        return false;
    m_studio.beginStroke(m_isPenReversed, mirrorsInMap());
    m_lastDab = dab;
    sweepTo(dab);
    return true;
}

void BrushOverlay::sweepTo(const Dab& dab) {
    if (!m_lastDab)
        return;
    const bool isSolid = m_studio.isFace() || m_studio.settings().layer == PaintLayer::MaterialId;
    const Sweep sweep{*m_lastDab, dab, isSolid ? 1.0f : m_studio.settings().hardness};
    m_lastDab = dab;
    m_studio.extendStroke([&](Stroke& stroke) { cover(stroke, sweep); });
}

bool BrushOverlay::pressKey(const QKeyEvent& event) {
    constexpr float growth = 1.2f;
    if (m_lastDab && event.key() == Qt::Key_Escape)
        m_studio.cancelStroke();
    if (m_lastDab || !m_studio.canPaint())
        return m_lastDab.has_value();
    PaintSettings next = m_studio.settings();
    switch (event.key()) {
    case Qt::Key_BracketLeft:
        next.size = std::max(std::floor(next.size / growth), 1.0f);
        break;
    case Qt::Key_BracketRight:
        next.size = std::min(std::ceil(next.size * growth), PaintSettings::largestSize);
        break;
    case Qt::Key_Comma:
        next.angle = next.angleOf(std::max(next.mask() - 1, 0));
        break;
    case Qt::Key_Period:
        next.angle = next.angleOf(std::min(next.mask() + 1, next.maskCount - 1));
        break;
    case Qt::Key_B:
        next.tool = PaintSettings::Brush;
        break;
    case Qt::Key_X:
        next.tool = next.tool == PaintSettings::Brush ? PaintSettings::Shade : PaintSettings::Brush;
        break;
    case Qt::Key_E:
        next.tool = PaintSettings::Eraser;
        break;
    default:
        return false;
    }
    m_studio.changeSettings([&](PaintSettings& settings) { settings = next; });
    return true;
}

void BrushOverlay::showOutlineAt(std::optional<QPointF> point) {
    m_pointer = point;
    const int reach = int(0.5f * m_studio.settings().size) + 3;
    const QRect area = point && m_studio.canPaint()
                           ? QRect(point->toPoint(), QSize(1, 1)).adjusted(-reach, -reach, reach, reach)
                           : QRect();
    if (area.isEmpty() != m_outlineArea.isEmpty())
        parentWidget()->setCursor(area.isEmpty() ? Qt::ArrowCursor : Qt::CrossCursor);
    update(std::exchange(m_outlineArea, area) | area);
}

void BrushOverlay::paintEvent(QPaintEvent*) {
    if (m_outlineArea.isEmpty() || !m_pointer)
        return;
    const PaintSettings& settings = m_studio.settings();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen :
         {QPen(QColor(0, 0, 0, 140), 3.0),
          QPen(theme::text, 1.2, settings.tool == PaintSettings::Eraser ? Qt::DashLine : Qt::SolidLine)}) {
        painter.setPen(pen);
        painter.drawEllipse(*m_pointer, 0.5 * settings.size, 0.5 * settings.size);
    }
}

} // namespace toon
