#include "widgets/scene/light_cards.h"

#include "widgets/theme/theme.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

QString titleOf(Light::Kind kind) {
    return QStringList{Form::tr("Directional Light"), Form::tr("Point Light"), Form::tr("Spot Light")}.at(kind);
}

/// A cool fill from the side that the default sun leaves dark.
Light fillLight(Light::Kind kind, const Bounds& subject) {
    const glm::vec3 side(-0.9f, 0.2f, 0.4f);
    Light light{kind, side, Color::fromBytes(140, 180, 255), 0.3f};
    if (kind != Light::Directional)
        light.place = subject.center() + side * std::max(subject.radius(), 1.0f);
    if (kind == Light::Spot)
        light.aim = -side;
    return light;
}

/// Either angle pushes the other along.
void addConeRows(Form& form, const Binding<Light>& light) {
    constexpr Range angles{0.0f, 90.0f};
    const auto inner = light.part<float>(&Light::innerAngle, [](Light& spot, float degrees) {
        spot.innerAngle = degrees;
        spot.outerAngle = std::max(spot.outerAngle, degrees);
    });
    const auto outer = light.part<float>(&Light::outerAngle, [](Light& spot, float degrees) {
        spot.outerAngle = degrees;
        spot.innerAngle = std::min(spot.innerAngle, degrees);
    });
    form.addDirection(Form::tr("Aim"), light[&Light::aim]);
    form.addNumber(Form::tr("Inner angle"), inner, angles, angles)
        ->setToolTip(Form::tr("Degrees from the aim within which the light is full."));
    form.addNumber(Form::tr("Outer angle"), outer, angles, angles)
        ->setToolTip(Form::tr("Degrees from the aim at which it has faded out."));
}

void addLightRows(Form& form, const Binding<Light>& light) {
    const Light::Kind kind = light.get().kind;
    form.addColor(Form::tr("Colour"), light[&Light::color]);
    form.addNumber(Form::tr("Strength"), light[&Light::strength], {0.0f, 3.0f}, {0.0f, 1e6f});
    if (kind == Light::Directional) {
        form.addDirection(Form::tr("Direction"), light[&Light::place]);
        return;
    }
    form.addPosition(Form::tr("Position"), light[&Light::place], {-3.0f, 3.0f});
    form.addNumber(Form::tr("Range (m)"), light[&Light::range], {0.1f, 20.0f}, {0.001f, 1e6f});
    if (kind == Light::Spot)
        addConeRows(form, light);
}

void addSunCard(Form& form, QVBoxLayout& column, const Binding<Lighting>& lighting) {
    constexpr float centimetresPerMetre = 100.0f;
    const auto softness = lighting[&Lighting::shadowBlur].part<float>(
        [](float metres) { return metres * centimetresPerMetre; },
        [](float& metres, float centimetres) { metres = centimetres / centimetresPerMetre; });
    form.startCard(column, Form::tr("Sun"));
    addLightRows(form, lighting[&Lighting::sun]);
    form.addSwitch(Form::tr("Cast shadows"), lighting[&Lighting::castsShadows]);
    form.showWhile(form.addNumber(Form::tr("Softness (cm)"), softness, {0.0f, 5.0f}, {0.0f, 100.0f}),
                   lighting[&Lighting::castsShadows].get);
}

void addExtraLightCard(Form& form, QVBoxLayout& column, const Binding<std::vector<Light>>& lights, int index) {
    const auto light =
        lights.part<Light>([index](const std::vector<Light>& all) { return all.at(index); },
                           [index](std::vector<Light>& all, const Light& edited) { all.at(index) = edited; });
    QToolButton* remove = theme::iconButton("remove", Form::tr("Remove this light"));
    QObject::connect(remove, &QToolButton::clicked, remove, [lights, index] {
        lights.change(Form::tr("Remove Light"), [&](std::vector<Light>& all) { all.erase(all.begin() + index); });
    });
    form.startCard(column, titleOf(light.get().kind), remove);
    addLightRows(form, light);
}

} // namespace

void addLightCards(Form& form, QVBoxLayout& column, const Binding<Lighting>& lighting,
                   const std::function<Bounds()>& subject) {
    const auto lights = lighting[&Lighting::extraLights];
    const int count = int(lights.get().size());
    addSunCard(form, column, lighting);
    for (int index = 0; index < count; ++index)
        addExtraLightCard(form, column, lights, index);

    auto* button = new QPushButton(theme::icon("add"), Form::tr("Add Light"));
    button->setEnabled(count < Lighting::mostExtraLights);
    button->setMenu(new QMenu(button));
    for (const Light::Kind kind : {Light::Directional, Light::Point, Light::Spot})
        button->menu()->addAction(titleOf(kind), button, [lights, subject, kind] {
            lights.change(Form::tr("Add Light"),
                          [&](std::vector<Light>& all) { all.push_back(fillLight(kind, subject())); });
        });
    column.addWidget(button);
}

void addSurroundingsCard(Form& form, QVBoxLayout& column, const Binding<Lighting>& lighting) {
    const auto halfWay = [](const Lighting& now) {
        return Color::fromLinear(0.5f * (now.sky.linear() + now.ground.linear()));
    };
    const auto hasHorizon = lighting.part<bool>(
        [](const Lighting& now) { return now.horizon.has_value(); },
        [halfWay](Lighting& now, bool isOn) { now.horizon = isOn ? std::optional(halfWay(now)) : std::nullopt; });
    const auto horizon =
        lighting.part<Color>([halfWay](const Lighting& now) { return now.horizon.value_or(halfWay(now)); },
                             [](Lighting& now, const Color& color) { now.horizon = color; });
    const auto usesColors = [lighting] { return lighting.get().panorama.isEmpty(); };

    form.startCard(column, Form::tr("Surroundings"));
    form.addColor(Form::tr("Background"), lighting[&Lighting::background]);
    form.showWhile(form.addColor(Form::tr("Sky light"), lighting[&Lighting::sky]), usesColors);
    form.showWhile(form.addColor(Form::tr("Ground light"), lighting[&Lighting::ground]), usesColors);
    QWidget* ownHorizon = form.addSwitch(Form::tr("Own horizon"), hasHorizon);
    ownHorizon->setToolTip(Form::tr("Off, upright surfaces get the light half way between sky and ground."));
    form.showWhile(ownHorizon, usesColors);
    form.showWhile(form.addColor(Form::tr("Horizon light"), horizon),
                   [usesColors, hasHorizon] { return usesColors() && hasHorizon.get(); });
    form.addImage(Form::tr("Panorama"), lighting[&Lighting::panorama])
        ->setToolTip(Form::tr("An equirectangular image that gives the ambient light in place of the colours."));
    form.showWhile(
        form.addNumber(Form::tr("Strength"), lighting[&Lighting::panoramaStrength], {0.0f, 2.0f}, {0.0f, 1e6f}),
        std::not_fn(usesColors));
}

} // namespace toon
