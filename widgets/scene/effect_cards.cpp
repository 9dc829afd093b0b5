#include "widgets/scene/effect_cards.h"

#include <QWidget>

namespace toon {
namespace {

constexpr Range positive{0.0f, 1e6f};

void addFog(Form& form, QVBoxLayout& column, const Binding<Fog>& fog) {
    form.startSwitchedCard(column, Form::tr("Fog"), Form::tr("Fades to a colour with distance from the camera."),
                           fog[&Fog::isOn]);
    form.addColor(Form::tr("Colour"), fog[&Fog::color]);
    form.addNumber(Form::tr("Start (m)"), fog[&Fog::start], {0.0f, 20.0f}, positive);
    form.addNumber(Form::tr("End (m)"), fog[&Fog::end], {0.0f, 20.0f}, positive);
}

void addBloom(Form& form, QVBoxLayout& column, const Binding<Bloom>& bloom) {
    form.startSwitchedCard(column, Form::tr("Bloom"), Form::tr("Light beyond the threshold glows. White is 1."),
                           bloom[&Bloom::isOn]);
    form.addNumber(Form::tr("Threshold"), bloom[&Bloom::threshold], {0.0f, 2.0f}, positive);
    form.addNumber(Form::tr("Intensity"), bloom[&Bloom::intensity], {0.0f, 3.0f}, positive);
}

void addLines(Form& form, QVBoxLayout& column, const Binding<ScreenLines>& lines) {
    constexpr Range angles{0.0f, 180.0f};
    form.startSwitchedCard(column, Form::tr("Screen Lines"),
                           Form::tr("Draws lines along steps in depth, creases and borders between materials."),
                           lines[&ScreenLines::isOn]);
    form.addColor(Form::tr("Colour"), lines[&ScreenLines::color]);
    form.addNumber(Form::tr("Width"), lines[&ScreenLines::width], {0.0f, 8.0f}, {0.0f, 100.0f})
        ->setToolTip(Form::tr("In pixels of a picture 1080 high."));
    form.addNumber(Form::tr("Depth step (m)"), lines[&ScreenLines::depthStep], {0.0f, 0.2f}, positive)
        ->setToolTip(Form::tr("The least step in depth that gets a line."));
    form.addNumber(Form::tr("Crease angle"), lines[&ScreenLines::creaseAngle], angles, angles)
        ->setToolTip(Form::tr("The least fold that gets a line, in degrees. 180 finds none."));
    form.addSwitch(Form::tr("Material borders"), lines[&ScreenLines::partsMaterials]);
}

void addOcclusion(Form& form, QVBoxLayout& column, const Binding<ScreenOcclusion>& occlusion) {
    form.startSwitchedCard(column, Form::tr("Screen Occlusion"), Form::tr("Darkens creases and corners."),
                           occlusion[&ScreenOcclusion::isOn]);
    form.addNumber(Form::tr("Radius (m)"), occlusion[&ScreenOcclusion::radius], {0.0f, 0.4f}, {0.001f, 1e6f});
    form.addNumber(Form::tr("Strength"), occlusion[&ScreenOcclusion::strength], {0.0f, 1.0f}, {0.0f, 1.0f});
}

void addToneMapping(Form& form, QVBoxLayout& column, const Binding<ToneMapping>& mapping) {
    const auto index = mapping.part<int>([](ToneMapping curve) { return int(curve); },
                                         [](ToneMapping& curve, int chosen) { curve = ToneMapping(chosen); });
    form.startCard(column, Form::tr("Tone Mapping"));
    form.addChoice(Form::tr("Curve"), {Form::tr("None"), Form::tr("Neutral"), Form::tr("Filmic")}, index)
        ->setToolTip(Form::tr("With None, the colours that you pick reach the screen exactly."));
}

} // namespace

void addEffectCards(Form& form, QVBoxLayout& column, const Binding<PostEffects>& effects) {
    addFog(form, column, effects[&PostEffects::fog]);
    addBloom(form, column, effects[&PostEffects::bloom]);
    addLines(form, column, effects[&PostEffects::lines]);
    addOcclusion(form, column, effects[&PostEffects::occlusion]);
    addToneMapping(form, column, effects[&PostEffects::toneMapping]);
}

} // namespace toon
