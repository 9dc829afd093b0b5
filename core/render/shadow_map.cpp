#include "core/render/shadow_map.h"

namespace toon {

ShadowMap::ShadowMap() : m_depth(makeTexture(GL_DEPTH_COMPONENT24, shadowMapSize, shadowMapSize)) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_depth, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowMap::update(const Scene& scene, const GpuMaterials& materials, const FrameUniforms& frame) {
    Contents contents{frame.worldToShadowClip * frame.modelToWorld, scene.time, scene.posture};
    for (const auto& material : materials)
        contents.casters.push_back(casterOf(*material));

    if (m_model.lock() != scene.model || contents != m_contents) {
        m_model = scene.model;
        m_contents = std::move(contents);
        glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
        glViewport(0, 0, shadowMapSize, shadowMapSize);
        glClear(GL_DEPTH_BUFFER_BIT);
        submitDepth(drawsIn(Pass::Shadow, *scene.model, materials), false, [](const Draw&) {
            glEnable(GL_POLYGON_OFFSET_FILL);
            glPolygonOffset(1.5f, 2.0f);
        });
    }
    bindTexture(shadowMapUnit, m_depth);
}

ShadowMap::Caster ShadowMap::casterOf(const GpuMaterial& material) {
    Caster caster{material.programs[size_t(Pass::Shadow)]};
    if (!caster.program)
        return caster;
    for (const int uniform : material.shapeUniforms)
        caster.values.push_back(material.values[uniform]);
    for (const int sampler : caster.program->samplers)
        caster.textures.push_back(material.textures[sampler].texture);
    return caster;
}

} // namespace toon
