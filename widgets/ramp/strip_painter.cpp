#include "widgets/ramp/strip_painter.h"

#include "widgets/controls/swatch.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace toon {
namespace {

void paintRuler(QPainter& painter, const StripGeometry& geometry) {
    constexpr qreal leastSpacing = 56.0;
    const double least = leastSpacing * (geometry.to - geometry.from) / geometry.bar().width();
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    const double step = decade * (least <= 2.5 * decade ? 2.5 : least <= 5.0 * decade ? 5.0 : 10.0);
    QFont font = painter.font();
    font.setPixelSize(10);
    painter.setFont(font);
    for (auto tick = int(std::ceil(geometry.from / step - 1e-4)); tick * step <= geometry.to + 1e-6; ++tick) {
        const double position = tick * step;
        const qreal x = geometry.xOf(float(position));
        const bool isMiddle = std::abs(position - 0.5) < 1e-6;
        painter.setPen(isMiddle ? theme::text : theme::faintText);
        painter.drawLine(QPointF(x, StripGeometry::rulerHeight - 3.0), QPointF(x, StripGeometry::rulerHeight));
        painter.setPen(isMiddle ? theme::text : theme::dimText);
        painter.drawText(QRectF(x - 40.0, 0.0, 80.0, StripGeometry::rulerHeight - 3.0), Qt::AlignCenter,
                         QString::number(position, 'g', 6));
    }
}

void paintCurves(QPainter& painter, const StripGeometry& geometry, const Gradient& gradient) {
    const QRectF box = geometry.bar().adjusted(0.0, 3.0, 0.0, -3.0);
    std::vector<glm::vec4> colors;
    float top = 1.0f;
    for (int x = 0; x <= int(box.width()); ++x) {
        const glm::vec4 color = colors.emplace_back(sampleGradient(gradient, geometry.positionAt(box.left() + x)));
        top = std::max({top, color.r, color.g, color.b});
    }
    const std::array inks{QColor(255, 90, 90), QColor(90, 235, 110), QColor(110, 160, 255), QColor(Qt::white)};
    const bool hasAlpha = std::ranges::any_of(gradient, [](const RampStop& stop) { return stop.alpha < 1.0f; });
    for (int channel = 0; channel < (hasAlpha ? 4 : 3); ++channel) {
        QPolygonF line;
        for (size_t x = 0; x < colors.size(); ++x)
            line << QPointF(box.left() + qreal(x), box.bottom() - box.height() * colors[x][channel] / top);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3.0), QPen(inks[channel], 1.3)}) {
            painter.setPen(pen);
            painter.drawPolyline(line);
        }
    }
}

void paintHandle(QPainter& painter, const QRectF& box, const RampStop& stop, const QColor& edge) {
    const qreal shoulder = box.top() + 6.0;
    QPainterPath shape;
    shape.addPolygon({{{box.center().x(), box.top() - 1.0},
                       {box.right(), shoulder},
                       box.bottomRight(),
                       box.bottomLeft(),
                       {box.left(), shoulder}}});
    shape.closeSubpath();
    painter.fillPath(shape, theme::checkerboard());
    painter.fillPath(shape, theme::toQColor(stop.color, stop.alpha));
    painter.strokePath(shape, QPen(theme::window, 4.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(shape, QPen(edge, 2.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

void paintStrip(QPainter& painter, const StripGeometry& geometry, const Gradient& gradient, const StripLook& look) {
    const QRectF bar = geometry.bar();
    if (bar.isEmpty())
        return;
    painter.fillRect(bar, theme::checkerboard());
    painter.drawImage(bar, gradientImage(gradient, int(bar.width() * painter.device()->devicePixelRatioF()),
                                         geometry.from, geometry.to));
    paintRuler(painter, geometry);
    painter.setRenderHint(QPainter::Antialiasing);
    if (look.showsCurves)
        paintCurves(painter, geometry, gradient);
    if (look.marker)
        paintMarker(painter, geometry.xOf(*look.marker), bar);

    painter.setPen(QPen(theme::window, 1.0));
    painter.setBrush(theme::dimText);
    for (int i = 0; i < int(gradient.size()); ++i)
        if (const std::optional<QPointF> point = geometry.midpoint(gradient, i))
            painter.drawPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}}).translated(*point));
    for (int i = 0; i < int(gradient.size()); ++i)
        if (!look.selection.contains(i))
            paintHandle(painter, geometry.handle(gradient[i]), gradient[i], theme::border);
    for (const int i : look.selection)
        paintHandle(painter, geometry.handle(gradient[i]).adjusted(-1.5, 0.0, 1.5, 1.0), gradient[i],
                    look.hasFocus ? QColor(Qt::white) : theme::dimText);
}

void paintMarker(QPainter& painter, qreal x, const QRectF& over) {
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawLine(QPointF(x, over.top()), QPointF(x, over.bottom()));
    }
}

} // namespace toon
