#include "core/document/scene/scene_views.h"

namespace toon {

Scene SceneViews::inMode(Scene scene, ViewMode mode) {
    derive(scene, "mode", [&](MaterialId id) {
        return mode == ViewMode::Shaded ? std::nullopt
                                        : std::optional(viewModeMaterial(*m_document.resolved(id), mode));
    });
    scene.showsWireframe = mode == ViewMode::Wireframe;
    if (mode != ViewMode::Shaded)
        scene.lighting.effects = {};
    return scene;
}

Scene SceneViews::previewing(Scene scene, const Link& output) {
    derive(scene, "pin", [&](MaterialId id) {
        return id == m_document.currentMaterial() ? std::optional(pinPreviewMaterial(*m_document.resolved(id), output))
                                                  : std::nullopt;
    });
    return scene;
}

Scene SceneViews::asSaved(Scene scene) {
    const Contents& contents = m_document.contents();
    const bool hasSavedSlots = m_document.isLook() && contents.lookFile.saved->model == scene.model;
    const EditState& saved = hasSavedSlots ? *contents.lookFile.saved : contents.state;
    std::map<QString, Ramp> ramps;
    for (const auto& [path, file] : contents.rampFiles)
        ramps[path] = *file.saved;
    scene.lighting = saved.lighting;
    if (saved.lighting.panorama != contents.state.lighting.panorama)
        scene.panorama = m_savedPanorama =
            saved.lighting.panorama.isEmpty() ? nullptr : m_images.load(TextureRef{saved.lighting.panorama});
    for (size_t slot = 0; slot < saved.slots.size(); ++slot) {
        const OpenFile<Material>& file = contents.materialFiles.at(saved.slots[slot]);
        if (file.saved)
            scene.materials[slot] = m_derived.prepare(*m_keysByView["saved"].insert("saved " + QString::number(slot)),
                                                      *file.saved, file.path, ramps);
    }
    return scene;
}

Scene SceneViews::rampField(Scene scene, const QString& rampNode) {
    derive(scene, "field", [&](MaterialId id) {
        return rampFieldMaterial(*m_document.resolved(id), id == m_document.currentMaterial() ? rampNode : QString());
    });
    scene.lighting.background = {};
    scene.lighting.effects = {};
    scene.markedSlots.clear();
    return scene;
}

void SceneViews::derive(Scene& scene, const QString& view,
                        const std::function<std::optional<Material>(MaterialId)>& derive) {
    QSet<QString>& keys = m_keysByView[view] = {};
    for (const MaterialId id : m_document.contents().usedMaterials()) {
        const std::optional<Material> material = derive(id);
        if (!material)
            continue;
        const auto prepared = m_derived.prepare(*keys.insert(view + QString::number(id)), *material);
        for (size_t slot = 0; slot < scene.materials.size(); ++slot)
            if (m_document.state().slots[slot] == id)
                scene.materials[slot] = prepared;
    }
    QSet<QString> all;
    for (const auto& [name, used] : m_keysByView)
        all += used;
    m_derived.keepOnly(all);
}

} // namespace toon
