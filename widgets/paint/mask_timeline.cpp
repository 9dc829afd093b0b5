#include "widgets/paint/mask_timeline.h"

#include "widgets/paint/map_pictures.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace toon {
namespace {

constexpr qreal trackHeight = 10.0;
constexpr qreal pictureHeight = 34.0;
constexpr qreal labelHeight = 15.0;

} // namespace

MaskTimeline::MaskTimeline(PaintStudio& studio, QWidget* parent)
    : QWidget(parent), m_studio(studio), m_play(new QAction(theme::icon("play"), tr("Sweep the Light"), this)) {
    setAccessibleName(tr("Light angle"));
    setToolTip(tr("One mask for each angle of the light, from ahead to behind"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(int(trackHeight + pictureHeight + labelHeight));
    m_play->setCheckable(true);
    m_ticks.setInterval(33);
    connect(m_play, &QAction::toggled, this, &MaskTimeline::setPlaying);
    connect(&m_ticks, &QTimer::timeout, this, &MaskTimeline::advance);
    connect(&studio, &PaintStudio::strokeBegun, this, [this] { m_play->setChecked(false); });
    connect(&studio, &PaintStudio::changed, this, qOverload<>(&QWidget::update));
    connect(&studio.map(), &PaintedMap::changed, this, qOverload<>(&QWidget::update));
}

QRectF MaskTimeline::cell(int mask) const {
    const qreal pitch = qreal(width()) / m_studio.settings().maskCount;
    return {mask * pitch, trackHeight, pitch, pictureHeight};
}

void MaskTimeline::setPlaying(bool isPlaying) {
    m_play->setIcon(theme::icon(isPlaying ? "pause" : "play"));
    m_sinceTick.start();
    if (isPlaying)
        return m_ticks.start();
    m_ticks.stop();
    choose(m_studio.settings().mask());
}

void MaskTimeline::advance() {
    constexpr float degreesPerMillisecond = 0.05f;
    setAngle(std::remainder(m_studio.settings().angle + degreesPerMillisecond * float(m_sinceTick.restart()), 360.0f));
}

void MaskTimeline::setAngle(float degrees) {
    m_studio.changeSettings([degrees](PaintSettings& settings) { settings.angle = degrees; });
}

void MaskTimeline::choose(int mask) {
    m_play->setChecked(false);
    setAngle(m_studio.settings().angleOf(std::clamp(mask, 0, m_studio.settings().maskCount - 1)));
}

void MaskTimeline::paintEvent(QPaintEvent*) {
    constexpr qreal labelWidth = 30.0;
    const PaintSettings& settings = m_studio.settings();
    const QImage& map = m_studio.map().pixels();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    const int masksPerLabel = int(std::ceil(labelWidth / cell(0).width()));
    for (int mask = 0; mask < settings.maskCount; ++mask) {
        const qreal gap = std::min(1.5, 0.1 * cell(mask).width());
        const QRect picture = cell(mask).adjusted(gap, 1.0, -gap, -1.0).toRect();
        if (map.isNull() || !m_studio.target())
            painter.fillRect(picture, theme::field);
        else
            painter.drawImage(picture,
                              pictureOfMap(map, m_studio.target()->channel, faceTone(float(mask), settings.maskCount),
                                           {0.0, 0.0, 1.0, 1.0}, 2 * picture.size()));
        const qreal left =
            std::clamp(cell(mask).center().x() - labelWidth / 2.0, 0.0, std::max(0.0, width() - labelWidth));
        painter.setPen(mask == settings.mask() ? theme::accent : theme::dimText);
        if (mask % masksPerLabel == 0)
            painter.drawText(QRectF(left, cell(mask).bottom(), labelWidth, labelHeight), Qt::AlignCenter,
                             QString::number(std::lround(settings.angleOf(mask))) + u'°');
    }
    painter.setPen(QPen(theme::accent, hasFocus() ? 2.5 : 2.0));
    painter.drawRoundedRect(cell(settings.mask()).adjusted(1.0, 0.5, -1.0, -0.5), 2.0, 2.0);

    const qreal y = 0.5 * trackHeight - 1.0;
    painter.setPen(QPen(theme::border, 2.0, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(cell(0).center().x(), y), QPointF(cell(settings.maskCount - 1).center().x(), y));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawEllipse(QPointF((settings.step() + 0.5) * cell(0).width(), y), 4.0, 4.0);
}

void MaskTimeline::mousePressEvent(QMouseEvent* event) {
    choose(int(event->position().x() / cell(0).width()));
}

void MaskTimeline::mouseMoveEvent(QMouseEvent* event) {
    const auto step = float(event->position().x() / cell(0).width() - 0.5);
    setAngle(std::clamp(step * m_studio.settings().angleOf(1), 0.0f, 180.0f));
}

void MaskTimeline::mouseReleaseEvent(QMouseEvent*) {
    choose(m_studio.settings().mask());
}

void MaskTimeline::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(m_studio.settings().mask() + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        QWidget::keyPressEvent(event);
}

void MaskTimeline::hideEvent(QHideEvent*) {
    m_play->setChecked(false);
}

} // namespace toon
