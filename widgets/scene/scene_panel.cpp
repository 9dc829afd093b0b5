#include "widgets/scene/scene_panel.h"

#include "core/document/edits/edits.h"
#include "widgets/controls/scrolling.h"
#include "widgets/scene/effect_cards.h"
#include "widgets/scene/light_cards.h"

#include <QVBoxLayout>

namespace toon {

ScenePanel::ScenePanel(Document& document, QWidget* parent) : QScrollArea(parent), m_document(document) {
    prepareColumn(*this);
    connect(&document, &Document::changed, this, [this](Document::Changes changes) {
        if (changes & (Document::Lights | Document::View))
            refresh();
    });
}

void ScenePanel::setInView(bool isInView) {
    m_isInView = isInView;
    refresh();
}

void ScenePanel::refresh() {
    if (!m_isInView)
        return;
    const Lighting& lighting = m_document.state().lighting;
    std::vector kinds{lighting.sun.kind};
    for (const Light& light : lighting.extraLights)
        kinds.push_back(light.kind);
    if (std::exchange(m_kinds, kinds) != kinds)
        rebuild();
    m_form.refresh();
}

void ScenePanel::rebuild() {
    const Binding<Lighting> lighting{[this] { return m_document.state().lighting; },
                                     [this](const Lighting& edited, const QString& text, Gesture gesture) {
                                         edits::setLighting(m_document, edited, text, gesture);
                                     }};
    m_form = {};
    replaceColumn(*this, [&](QVBoxLayout& column) {
        column.addSpacing(8);
        addLightCards(m_form, column, lighting, [this] { return m_document.model().bounds; });
        addSurroundingsCard(m_form, column, lighting);
        addCameraCard(column);
        addEffectCards(m_form, column, lighting[&Lighting::effects]);
    });
}

void ScenePanel::addCameraCard(QVBoxLayout& column) {
    const auto setLens = [this](float degrees, const QString&, Gesture) {
        // The camera moves to keep the subject's size, so that only the perspective changes.
        Camera camera = m_document.camera();
        const float height = camera.heightAtTarget();
        camera.fovDegrees = degrees;
        camera.dolly(height / camera.heightAtTarget(), m_document.model().bounds);
        m_document.setCamera(camera);
    };
    m_form.startCard(column, tr("Camera"));
    m_form.addNumber(tr("Field of view"), {[this] { return m_document.camera().fovDegrees; }, setLens}, {10.0f, 90.0f},
                     {1.0f, 170.0f});
}

} // namespace toon
