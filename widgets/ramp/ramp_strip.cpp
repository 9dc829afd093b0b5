#include "widgets/ramp/ramp_strip.h"

#include "core/base/diagnostic.h"
#include "core/material/ramps/ramp_edits.h"
#include "core/material/ramps/ramp_file.h"
#include "widgets/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace toon {
namespace {

constexpr qreal tearOffDistance = 40.0;

/// To the coarsest power of ten that is still finer than a pixel.
float snapped(float position, const StripGeometry& geometry) {
    const double step = std::pow(10.0, std::floor(std::log10((geometry.to - geometry.from) / geometry.bar().width())));
    return float(std::round(position / step) * step);
}

std::set<int> allStops(const Gradient& gradient) {
    std::set<int> indices;
    for (int i = 0; i < int(gradient.size()); ++i)
        indices.insert(i);
    return indices;
}

} // namespace

RampStrip::RampStrip(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Ramp stops"));
    setStatusTip(tr("Click to add a stop, drag to move it, drag it away to remove it. Shift-drag selects several. "
                    "Scroll to zoom."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RampStrip::setGradient(const Gradient& gradient) {
    if (gradient == m_gradient)
        return;
    m_gradient = gradient;
    select(selection());
}

void RampStrip::select(std::set<int> indices) {
    const int last = int(m_gradient.size()) - 1;
    const int fallback = indices.empty() ? 0 : std::min(*indices.begin(), last);
    std::erase_if(indices, [&](int index) { return index > last; });
    m_look.selection = indices.empty() ? std::set{fallback} : std::move(indices);
    update();
    Q_EMIT selectionChanged();
}

void RampStrip::setMarker(std::optional<float> position) {
    if (std::exchange(m_look.marker, position) != position)
        update();
}

void RampStrip::showCurves(bool areShown) {
    m_look.showsCurves = areShown;
    update();
}

void RampStrip::change(const QString& text, const std::function<std::set<int>(Gradient&)>& change, Gesture gesture) {
    Gradient gradient = m_gradient;
    std::set<int> selected = change(gradient);
    if (gradient.size() > Ramp::mostStops)
        return;
    if (gradient != m_gradient)
        Q_EMIT edited(gradient, text, gesture);
    select(std::move(selected));
}

void RampStrip::removeSelection() {
    change(tr("Remove Stop"), [this](Gradient& gradient) {
        removeStops(gradient, selection());
        return std::set{std::max(*selection().begin() - 1, 0)};
    });
}

void RampStrip::copy() const {
    Gradient stops;
    for (const int index : selection())
        stops.push_back(m_gradient[index]);
    QGuiApplication::clipboard()->setText(serializeRamp({{{{}, stops}}}));
}

void RampStrip::paste() {
    try {
        const Ramp pasted = readRamp(JsonReader::parse(QGuiApplication::clipboard()->text(), {}));
        change(tr("Paste Stops"), [&](Gradient& gradient) { return pasteStops(gradient, pasted.rows.front().warm); });
    } catch (const InputError&) {
        QStatusTipEvent remark(tr("There are no ramp stops on the clipboard."));
        QCoreApplication::sendEvent(this, &remark);
    }
}

bool RampStrip::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_look.hasFocus = event->type() == QEvent::FocusIn;
    const bool result = QWidget::event(event);
    if (event->type() == QEvent::MouseButtonPress || (event->type() == QEvent::KeyPress && event->isAccepted()) ||
        (event->type() == QEvent::MouseMove && m_drag))
        Q_EMIT stopsHandled();
    return result;
}

void RampStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintStrip(painter, places(), m_gradient, m_look);
    if (m_drag && m_drag->kind == Drag::Range && m_drag->hasMoved) {
        painter.setPen(theme::accent);
        painter.setBrush(QColor(255, 255, 255, 40));
        painter.drawRect(
            QRectF(QPointF(m_drag->start.x(), places().bar().top()), QPointF(m_drag->lastX, height() - 1.0)));
    }
}

std::optional<int> RampStrip::stopAt(QPointF point) const {
    std::optional<int> nearest;
    qreal best = point.y() >= places().bar().bottom() ? StripGeometry::handleWidth / 2.0 + 2.0 : 5.0;
    for (int i = 0; i < int(m_gradient.size()); ++i) {
        // Of stops in one place, the selected one is on top.
        const qreal distance =
            std::abs(places().xOf(m_gradient[i].position) - point.x()) - (selection().contains(i) ? 0.5 : 0.0);
        if (distance <= best) {
            best = distance;
            nearest = i;
        }
    }
    return nearest;
}

std::optional<int> RampStrip::midpointAt(QPointF point) const {
    for (int i = 0; i < int(m_gradient.size()); ++i)
        if (const std::optional<QPointF> handle = places().midpoint(m_gradient, i);
            handle && (*handle - point).manhattanLength() <= 8.0)
            return i;
    return std::nullopt;
}

void RampStrip::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const std::optional<int> stop = stopAt(point);
    const bool isExtending = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    Drag drag{Drag::Stops, point};
    if (event->button() == Qt::RightButton) {
        if (stop && !selection().contains(*stop))
            select({*stop});
        return;
    }
    if (event->button() == Qt::MiddleButton || point.y() < StripGeometry::rulerHeight) {
        drag.kind = Drag::View;
    } else if (const std::optional<int> segment = midpointAt(point)) {
        drag.kind = Drag::Midpoint;
        select({drag.index = *segment});
    } else if (isExtending) {
        drag.kind = Drag::Range;
    } else if (stop) {
        if (!selection().contains(drag.index = *stop))
            select({*stop});
    } else {
        change(
            tr("Add Stop"),
            [&](Gradient& gradient) {
                return std::set{insertStop(gradient, snapped(places().positionAt(point.x()), places()))};
            },
            drag.gesture);
        drag.index = *selection().begin();
    }
    drag.gradient = m_gradient;
    drag.selection = selection();
    drag.lastX = point.x();
    m_drag = std::move(drag);
}

