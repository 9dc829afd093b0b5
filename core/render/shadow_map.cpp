#include "core/render/shadow_map.h"

namespace toon {

ShadowMap::ShadowMap() {
    constexpr GLenum target = GL_TEXTURE_2D_ARRAY;
    bindTexture(shadowMapUnit, m_depth, target);
    glTexImage3D(target, 0, GL_DEPTH_COMPONENT24, shadowMapSize, shadowMapSize, 2, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 nullptr);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowMap::update(const Scene& scene, const GpuMaterials& materials, const FrameUniforms& frame) {
    Contents contents{frame.worldToShadowClip * frame.modelToWorld, scene.time, scene.posture};
    for (const auto& material : materials)
        contents.casters.push_back(material->passes[size_t(Pass::Shadow)]);

    const std::vector<Draw> draws = drawsIn(Pass::Shadow, *scene.model, materials);
    if (m_model.lock() != scene.model || contents != m_contents) {
        m_model = scene.model;
        m_contents = std::move(contents);
        m_window.reset();
        drawLayer(0, {0.0f, 0.0f, 1.0f, 0.0f}, draws);
    }
    if (frame.shadowWindow.z > 1.0f && m_window != frame.shadowWindow)
        drawLayer(1, *(m_window = frame.shadowWindow), draws);
    bindTexture(shadowMapUnit, m_depth, GL_TEXTURE_2D_ARRAY);
}

void ShadowMap::drawLayer(int layer, glm::vec4 window, const std::vector<Draw>& draws) const {
    const glm::ivec3 viewport(glm::vec3(window) * float(shadowMapSize));
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_depth, 0, layer);
    glViewport(viewport.x, viewport.y, viewport.z, viewport.z);
    glClear(GL_DEPTH_BUFFER_BIT);
    submitDepth(draws, false, [](const Draw&) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(shadowBias.x, shadowBias.y);
    });
}

} // namespace toon
