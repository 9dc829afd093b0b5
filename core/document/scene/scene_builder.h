#pragma once

#include "core/assets/motion/animator.h"
#include "core/document/document.h"
#include "core/render/scene.h"

namespace toon {

/// Takes snapshots of a document for the renderer, redoing only the materials that have changed.
class SceneBuilder {
public:
    /// Shares the images that `decoded` holds.
    explicit SceneBuilder(ImageCache decoded = {}) : m_images(std::move(decoded)) {}

    Scene build(const Document& document, const Playhead& playhead = {});

    /// Reads these images and pass files again for the next snapshot.
    void forget(const QSet<QString>& paths);
    /// The pass files.
    const QSet<QString>& sources() const { return m_shaders->sources(); }
    /// The head frame in the rest pose: the artist's, or else the one found in the model.
    HeadFrame restHead(const EditState& state);
    ImageCache& images() { return m_images; }

private:
    /// A material, and the slot whose expressions change it, or -1.
    using Key = std::pair<MaterialId, int>;
    struct Prepared {
        std::shared_ptr<const ResolvedMaterial> resolved;
        Parameters expressed;
        std::shared_ptr<const SceneMaterial> material;
    };

    std::shared_ptr<const SceneMaterial>
    prepare(const Key& key, const std::shared_ptr<const ResolvedMaterial>& resolved, Parameters expressed);

    std::shared_ptr<const ShaderFiles> m_shaders = std::make_shared<const ShaderFiles>(ShaderFiles::load());
    ImageCache m_images;
    std::map<Key, Prepared> m_prepared;
    Animator m_animator;
    LoadingImage m_panorama;
    std::pair<std::weak_ptr<const Model>, HeadFrame> m_foundHead;
};

} // namespace toon