void RampStrip::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!m_drag)
        return setCursor(point.y() < StripGeometry::rulerHeight ? Qt::OpenHandCursor
                         : stopAt(point) || midpointAt(point)   ? Qt::SizeHorCursor
                                                                : Qt::CrossCursor);
    if (!m_drag->hasMoved && (point - m_drag->start).manhattanLength() < 3.0)
        return;
    m_drag->hasMoved = true;
    const qreal lastX = std::exchange(m_drag->lastX, point.x());
    const float position = places().positionAt(point.x());
    if (m_drag->kind == Drag::View) {
        setView(m_from + places().positionAt(lastX) - position, m_to - m_from);
    } else if (m_drag->kind == Drag::Range) {
        const auto [low, high] = std::minmax({position, places().positionAt(m_drag->start.x())});
        std::set<int> inside;
        for (int i = 0; i < int(m_gradient.size()); ++i)
            if (m_gradient[i].position >= low && m_gradient[i].position <= high)
                inside.insert(i);
        select(inside.empty() ? m_drag->selection : inside);
    } else if (m_drag->kind == Drag::Midpoint) {
        change(
            tr("Move Midpoint"),
            [&](Gradient& gradient) {
                gradient = m_drag->gradient;
                RampStop& stop = gradient[m_drag->index];
                const float along = (position - stop.position) / (gradient[m_drag->index + 1].position - stop.position);
                stop.midpoint = std::clamp(std::round(100.0f * along) / 100.0f, 0.01f, 0.99f);
                return selection();
            },
            m_drag->gesture);
    } else {
        // Shift refines, by letting the start follow most of the way.
        if (event->modifiers() & Qt::ShiftModifier)
            m_drag->start.rx() += 0.9 * (point.x() - lastX);
        dragStops(*event);
    }
}

