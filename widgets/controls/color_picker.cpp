#include "widgets/controls/color_picker.h"

#include "widgets/controls/color_plane.h"
#include "widgets/controls/eyedropper.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/saved_colors.h"
#include "widgets/controls/swatch.h"
#include "widgets/controls/value_edit.h"
#include "widgets/theme/theme.h"

#include <QVBoxLayout>

namespace toon {
namespace {

float boostOf(const Color& color) {
    const glm::vec3 linear = color.linear();
    return std::max({linear.r, linear.g, linear.b, 1.0f});
}

Color baseOf(const Color& color) {
    return *Color::fromHex(Color::fromLinear(color.linear() / boostOf(color)).hex());
}

} // namespace

ColorPicker::ColorPicker(QWidget* parent)
    : QWidget(parent), m_plane(new ColorPlane), m_hex(new ValueEdit),
      m_boost(new NumberField({1.0f, 8.0f}, {1.0f, 1000.0f})) {
    auto* eyedropper = new Eyedropper;
    auto* keep = theme::iconButton("add", tr("Keep this colour among the swatches"));
    auto* saved = new SavedColors;
    m_hex->setObjectName("hex");
    m_hex->setAccessibleName(tr("Hex colour"));
    m_hex->setFixedWidth(72);
    setFocusProxy(m_hex);
    m_boost->setCaption("×");
    m_boost->setToolTip(tr("Boosts the colour beyond white (HDR)"));

    auto* tools = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_hex, m_boost, eyedropper, keep})
        tools->addWidget(widget);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_plane, 1);
    column->addLayout(tools);
    column->addWidget(saved);

    connect(m_plane, &ColorPlane::edited, this,
            [this](Gesture gesture) { choose(*Color::fromHex(Color{hsvToRgb(m_plane->hsv())}.hex()), gesture); });
    connect(m_boost, &NumberField::edited, this, [this](float, Gesture gesture) { choose(m_base, gesture); });
    connect(m_hex, &QLineEdit::editingFinished, this, &ColorPicker::takeHex);
    connect(keep, &QToolButton::clicked, this, [this] { SavedColors::keep(m_base); });
    const auto take = [this](const Color& color) {
        setColor(color);
        Q_EMIT edited(color, Gesture::None);
    };
    connect(eyedropper, &Eyedropper::picked, this, take);
    connect(saved, &SavedColors::chosen, this, take);
}

void ColorPicker::setColor(const Color& color) {
    if (std::exchange(m_color, color) == color)
        return;
    m_base = baseOf(color);
    const glm::vec3 hsv = rgbToHsv(m_base.srgb);
    m_plane->setHsv({hsv.y > 0.0f ? hsv.x : m_plane->hsv().x, hsv.y, hsv.z}); // Grey leaves the hue where it was.
    m_hex->setText(m_base.hex());
    m_boost->setValue(boostOf(color));
}

void ColorPicker::choose(const Color& base, Gesture gesture) {
    m_base = base;
    m_color = m_boost->value() > 1.0f ? Color::fromLinear(base.linear() * m_boost->value()) : base;
    m_hex->setText(base.hex());
    Q_EMIT edited(m_color, gesture);
}

void ColorPicker::takeHex() {
    const std::optional<Color> typed = Color::fromHex('#' + m_hex->text().trimmed().remove('#'));
    if (!typed || *typed == m_base || !isVisible())
        return m_hex->setText(m_base.hex());
    m_plane->setHsv(rgbToHsv(typed->srgb));
    choose(*typed, Gesture::None);
}

ColorField::ColorField(QWidget* parent) : QWidget(parent), m_swatch(new Swatch) {
    m_swatch->setCheckable(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_swatch);
    connect(m_swatch, &Swatch::toggled, this, &ColorField::showPicker);
}

void ColorField::setColor(const Color& color) {
    m_color = color;
    m_swatch->setColor(color);
    m_swatch->setText(baseOf(color).hex() +
                      (boostOf(color) > 1.001f ? QString(" × %1").arg(boostOf(color), 0, 'g', 3) : QString()));
    if (m_picker)
        m_picker->setColor(color);
}

void ColorField::showPicker(bool isShown) {
    if (!m_picker) {
        m_picker = new ColorPicker;
        m_picker->setColor(m_color);
        layout()->addWidget(m_picker);
        QWidget* previous = m_swatch;
        for (QWidget* child : m_picker->findChildren<QWidget*>())
            if (child->focusPolicy() & Qt::TabFocus)
                setTabOrder(std::exchange(previous, child), child);
        connect(m_picker, &ColorPicker::edited, this, &ColorField::edited);
    }
    m_picker->setVisible(isShown);
    if (isShown)
        m_picker->setFocus(Qt::TabFocusReason); // Which selects the hex, ready to be typed over.
}

} // namespace toon
