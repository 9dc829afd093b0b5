#include "core/render/screen_buffers.h"

namespace toon {

QSize ScreenBuffers::sizeFor(QSize picture, int samples) {
    constexpr int longestDoubled = 4096;
    return samples > 1 && std::max(picture.width(), picture.height()) <= longestDoubled ? 2 * picture : picture;
}

void ScreenBuffers::drawDepth(Pass pass, const Scene& scene, const GpuMaterials& materials, QSize size) {
    constexpr GLuint slotAttribute = 8;
    const auto isMarked = [&](int slot) { return std::ranges::count(scene.markedSlots, slot) > 0; };
    const auto isWanted = [&](int slot) { return materials[slot]->state(Pass::Surface).writesDepth || isMarked(slot); };

    m_scene.begin(size, pass == Pass::DepthNormals);
    submitDepth(drawsIn(pass, *scene.model, materials, isWanted), true, [&](const Draw& draw) {
        // Slots that share a material are one material, with no line between them.
        const auto id = std::ranges::find(scene.materials, scene.materials[draw.part->slot]) - scene.materials.begin();
        glVertexAttrib1f(slotAttribute, float(2 * (id + 1) + int(isMarked(draw.part->slot))));
    });
    bindTexture(sceneDepthUnit, m_scene.depth);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void ScreenBuffers::drawFringe(const Scene& scene, const GpuMaterials& materials, QSize size) {
    m_fringe.begin(size, false);
    submitDepth(drawsIn(Pass::Depth, *scene.model, materials,
                        [&](int slot) { return materials[slot]->state(Pass::Surface).castsFringeShadow; }),
                false);
    bindTexture(fringeDepthUnit, m_fringe.depth);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_GREATER);
}

void ScreenBuffers::bindForEffects() const {
    bindTexture(sceneDepthUnit, m_scene.depth);
    bindTexture(sceneNormalsUnit, m_scene.normals);
}

void ScreenBuffers::Buffer::begin(QSize newSize, bool wantsNormals) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (size != newSize || hasNormals != wantsNormals) {
        size = newSize;
        hasNormals = wantsNormals;
        depth = makeTexture(GL_DEPTH_COMPONENT32F, size.width(), size.height());
        normals = hasNormals ? makeTexture(GL_RGBA16, size.width(), size.height()) : GlTexture();
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth, 0);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, hasNormals ? GLuint(normals) : 0, 0);
        glDrawBuffer(hasNormals ? GL_COLOR_ATTACHMENT0 : GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glViewport(0, 0, size.width(), size.height());
    glClearColor(0.5f, 0.5f, 0.5f, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

} // namespace toon
