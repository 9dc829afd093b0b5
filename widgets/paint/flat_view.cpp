#include "widgets/paint/flat_view.h"

#include "core/base/background.h"
#include "widgets/paint/brush_overlay.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace toon {
namespace {

constexpr qreal margin = 4.0;

class FlatBrush : public BrushOverlay {
public:
    FlatBrush(PaintStudio& studio, FlatView& view) : BrushOverlay(studio, view), m_view(view) {}

protected:
    bool aim(const Dab&) override { return true; }
    bool mirrorsInMap() const override { return true; }

    void cover(Stroke& stroke, const Sweep& sweep) const override {
        const QRectF place = m_view.mapRect();
        const auto scale = float(studio().map().pixels().width() / place.width());
        const auto inTexels = [&](const Dab& dab) {
            return Dab{(dab.center - glm::vec2(place.x(), place.y())) * scale, std::max(dab.radius * scale, 0.75f)};
        };
        stroke.cover({inTexels(sweep.from), inTexels(sweep.to), sweep.hardness});
    }

private:
    FlatView& m_view;
};

} // namespace

FlatView::FlatView(PaintStudio& studio, QWidget* parent) : QWidget(parent), m_studio(studio) {
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 200);
    new FlatBrush(studio, *this);
    connect(&studio, &PaintStudio::changed, this, &FlatView::followStudio);
    connect(&studio.map(), &PaintedMap::changed, this, &FlatView::redraw);
}

void FlatView::followStudio() {
    redraw();
    const PaintTarget* target = m_studio.target();
    Session& session = m_studio.session();
    const Layout layout =
        target ? Layout(&session.document().model(), target->slots, target->layout, session.scene().restHead(),
                        target->texture.transform, target->texture.usesSecondUvs)
               : Layout();
    if (std::exchange(m_layout, layout) == layout || !target)
        return;
    m_underlay = {};
    m_wireframe = {};
    fit();
    runInBackground(
        this, underlayMaker(m_studio),
        [this, layout](const Underlay& underlay) {
            if (layout != m_layout)
                return;
            m_underlay = underlay;
            m_wireframe = {};
            redraw();
        },
        [this](const Diagnostic& cause) { Q_EMIT m_studio.session().failed(cause); });
}

void FlatView::redraw() {
    m_picture = {};
    update();
}

void FlatView::fit() {
    m_center = {0.5, 0.5};
    m_zoom = 1.0;
    redraw();
}

void FlatView::showColors(bool isShown) {
    m_showsColors = isShown;
    redraw();
}

void FlatView::showWireframe(bool isShown) {
    m_showsWireframe = isShown;
    redraw();
}

QRectF FlatView::mapRect() const {
    const QImage& map = m_studio.map().pixels();
    const QSizeF shape = map.isNull() ? QSizeF(1.0, 1.0) : QSizeF(map.size());
    const QSizeF shown = m_zoom * shape.scaled(width() - 2.0 * margin, height() - 2.0 * margin, Qt::KeepAspectRatio);
    return {QRectF(rect()).center() - QPointF(m_center.x() * shown.width(), m_center.y() * shown.height()), shown};
}

void FlatView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::field);
    if (!m_studio.target())
        return;
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = drawMap(*m_studio.target());
    painter.drawPixmap(0, 0, m_picture);
}

QPixmap FlatView::drawMap(const PaintTarget& target) {
    QPixmap picture(size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(theme::field);
    const QRectF whole = mapRect();
    const QRectF seen = whole.toRect() & rect();
    if (seen.isEmpty())
        return picture;
    const QRectF part((seen.x() - whole.x()) / whole.width(), (seen.y() - whole.y()) / whole.height(),
                      seen.width() / whole.width(), seen.height() / whole.height());
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setClipRect(seen);
    painter.fillRect(seen, Qt::white);
    if (m_showsColors) {
        // Washed out, or dark cloth would hide what is painted on it.
        painter.setOpacity(m_studio.isFace() ? 1.0 : 0.45);
        painter.drawImage(whole, m_underlay.colors);
        painter.setOpacity(1.0);
    }
    if (const QImage& map = m_studio.map().pixels(); !map.isNull()) {
        // Two samples each way smooth the edges, where the view is small enough to afford them.
        const qreal samples = std::max(devicePixelRatioF(), seen.width() * seen.height() < 250e3 ? 2.0 : 1.0);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.drawImage(seen, pictureOfMap(map, target.channel, toneOf(target, m_studio.settings()), part,
                                             (seen.size() * samples).toSize()));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    if (m_showsWireframe) {
        painter.setOpacity(0.55);
        painter.drawPixmap(0, 0, wireframe());
    }
    return picture;
}

const QPixmap& FlatView::wireframe() {
    const QRectF whole = mapRect();
    if (std::exchange(m_wireframeRect, whole) == whole && m_wireframe.size() == size() * devicePixelRatioF())
        return m_wireframe;
    m_wireframe = QPixmap(size() * devicePixelRatioF());
    m_wireframe.setDevicePixelRatio(devicePixelRatioF());
    m_wireframe.fill(Qt::transparent);
    QPainter painter(&m_wireframe);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(whole.topLeft());
    painter.scale(whole.width(), whole.height());
    painter.setPen(QPen(QColor(0x2a, 0x7f, 0xc8, 150), 0.0));
    painter.drawLines(m_underlay.edges);
    return m_wireframe;
}

void FlatView::wheelEvent(QWheelEvent* event) {
    const QPointF fromMiddle = event->position() - QRectF(rect()).center();
    const auto inMap = [&] { return QPointF(fromMiddle.x() / mapRect().width(), fromMiddle.y() / mapRect().height()); };
    m_center += inMap();
    m_zoom = std::clamp(m_zoom * std::exp(0.0015 * event->angleDelta().y()), 0.5, 64.0);
    m_center -= inMap();
    redraw();
}

void FlatView::mousePressEvent(QMouseEvent* event) {
    m_lastPoint = event->position();
}

void FlatView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastPoint, event->position());
    if (!event->buttons())
        return;
    m_center = {std::clamp(m_center.x() - moved.x() / mapRect().width(), 0.0, 1.0),
                std::clamp(m_center.y() - moved.y() / mapRect().height(), 0.0, 1.0)};
    redraw();
}

void FlatView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F || event->key() == Qt::Key_Home)
        fit();
    else
        QWidget::keyPressEvent(event);
}

} // namespace toon
