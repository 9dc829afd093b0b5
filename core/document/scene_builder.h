#pragma once

#include "core/document/document.h"
#include "core/render/scene.h"

namespace toon {

/// Takes snapshots of a document for the renderer, redoing only the materials that have changed.
class SceneBuilder {
public:
    Scene build(const Document& document);

    /// Reads these images and pass files again for the next snapshot.
    void forget(const QSet<QString>& paths);
    /// The pass files.
    const QSet<QString>& sources() const { return m_shaders->sources(); }
    ImageCache& images() { return m_images; }

private:
    struct Prepared {
        std::shared_ptr<const ResolvedMaterial> resolved;
        std::shared_ptr<const SceneMaterial> material;
    };

    std::shared_ptr<const ShaderFiles> m_shaders = std::make_shared<const ShaderFiles>(ShaderFiles::load());
    ImageCache m_images;
    std::map<MaterialId, Prepared> m_prepared;
};

} // namespace toon
