#include "widgets/graph/canvas_painter.h"

#include "widgets/theme/theme.h"

#include <QObject>
#include <QPainter>

namespace toon {
namespace {

constexpr qreal cornerRadius = 7.0;
constexpr qreal longWire = 400.0;

class CanvasPainter {
public:
    CanvasPainter(QPainter& painter, const CanvasLook& look)
        : m_painter(painter), m_look(look), m_zoom(painter.transform().m11()), m_isDetailed(m_zoom >= detailZoom),
          m_font(painter.font()), m_bold(m_font) {
        m_font.setHintingPreference(QFont::PreferNoHinting);
        m_bold.setHintingPreference(QFont::PreferNoHinting);
        m_bold.setWeight(QFont::DemiBold);
    }

    void grid(const QRectF& visible) {
        qreal spacing = 100.0;
        while (spacing * m_zoom < 40.0)
            spacing *= 4.0;
        m_painter.setPen(QPen(theme::panel, 0.0));
        for (auto i = int(std::ceil(visible.left() / spacing)); i * spacing < visible.right(); ++i)
            m_painter.drawLine(QLineF(i * spacing, visible.top(), i * spacing, visible.bottom()));
        for (auto i = int(std::ceil(visible.top() / spacing)); i * spacing < visible.bottom(); ++i)
            m_painter.drawLine(QLineF(visible.left(), i * spacing, visible.right(), i * spacing));
    }

    void comment(const QRectF& frame, const QString& text, bool isSelected) {
        const QRectF title(frame.topLeft(), QSizeF(frame.width(), CanvasLayout::commentTitleHeight));
        m_painter.setPen(QPen(isSelected ? theme::accent : theme::border, 1.0 / m_zoom));
        m_painter.setBrush(QColor(255, 255, 255, 10));
        m_painter.drawRoundedRect(frame, cornerRadius, cornerRadius);
        m_painter.drawLine(title.bottomLeft(), title.bottomRight());
        for (const qreal reach : {10.0, 16.0})
            m_painter.drawLine(frame.bottomRight() - QPointF(reach, 4.0), frame.bottomRight() - QPointF(4.0, reach));
        if (m_isDetailed)
            write(title.adjusted(10.0, 0.0, -10.0, 0.0), Qt::AlignLeft, text, theme::dimText, m_bold);
        else // Above the frame, where there is room to be legible.
            writeLarge(frame.adjusted(0.0, -frame.height(), 0.0, -frame.height() - 8.0), Qt::AlignBottom, text,
                       theme::dimText);
    }

    void wire(const Wire& wire, const QRectF& visible) {
        const QPainterPath path = wirePath(wire.from.center(), wire.to.center());
        if (m_look.liftedWire == PinAddress{wire.to.node->id, wire.to.pin->name} ||
            !path.controlPointRect().adjusted(0.0, -2.0, 0.0, 2.0).intersects(visible))
            return;
        const bool isSelected =
            m_look.selection.contains(wire.from.node->id) || m_look.selection.contains(wire.to.node->id);
        QColor color = isSelected ? wire.from.pin->color : wire.from.pin->color.darker(140);
        // Wires that pass behind other nodes recede, so that the chain from one node to the next stands out.
        if (!isSelected && wire.to.center().x() - wire.from.center().x() > longWire)
            color.setAlpha(120);
        // A hairline is many times quicker to draw, which tells when hundreds are in view.
        m_painter.strokePath(path, QPen(color, m_isDetailed ? 2.0 : 0.0));
    }

