#include "core/render/screen_passes.h"

#include "core/render/gl_state.h"

namespace toon {
namespace {

void set(GLuint program, const char* name, float value) {
    glUniform1f(glGetUniformLocation(program, name), value);
}

void cover() {
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void coverBlended(const Blend& blend) {
    applyState({.cull = Cull::None, .writesDepth = false, .depthTest = Comparison::Always, .blend = blend});
    cover();
    resetState();
}

/// Down to the same few pixels whatever the picture's size, so that the glow spreads as far across it.
void resize(ScreenPasses::BloomChain& chain, QSize picture) {
    constexpr int smallest = 12;
    const auto half = [](QSize size) { return QSize((size.width() + 1) / 2, (size.height() + 1) / 2); };
    if (!chain.levels.empty() && chain.levels.front().size == half(picture))
        return;
    chain.levels.clear();
    for (QSize size = half(picture); chain.levels.empty() || size.height() >= smallest; size = half(size)) {
        const auto& level = chain.levels.emplace_back(
            ScreenPasses::BloomChain::Level{{}, makeTexture(GL_RGBA16F, size.width(), size.height()), size});
        glBindFramebuffer(GL_FRAMEBUFFER, level.framebuffer);
        glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, level.texture, 0);
    }
}

void drawInto(const ScreenPasses::BloomChain::Level& level) {
    glBindFramebuffer(GL_FRAMEBUFFER, level.framebuffer);
    glViewport(0, 0, level.size.width(), level.size.height());
}

} // namespace

void ScreenPasses::drawOcclusion(const ScreenBuffers& buffers) const {
    const ScreenOcclusion& occlusion = m_scene.lighting.effects.occlusion;
    if (const GLuint program = use("occlusion.frag")) {
        buffers.bindForEffects();
        set(program, "radius", occlusion.radius);
        set(program, "strength", occlusion.strength);
        coverBlended({BlendFactor::Zero, BlendFactor::SourceColor});
    }
}

void ScreenPasses::drawLines(const ScreenBuffers& buffers) const {
    const PostEffects& effects = m_scene.lighting.effects;
    drawEdges(buffers, effects.lines, effects.fog.isOn ? QStringList{"TOON_FOG"} : QStringList());
}

void ScreenPasses::drawMarks(const ScreenBuffers& buffers) const {
    constexpr float pixels = 2.0f;
    drawEdges(
        buffers,
        {.color = Color::fromBytes(0xff, 0xa6, 0x3d), .width = pixels * 1080.0f / float(m_target.size().height())},
        {"TOON_MARKS"});
}

void ScreenPasses::finish(BloomChain& chain) const {
    const PostEffects& effects = m_scene.lighting.effects;
    QStringList defines{"TOON_TONE_MAPPING " + QString::number(int(effects.toneMapping))};
    if (effects.bloom.isOn) {
        bindTexture(glowUnit, spreadBloom(chain));
        defines << "TOON_BLOOM";
    }
    if (const GLuint program = use("finish.frag", defines)) {
        set(program, "glowScale", effects.bloom.intensity / float(std::max<size_t>(chain.levels.size(), 1)));
        m_target.bindSamples();
        m_target.beginCustomResolve();
        cover();
    }
}

GLuint ScreenPasses::use(const QString& fragment, QStringList defines) const {
    const int scale = ScreenBuffers::sizeFor(m_target.size(), m_target.samples()).width() / m_target.size().width();
    defines << "TOON_SAMPLES " + QString::number(m_target.samples()) << "TOON_BUFFER_SCALE " + QString::number(scale);
    const auto linked = linkFixedPass(m_programs, *m_scene.shaders, {"fullscreen.vert", fragment, defines}, m_problems);
    const GLuint program = linked ? GLuint(linked->program) : 0;
    glUseProgram(program);
    return program;
}

void ScreenPasses::drawEdges(const ScreenBuffers& buffers, const ScreenLines& lines, const QStringList& defines) const {
    if (const GLuint program = use("screen_lines.frag", defines)) {
        buffers.bindForEffects();
        const glm::vec3 color = lines.color.linear();
        glUniform3f(glGetUniformLocation(program, "lineColor"), color.r, color.g, color.b);
        set(program, "width", lines.width / 1080.0f);
        set(program, "depthStep", lines.depthStep);
        set(program, "creaseCosine", lines.creaseAngle < 180.0f ? std::cos(glm::radians(lines.creaseAngle)) : -2.0f);
        set(program, "partsMaterials", float(lines.partsMaterials));
        coverBlended({BlendFactor::One, BlendFactor::OneMinusSourceAlpha});
    }
}

GLuint ScreenPasses::spreadBloom(BloomChain& chain) const {
    resize(chain, m_target.size());
    const std::vector<BloomChain::Level>& levels = chain.levels;
    if (const GLuint program = use("bloom_pick.frag")) {
        set(program, "threshold", m_scene.lighting.effects.bloom.threshold);
        m_target.bindSamples();
        drawInto(levels.front());
        cover();
    }
    if (use("bloom_blur.frag")) {
        for (size_t i = 1; i < levels.size(); ++i) {
            bindTexture(glowUnit, levels[i - 1].texture);
            drawInto(levels[i]);
            cover();
        }
        for (size_t i = levels.size() - 1; i > 0; --i) {
            bindTexture(glowUnit, levels[i].texture);
            drawInto(levels[i - 1]);
            coverBlended({BlendFactor::One, BlendFactor::One});
        }
    }
    return levels.front().texture;
}

} // namespace toon
