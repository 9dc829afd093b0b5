#include "widgets/scene/scene_panel.h"

#include "core/document/edits.h"
#include "widgets/controls/cards.h"
#include "widgets/controls/color_picker.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/scrolling.h"
#include "widgets/scene/light_editor.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace toon {
namespace {

/// Light 0 is the sun.
template <typename AnyLighting>
auto& lightAt(AnyLighting& lighting, int index) {
    return index == 0 ? lighting.sun : lighting.extraLights.at(index - 1);
}

} // namespace

ScenePanel::ScenePanel(Document& document, QWidget* parent) : QScrollArea(parent), m_document(document) {
    prepareColumn(*this);
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Lights | Document::View))
            refresh();
    });
    refresh();
}

void ScenePanel::refresh() {
    const Lighting& lighting = m_document.state().lighting;
    std::vector kinds{lighting.sun.kind};
    for (const Light& light : lighting.extraLights)
        kinds.push_back(light.kind);
    if (std::exchange(m_kinds, kinds) != kinds)
        rebuild();
    for (const auto& refresher : m_refreshers)
        refresher(lighting);
}

void ScenePanel::rebuild() {
    m_refreshers.clear();
    replaceColumn(*this, [this](QVBoxLayout& column) {
        column.addSpacing(8);
        for (int index = 0; index < int(m_kinds.size()); ++index)
            addLightCard(column, index);
        column.addWidget(makeAddButton());

        QVBoxLayout& surroundings = *addCard(column, tr("Surroundings"));
        addColor(surroundings, tr("Sky light"), &Lighting::sky);
        addColor(surroundings, tr("Ground light"), &Lighting::ground);
        addColor(surroundings, tr("Background"), &Lighting::background);

        auto* lens = new NumberField({10.0f, 90.0f}, {1.0f, 170.0f});
        lens->setCaption(tr("Field of view"));
        addCard(column, tr("Camera"))->addWidget(lens);
        m_refreshers.emplace_back([this, lens](const Lighting&) { lens->setValue(m_document.camera().fovDegrees); });
        connect(lens, &NumberField::edited, this, [this](float degrees) {
            // The camera moves to keep the subject's size, so that only the perspective changes.
            Camera camera = m_document.camera();
            const float height = camera.heightAtTarget();
            camera.fovDegrees = degrees;
            camera.dolly(height / camera.heightAtTarget(), m_document.model().bounds);
            m_document.setCamera(camera);
        });
    });
}

void ScenePanel::addLightCard(QVBoxLayout& column, int index) {
    auto* editor = new LightEditor(m_kinds[index]);
    m_refreshers.emplace_back(
        [editor, index](const Lighting& lighting) { editor->setLight(lightAt(lighting, index)); });
    connect(editor, &LightEditor::edited, this, [this, index](const Light& light, Gesture gesture) {
        change(
            tr("Change Light"), [&](Lighting& lighting) { lightAt(lighting, index) = light; }, gesture);
    });
    if (index > 0) {
        QToolButton* remove = theme::iconButton("remove", tr("Remove this light"));
        connect(remove, &QToolButton::clicked, this, [this, index] {
            change(tr("Remove Light"),
                   [&](Lighting& lighting) { lighting.extraLights.erase(lighting.extraLights.begin() + index - 1); });
        });
        return addCard(column, editor->kind() == Light::Point ? tr("Point Light") : tr("Directional Light"), remove)
            ->addWidget(editor);
    }
    auto* shadows = new QCheckBox(tr("Shadows"));
    m_refreshers.emplace_back([shadows](const Lighting& lighting) { shadows->setChecked(lighting.castsShadows); });
    connect(shadows, &QCheckBox::clicked, this, [this](bool isOn) {
        change(tr("Switch Shadows"), [&](Lighting& lighting) { lighting.castsShadows = isOn; });
    });
    addCard(column, tr("Sun"), shadows)->addWidget(editor);
}

void ScenePanel::addColor(QVBoxLayout& card, const QString& label, Color Lighting::*member) {
    auto* field = new ColorField;
    field->setAccessibleName(label);
    card.addWidget(theme::label(label, true));
    card.addWidget(field);
    m_refreshers.emplace_back([field, member](const Lighting& lighting) { field->setColor(lighting.*member); });
    connect(field, &ColorField::edited, this, [this, label, member](const Color& color, Gesture gesture) {
        change(
            tr("Change %1").arg(label), [&](Lighting& lighting) { lighting.*member = color; }, gesture);
    });
}

QWidget* ScenePanel::makeAddButton() {
    auto* button = new QPushButton(theme::icon("add"), tr("Add Light"));
    button->setEnabled(m_kinds.size() <= Lighting::mostExtraLights);
    button->setMenu(new QMenu(button));
    const auto offer = [&](const QString& text, Light::Kind kind) {
        button->menu()->addAction(text, this, [this, kind] {
            // A cool fill from the side that the default sun leaves dark.
            const glm::vec3 side(-0.9f, 0.2f, 0.4f);
            const Bounds& bounds = m_document.model().bounds;
            const Light light{kind,
                              kind == Light::Point ? bounds.center() + side * std::max(bounds.radius(), 1.0f) : side,
                              Color::fromBytes(140, 180, 255), 0.3f};
            change(tr("Add Light"), [&](Lighting& lighting) { lighting.extraLights.push_back(light); });
        });
    };
    offer(tr("Directional Light"), Light::Directional);
    offer(tr("Point Light"), Light::Point);
    return button;
}

void ScenePanel::change(const QString& text, const std::function<void(Lighting&)>& change, Gesture gesture) {
    Lighting lighting = m_document.state().lighting;
    change(lighting);
    edits::setLighting(m_document, lighting, text, gesture);
}

} // namespace toon