    void node(const NodeBox& box) {
        const bool isSelected = m_look.selection.contains(box.id);
        const QString error = m_look.errors.value(box.id);
        const QColor edge = isSelected ? theme::accent : error.isEmpty() ? theme::border : theme::error;
        const QRectF header(box.rect.topLeft(),
                            QSizeF(box.rect.width(), box.kind == NodeBox::Reroute ? 0.0 : CanvasLayout::headerHeight));
        const QColor tint = box.kind == NodeBox::Off ? theme::panel : box.tint;
        if (!m_isDetailed)
            return plainNode(box, tint, edge);

        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme::card);
        m_painter.drawRoundedRect(box.rect, cornerRadius, cornerRadius);
        if (!header.isEmpty()) {
            m_painter.setBrush(tint);
            m_painter.drawRoundedRect(header, cornerRadius, cornerRadius);
            m_painter.fillRect(header.adjusted(0.0, cornerRadius, 0.0, 0.0), tint);
            m_painter.drawImage(box.thumbnailRect(), m_look.thumbnail(box.id));
            write(header.adjusted(45.0, 0.0, -6.0, 0.0), Qt::AlignLeft, box.title,
                  box.kind == NodeBox::Off ? theme::dimText : theme::text, m_bold);
        }
        m_painter.setPen(QPen(edge, isSelected || !error.isEmpty() ? 2.0 : 1.0));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box.rect, cornerRadius, cornerRadius);
        for (const PinSpot& spot : box.pins)
            pin(box, spot);
        if (!error.isEmpty())
            errorNote(box.rect, error);
    }

private:
    void write(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& color, const QFont& font) {
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(box, side | Qt::AlignVCenter | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, int(box.width())));
    }

    /// For the overview.
    void writeLarge(const QRectF& box, Qt::Alignment side, const QString& text, const QColor& color) {
        if (m_zoom < 0.2)
            return;
        QFont large = m_bold;
        large.setPixelSize(30);
        m_painter.setFont(large);
        m_painter.setPen(color);
        m_painter.drawText(box, side | Qt::TextWordWrap, text);
    }

    void plainNode(const NodeBox& box, const QColor& tint, const QColor& edge) {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(box.rect, tint);
        m_painter.setPen(QPen(edge, 0.0));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(box.rect);
        if (box.kind != NodeBox::Reroute)
            writeLarge(box.rect, Qt::AlignCenter, box.title, theme::text);
    }

    void pin(const NodeBox& box, const PinSpot& spot) {
        const QPointF center = PinRef{&box, &spot}.center();
        const bool isPreviewed = spot.isOutput && m_look.previewed == Link{box.id, spot.name};
        m_painter.setPen(QPen(spot.color, 1.6));
        m_painter.setBrush(spot.isLinked ? spot.color : theme::field);
        m_painter.drawEllipse(center, 4.5, 4.5);
        if (box.kind == NodeBox::Reroute)
            return;
        const QRectF row(box.rect.left() + 12.0, center.y() - 10.0, box.rect.width() - 24.0, 20.0);
        const auto widthOf = [this](const QString& text) { return QFontMetrics(m_font).horizontalAdvance(text) + 4.0; };
        const qreal room = std::max(row.width() - widthOf(spot.label), 36.0);
        const qreal valueWidth = spot.valueColor            ? 30.0
                                 : spot.valueText.isEmpty() ? 0.0
                                                            : std::min(widthOf(spot.valueText), room);
        write(row.adjusted(0.0, 0.0, -valueWidth, 0.0), spot.isOutput ? Qt::AlignRight : Qt::AlignLeft,
              isPreviewed ? QObject::tr("%1 (previewing)").arg(spot.label) : spot.label,
              spot.isParameter || isPreviewed ? theme::accent : theme::text, m_font);
        if (spot.valueColor)
            m_painter.fillRect(QRectF(row.right() - 26.0, center.y() - 6.0, 26.0, 12.0),
                               theme::toQColor(*spot.valueColor));
        else if (valueWidth > 0.0)
            write(row.adjusted(row.width() - valueWidth, 0.0, 0.0, 0.0), Qt::AlignRight, spot.valueText, theme::dimText,
                  m_font);
    }

    void errorNote(const QRectF& node, const QString& error) {
        m_painter.setFont(m_font);
        const QRectF room(node.left() + 6.0, node.bottom() + 10.0, node.width() - 12.0, 92.0);
        const QRectF words = m_painter.boundingRect(room, Qt::TextWordWrap, error) & room;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme::error.darker(320));
        m_painter.drawRoundedRect(words.adjusted(-6.0, -4.0, 6.0, 4.0), 4.0, 4.0);
        m_painter.setPen(theme::text);
        m_painter.drawText(room, Qt::TextWordWrap, error);
    }

    QPainter& m_painter;
    const CanvasLook& m_look;
    qreal m_zoom;
    bool m_isDetailed;
    QFont m_font;
    QFont m_bold;
};

} // namespace

void paintCanvas(QPainter& painter, const CanvasLayout& layout, const CanvasLook& look, const QRectF& visible) {
    CanvasPainter canvas(painter, look);
    canvas.grid(visible);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (int i = 0; i < int(layout.comments.size()); ++i)
        canvas.comment(layout.comments[i], layout.commentTexts[i], look.selectedComment == i);
    for (const Wire& wire : layout.wires)
        canvas.wire(wire, visible);
    for (const NodeBox& box : layout.nodes)
        if (box.rect.adjusted(-8.0, -2.0, 8.0, 110.0).intersects(visible))
            canvas.node(box);
}

} // namespace toon
