#include "core/document/scene_builder.h"

namespace toon {

Scene SceneBuilder::build(const Document& document) {
    const EditState& state = document.state();
    std::erase_if(m_prepared,
                  [&](const auto& entry) { return std::ranges::find(state.slots, entry.first) == state.slots.end(); });
    Scene scene{state.model, {}, m_shaders, document.camera(), state.lighting};
    for (const MaterialId id : state.slots) {
        Prepared& prepared = m_prepared[id];
        if (const auto resolved = document.resolved(id); resolved != prepared.resolved)
            prepared = {resolved, prepareMaterial(*resolved, m_images, prepared.material.get())};
        scene.materials.push_back(prepared.material);
    }
    return scene;
}

void SceneBuilder::forget(const QSet<QString>& paths) {
    m_images.forget(paths);
    if (m_shaders->sources().intersects(paths))
        m_shaders = std::make_shared<const ShaderFiles>(ShaderFiles::load());
}

} // namespace toon
