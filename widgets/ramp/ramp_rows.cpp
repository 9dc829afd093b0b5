#include "widgets/ramp/ramp_rows.h"

#include "widgets/controls/swatch.h"
#include "widgets/controls/value_edit.h"
#include "widgets/ramp/strip_painter.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <glm/common.hpp>

namespace toon {
namespace {

constexpr int headerHeight = 15;
constexpr int rowHeight = 21;
constexpr int nameWidth = 84;
constexpr int margin = int(StripGeometry::margin);

/// In linear light, as the shader mixes them.
QImage mixedImage(const RampRow& row, float warmth, int width) {
    QImage image(width, 1, QImage::Format_ARGB32);
    for (int x = 0; x < width; ++x) {
        const float position = (float(x) + 0.5f) / float(width);
        const glm::vec4 warm = sampleGradient(row.warm, position);
        const glm::vec4 cool = row.cool ? sampleGradient(*row.cool, position) : warm;
        image.setPixelColor(
            x, 0,
            theme::toQColor(Color::fromLinear(glm::mix(Color{cool}.linear(), Color{warm}.linear(), warmth)),
                            glm::mix(cool.a, warm.a, warmth)));
    }
    return image;
}

} // namespace

RampRows::RampRows(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Ramp rows"));
    setStatusTip(tr("Click a row's warm or cool variant to edit it. Double-click its name to rename it."));
}

void RampRows::setRamp(const Ramp& ramp, Lane current, float warmth) {
    m_ramp = ramp;
    m_current = current;
    m_warmth = warmth;
    setFixedHeight(headerHeight + rowHeight * int(ramp.rows.size()));
    update();
}

void RampRows::setMarker(std::optional<RampReading> marker) {
    if (std::exchange(m_marker, marker) || marker)
        update();
}

QRect RampRows::cell(int row, Column column) const {
    const int top = headerHeight + row * rowHeight;
    const int laneWidth = std::max((width() - nameWidth - 2 * margin + 6) / 3, 8);
    return column == Name
               ? QRect(margin, top + 2, nameWidth - 4, rowHeight - 4)
               : QRect(margin + nameWidth + (column - Warm) * laneWidth, top + 2, laneWidth - 6, rowHeight - 4);
}

void RampRows::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (int row = 0; row < int(m_ramp.rows.size()); ++row)
        if (event->rect().intersects({0, headerHeight + row * rowHeight, width(), rowHeight}))
            paintRow(painter, row);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(theme::dimText);
    for (const auto& [column, title] : {std::pair(Name, tr("Row")), std::pair(Warm, tr("Warm")),
                                        std::pair(Cool, tr("Cool")), std::pair(Mixed, tr("At this time of day"))})
        painter.drawText(QRect(cell(0, column).left(), 0, cell(0, column).width(), headerHeight), Qt::AlignVCenter,
                         title);
}

void RampRows::paintRow(QPainter& painter, int index) const {
    const RampRow& row = m_ramp.rows[index];
    const auto fill = [&](Column column, const QImage& image) {
        painter.fillRect(cell(index, column), theme::checkerboard());
        painter.drawImage(cell(index, column), image);
    };
    const int laneWidth = cell(index, Warm).width();
    painter.setPen(index == m_current.row ? theme::text : theme::dimText);
    painter.drawText(cell(index, Name), Qt::AlignVCenter,
                     fontMetrics().elidedText(QString::number(index) + "  " + row.name, Qt::ElideRight, nameWidth - 4));
    fill(Warm, gradientImage(row.warm, laneWidth));
    fill(Mixed, mixedImage(row, m_warmth, laneWidth));
    if (row.cool) {
        fill(Cool, gradientImage(*row.cool, laneWidth));
    } else {
        painter.fillRect(cell(index, Cool), theme::field);
        painter.setPen(theme::faintText);
        painter.drawText(cell(index, Cool), Qt::AlignCenter, tr("+ Add cool"));
    }
    if (index == m_current.row) {
        painter.setPen(
            QPen(hasFocus() ? theme::text : theme::accent, 2.0, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(laneRect(m_current).adjusted(-1, -1, 1, 1));
    }
    if (m_marker && m_marker->row == index)
        paintMarker(painter, cell(index, Mixed).left() + std::clamp(m_marker->position, 0.0f, 1.0f) * float(laneWidth),
                    cell(index, Mixed));
}

void RampRows::mousePressEvent(QMouseEvent* event) {
    const int row = (event->pos().y() - headerHeight) / rowHeight;
    if (event->pos().y() >= headerHeight && row < int(m_ramp.rows.size()))
        Q_EMIT chosen({row, cell(row, Cool).contains(event->pos())});
}

void RampRows::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cell(m_current.row, Name).contains(event->pos()))
        startRenaming();
}

void RampRows::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int row =
        std::clamp(m_current.row + (key == Qt::Key_Down) - (key == Qt::Key_Up), 0, int(m_ramp.rows.size()) - 1);
    if (key == Qt::Key_F2 || key == Qt::Key_Return)
        startRenaming();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        Q_EMIT chosen({row, m_current.isCool && m_ramp.rows[row].cool});
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        Q_EMIT chosen({row, key == Qt::Key_Right});
    else
        QWidget::keyPressEvent(event);
}

void RampRows::startRenaming() {
    auto* editor = new ValueEdit(m_ramp.rows[m_current.row].name, this);
    editor->setGeometry(cell(m_current.row, Name).adjusted(0, -2, 60, 2));
    editor->selectAll();
    editor->setModified(true); // Or leaving the name as it is would not finish editing.
    editor->show();
    editor->setFocus();
    connect(editor, &QLineEdit::editingFinished, this, [this, editor, row = m_current.row] {
        editor->disconnect(this); // Hiding it finishes editing again.
        editor->hide();
        editor->deleteLater();
        Q_EMIT renamed(row, editor->text().trimmed());
    });
}

} // namespace toon