void RampStrip::dragStops(const QMouseEvent& event) {
    const QPointF point = event.position();
    const bool isTornOff = (point.y() < -tearOffDistance || point.y() > height() + tearOffDistance / 2.0) &&
                           m_drag->selection.size() < m_drag->gradient.size();
    setCursor(isTornOff ? Qt::ForbiddenCursor : Qt::SizeHorCursor);
    change(
        isTornOff ? tr("Remove Stop") : tr("Move Stop"),
        [&](Gradient& gradient) {
            gradient = m_drag->gradient;
            if (isTornOff) {
                removeStops(gradient, m_drag->selection);
                return std::set{std::max(*m_drag->selection.begin() - 1, 0)};
            }
            const float before = gradient[m_drag->index].position;
            const float shift = places().positionAt(point.x()) - places().positionAt(m_drag->start.x());
            return moveStops(gradient, m_drag->selection,
                             shift == 0.0f ? 0.0f : snapped(before + shift, places()) - before);
        },
        m_drag->gesture);
}

void RampStrip::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    const std::optional<int> stop = stopAt(event->position());
    if (drag && !drag->hasMoved && drag->kind == Drag::Stops) {
        select({drag->index});
    } else if (drag && !drag->hasMoved && drag->kind == Drag::Range && stop) {
        std::set<int> toggled = selection();
        if (!toggled.insert(*stop).second && toggled.size() > 1)
            toggled.erase(*stop);
        select(toggled);
    }
    update();
}

void RampStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->position().y() < StripGeometry::rulerHeight)
        setView(0.0f, 1.0f);
    else
        mousePressEvent(event);
}

void RampStrip::wheelEvent(QWheelEvent* event) {
    const float anchor = places().positionAt(event->position().x());
    const float span = std::clamp((m_to - m_from) * std::exp(-0.002f * float(event->angleDelta().y())), 0.01f, 1.0f);
    setView(anchor - (anchor - m_from) * span / (m_to - m_from) - span * float(event->angleDelta().x()) / 1200.0f,
            span);
}

void RampStrip::setView(float from, float span) {
    span = std::clamp(span, 0.01f, 1.0f);
    m_from = std::clamp(from, 0.0f, 1.0f - span);
    m_to = m_from + span;
    update();
}

void RampStrip::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int direction = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
    const int first = *selection().begin();
    if (m_drag) {
        if (const Drag drag = *m_drag; key == Qt::Key_Escape) {
            m_drag.reset();
            change(
                tr("Move Stop"),
                [&](Gradient& gradient) {
                    gradient = drag.gradient;
                    return drag.selection;
                },
                drag.gesture);
        }
    } else if (direction != 0 && event->modifiers() & Qt::ControlModifier) {
        select({std::clamp(first + direction, 0, int(m_gradient.size()) - 1)});
    } else if (direction != 0) {
        const float step = event->modifiers() & Qt::ShiftModifier ? 0.001f : 0.01f;
        change(tr("Nudge Stop"),
               [&](Gradient& gradient) { return moveStops(gradient, selection(), float(direction) * step); });
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeSelection();
    } else if (key == Qt::Key_Insert) {
        const float next = first + 1 < int(m_gradient.size()) ? m_gradient[first + 1].position : 1.0f;
        change(tr("Add Stop"), [&](Gradient& gradient) {
            return std::set{insertStop(gradient, 0.5f * (gradient[first].position + next))};
        });
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_Home) {
        const float span = key == Qt::Key_Home ? 1.0f : (m_to - m_from) * (key == Qt::Key_Minus ? 2.0f : 0.5f);
        setView(m_gradient[first].position - 0.5f * span, span);
    } else if (event->matches(QKeySequence::SelectAll)) {
        select(allStops(m_gradient));
    } else if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut)) {
        copy();
        if (event->matches(QKeySequence::Cut))
            removeSelection();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RampStrip::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(tr("Copy Stops"), QKeySequence::Copy, this, &RampStrip::copy);
    menu.addAction(tr("Paste Stops"), QKeySequence::Paste, this, &RampStrip::paste);
    menu.addAction(tr("Remove Stops"), QKeySequence::Delete, this, &RampStrip::removeSelection);
    menu.addAction(tr("Select All"), QKeySequence::SelectAll, this, [this] { select(allStops(m_gradient)); });
    menu.addSeparator();
    menu.addAction(tr("Show Whole Ramp"), Qt::Key_Home, this, [this] { setView(0.0f, 1.0f); });
    menu.exec(event->globalPos());
}

} // namespace toon
