#pragma once

#include "core/render/draw_list.h"
#include "core/render/frame_uniforms.h"

namespace toon {

/// The sun's depth map: one layer of the whole model, and in a close-up a second of what the camera looks at. Each is
/// drawn again only when something that casts a shadow has changed, so neither orbiting nor editing an opaque
/// material pays for it.
class ShadowMap {
public:
    ShadowMap();

    /// Leaves the map bound to its texture unit.
    void update(const Scene& scene, const GpuMaterials& materials, const FrameUniforms& frame);

private:
    struct Contents {
        glm::mat4 modelToShadowClip{0.0f};
        float time = 0.0f;
        std::shared_ptr<const Posture> posture;
        std::vector<GpuPass> casters;

        bool operator==(const Contents&) const = default;
    };

    /// `window` is as FrameUniforms::shadowWindow.
    void drawLayer(int layer, glm::vec4 window, const std::vector<Draw>& draws) const;

    GlFramebuffer m_framebuffer;
    GlTexture m_depth;
    std::weak_ptr<const Model> m_model;
    Contents m_contents;
    std::optional<glm::vec4> m_window; ///< That the second layer shows, while it is up to date.
};

} // namespace toon
