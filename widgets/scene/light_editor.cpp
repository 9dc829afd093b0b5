#include "widgets/scene/light_editor.h"

#include "core/render/camera.h"
#include "widgets/controls/color_picker.h"
#include "widgets/controls/number_field.h"

#include <QVBoxLayout>

namespace toon {

LightEditor::LightEditor(Light::Kind kind, QWidget* parent) : QWidget(parent), m_light{kind}, m_color(new ColorField) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_color);
    const auto add = [&](const QString& caption, Range slider, Range limits) {
        auto* field = new NumberField(slider, limits);
        field->setCaption(caption);
        column->addWidget(field);
        return field;
    };
    m_strength = add(tr("Strength"), {0.0f, 3.0f}, {0.0f, 1e6f});
    if (kind == Light::Directional)
        m_place = {add(tr("Around"), {-180.0f, 180.0f}, {-360.0f, 360.0f}),
                   add(tr("Height"), {-89.0f, 89.0f}, {-89.0f, 89.0f})};
    else
        m_place = {add("X", {-3.0f, 3.0f}, {}), add("Y", {-3.0f, 3.0f}, {}), add("Z", {-3.0f, 3.0f}, {}),
                   add(tr("Range"), {0.1f, 20.0f}, {0.001f, 1e6f})};

    for (NumberField* field : m_place)
        connect(field, &NumberField::edited, this, [this](float, Gesture gesture) { takeFields(gesture); });
    connect(m_strength, &NumberField::edited, this, [this](float strength, Gesture gesture) {
        Q_EMIT edited({m_light.kind, m_light.place, m_light.color, strength, m_light.range}, gesture);
    });
    connect(m_color, &ColorField::edited, this, [this](const Color& color, Gesture gesture) {
        Q_EMIT edited({m_light.kind, m_light.place, color, m_light.strength, m_light.range}, gesture);
    });
}

void LightEditor::setLight(const Light& light) {
    m_light = light;
    m_color->setColor(light.color);
    m_strength->setValue(light.strength);
    glm::vec4 values(light.place, light.range);
    if (light.kind == Light::Directional) {
        const glm::vec3 toward = glm::normalize(light.place);
        values = glm::round(10.0f *
                            glm::degrees(glm::vec4(std::atan2(toward.x, toward.z), std::asin(toward.y), 0.0f, 0.0f))) /
                 10.0f;
    }
    for (int i = 0; i < m_place.size(); ++i)
        m_place[i]->setValue(values[i]);
}

void LightEditor::takeFields(Gesture gesture) {
    Light light = m_light;
    if (light.kind == Light::Directional) {
        light.place = orbited({0.0f, 0.0f, 1.0f}, glm::radians(m_place[0]->value()), glm::radians(m_place[1]->value()));
    } else {
        light.place = {m_place[0]->value(), m_place[1]->value(), m_place[2]->value()};
        light.range = m_place[3]->value();
    }
    Q_EMIT edited(light, gesture);
}

} // namespace toon
