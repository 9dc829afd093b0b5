#include "widgets/controls/number_field.h"

#include "widgets/controls/value_edit.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace toon {
namespace {

QString formatted(float value) {
    return QString::number(value, 'g', 5);
}

} // namespace

NumberField::NumberField(Range sliderRange, Range limits, QWidget* parent)
    : QWidget(parent), m_sliderRange(sliderRange), m_limits(limits),
      m_step(std::pow(10.0f, std::floor(std::log10((sliderRange.maximum - sliderRange.minimum) / 50.0f)))) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void NumberField::setCaption(const QString& caption) {
    m_caption = caption;
    setAccessibleName(caption);
    update();
}

void NumberField::setValue(float value) {
    if (std::exchange(m_value, value) != value)
        update();
}

QSize NumberField::sizeHint() const {
    return {64 + fontMetrics().horizontalAdvance(m_caption), theme::fieldHeight};
}

QSize NumberField::minimumSizeHint() const {
    return {36, theme::fieldHeight};
}

void NumberField::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath shape;
    shape.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    painter.fillPath(shape, theme::field);

    const auto xOf = [&](float value) {
        return width() * std::clamp((value - m_sliderRange.minimum) / (m_sliderRange.maximum - m_sliderRange.minimum),
                                    0.0f, 1.0f);
    };
    painter.setClipRect(QRectF(QPointF(xOf(0.0f), 0), QPointF(xOf(m_value), height())).normalized());
    painter.fillPath(shape, !isEnabled() ? theme::card : m_drag ? theme::selection : theme::raised);
    painter.setClipping(false);
    if (hasFocus() || (underMouse() && isEnabled()))
        painter.strokePath(shape, hasFocus() ? theme::accent : theme::border);

    const QRect inner = rect().adjusted(7, 0, -7, 0);
    painter.setPen(isEnabled() ? theme::dimText : theme::faintText);
    painter.drawText(inner, Qt::AlignVCenter, m_caption);
    painter.setPen(isEnabled() ? theme::text : theme::faintText);
    painter.drawText(inner, Qt::AlignVCenter | (m_caption.isEmpty() ? Qt::AlignLeft : Qt::AlignRight),
                     formatted(m_value));
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    // A typed value beyond the slider's range must not jump back at the first touch.
    if (event->button() == Qt::LeftButton)
        m_drag = {newGesture(),
                  event->position().x(),
                  m_value,
                  {std::min(m_sliderRange.minimum, m_value), std::max(m_sliderRange.maximum, m_value)}};
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr qreal slack = 3.0;
    const qreal shift = m_drag ? event->position().x() - m_drag->lastX : 0.0;
    if (!m_drag || (!m_drag->hasMoved && std::abs(shift) < slack))
        return;
    const bool isFine = event->modifiers().testFlag(Qt::ShiftModifier);
    m_drag->hasMoved = true;
    m_drag->lastX = event->position().x();
    m_drag->unrounded += float(shift / std::max(width(), 120)) * (m_sliderRange.maximum - m_sliderRange.minimum) *
                         (isFine ? 0.1f : 1.0f);
    propose(std::clamp(rounded(m_drag->unrounded, isFine), m_drag->range.minimum, m_drag->range.maximum),
            m_drag->gesture);
}

void NumberField::mouseReleaseEvent(QMouseEvent*) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && !drag->hasMoved)
        startTyping({});
    update();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int direction = key == Qt::Key_Right || key == Qt::Key_Up    ? 1
                          : key == Qt::Key_Left || key == Qt::Key_Down ? -1
                                                                       : 0;
    const bool isFine = event->modifiers().testFlag(Qt::ShiftModifier) && m_step < 1.0f;
    if (direction != 0)
        propose(rounded(m_value + float(direction) * m_step * (isFine ? 0.1f : 1.0f), true), Gesture::None);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2)
        startTyping({});
    else if (!event->text().isEmpty() && QStringView(u"0123456789-.,").contains(event->text()))
        startTyping(event->text());
    else
        QWidget::keyPressEvent(event);
}

bool NumberField::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishTyping(key != Qt::Key_Escape);
        return true;
    }
    // A field that has been taken off the screen, as by a reload, may no longer have anything to set.
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        finishTyping(isVisible());
    return false;
}

float NumberField::rounded(float value, bool isFine) const {
    const double perUnit = std::round(1e6 / m_step) / 1e6 * (isFine && m_step < 1.0f ? 10.0 : 1.0);
    return float(std::round(value * perUnit) / perUnit) + 0.0f; // Adding zero turns -0 into 0.
}

void NumberField::propose(float value, Gesture gesture) {
    value = std::clamp(value, m_limits.minimum, m_limits.maximum);
    if (value == m_value)
        return;
    setValue(value);
    Q_EMIT edited(value, gesture);
}

void NumberField::startTyping(const QString& text) {
    if (!m_editor) {
        m_editor = new ValueEdit(this);
        m_editor->installEventFilter(this);
        setTabOrder(this, m_editor);
    }
    m_editor->setGeometry(rect());
    m_editor->setText(text.isEmpty() ? formatted(m_value) : text);
    m_editor->show();
    m_editor->setFocus();
    if (text.isEmpty())
        m_editor->selectAll();
}

void NumberField::finishTyping(bool isAccepted) {
    if (m_editor->isHidden())
        return;
    bool isNumber = false;
    const float typed = m_editor->text().replace(',', '.').toFloat(&isNumber);
    const bool isChanged = m_editor->text() != formatted(m_value);
    const bool hadFocus = m_editor->hasFocus();
    m_editor->hide();
    if (hadFocus)
        setFocus();
    if (isAccepted && isNumber && isChanged && std::isfinite(typed))
        propose(typed, Gesture::None);
}

} // namespace toon
