#include "widgets/ramp/picture_sampler.h"

#include "core/assets/ramp_import.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/swatch.h"
#include "widgets/theme/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace toon {

PictureSampler::PictureSampler(const QImage& picture, QWidget* parent)
    : QDialog(parent), m_picture(picture),
      m_preview(QPixmap::fromImage(
          picture.scaled(picture.size().boundedTo({2048, 2048}), Qt::KeepAspectRatio, Qt::SmoothTransformation))),
      m_line(0.25 * picture.width(), 0.5 * picture.height(), 0.75 * picture.width(), 0.5 * picture.height()),
      m_canvas(new QWidget), m_result(new Swatch), m_simplify(new NumberField({1.0f, 48.0f}, {1.0f, 255.0f})) {
    setWindowTitle(tr("Ramp from a Picture"));
    resize(640, 600);
    m_canvas->setObjectName("canvas");
    m_canvas->setCursor(Qt::CrossCursor);
    m_canvas->installEventFilter(this);
    m_result->setFixedHeight(32);
    m_result->setEnabled(false);
    m_simplify->setCaption(tr("Simplify"));
    m_simplify->setToolTip(tr("How far, out of 255, the ramp may stray from the picture"));
    m_simplify->setStep(1.0f);
    m_simplify->setValue(10.0f);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_simplify, 1);
    footer->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(theme::label(tr("Drag a line from the shadow to the light."), true));
    column->addWidget(m_canvas, 1);
    column->addWidget(m_result);
    column->addLayout(footer);

    connect(m_simplify, &NumberField::edited, this, &PictureSampler::resample);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resample();
}

bool PictureSampler::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_canvas)
        return QDialog::eventFilter(watched, event);
    if (event->type() == QEvent::Paint)
        paintCanvas();
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    m_line.setP2(pictureToCanvas().inverted().map(static_cast<QMouseEvent*>(event)->position()));
    if (event->type() == QEvent::MouseButtonPress)
        m_line.setP1(m_line.p2());
    resample();
    return true;
}

QTransform PictureSampler::pictureToCanvas() const {
    const QSizeF shown = QSizeF(m_picture.size()).scaled(m_canvas->size(), Qt::KeepAspectRatio);
    const QSizeF spare = (QSizeF(m_canvas->size()) - shown) / 2.0;
    const qreal scale = shown.width() / m_picture.width();
    return QTransform::fromTranslate(spare.width(), spare.height()).scale(scale, scale);
}

void PictureSampler::paintCanvas() {
    QPainter painter(m_canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(m_canvas->rect(), theme::field);
    painter.drawPixmap(pictureToCanvas().mapRect(QRectF(m_picture.rect())), m_preview, m_preview.rect());
    const QLineF line = pictureToCanvas().map(m_line);
    for (const QPen& pen : {QPen(Qt::black, 4.0), QPen(Qt::white, 2.0)}) {
        painter.setPen(pen);
        painter.drawLine(line);
    }
    for (const RampStop& stop : m_gradient) {
        painter.setBrush(theme::toQColor(stop.color));
        painter.drawEllipse(line.pointAt(stop.position), 5.0, 5.0);
    }
}

void PictureSampler::resample() {
    m_gradient = gradientAlong(m_picture, m_line, m_simplify->value() / 255.0f);
    m_result->setGradient(m_gradient);
    m_result->setText(tr("%n stop(s)", nullptr, int(m_gradient.size())));
    m_canvas->update();
}

} // namespace toon
