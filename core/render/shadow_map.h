#pragma once

#include "core/render/draw_list.h"
#include "core/render/frame_uniforms.h"

namespace toon {

/// The sun's depth map. It is drawn again only when something that casts a shadow has changed, so neither moving
/// the camera nor editing an opaque material pays for it.
class ShadowMap {
public:
    ShadowMap();

    /// Leaves the map bound to its texture unit.
    void update(const Scene& scene, const GpuMaterials& materials, const FrameUniforms& frame);

private:
    struct Caster {
        std::shared_ptr<const LinkedProgram> program;
        std::vector<glm::vec4> values;
        std::vector<std::shared_ptr<const GlTexture>> textures;
        bool operator==(const Caster&) const = default;
    };
    struct Contents {
        glm::mat4 modelToShadowClip{0.0f};
        float time = 0.0f;
        std::shared_ptr<const Posture> posture;
        std::vector<Caster> casters;
        bool operator==(const Contents&) const = default;
    };

    static Caster casterOf(const GpuMaterial& material);

    GlFramebuffer m_framebuffer;
    GlTexture m_depth;
    std::weak_ptr<const Model> m_model;
    Contents m_contents;
};

} // namespace toon
