#pragma once

#include "core/render/pass_sources.h"
#include "core/render/render_target.h"
#include "core/render/screen_buffers.h"

namespace toon {

/// The passes that cover the whole picture. It lives for one frame.
class ScreenPasses {
public:
    /// The blurred copies that bloom is made of, each half the size of the one before.
    struct BloomChain {
        struct Level {
            GlFramebuffer framebuffer;
            GlTexture texture;
            QSize size;
        };
        std::vector<Level> levels;
    };

    ScreenPasses(ProgramCache& programs, const Scene& scene, const RenderTarget& target, Diagnostics& problems)
        : m_programs(programs), m_scene(scene), m_target(target), m_problems(problems) {}

    // These blend over the bound framebuffer.
    void drawOcclusion(const ScreenBuffers& buffers) const;
    void drawLines(const ScreenBuffers& buffers) const;
    void drawMarks(const ScreenBuffers& buffers) const;

    /// Takes the target's samples to its picture: adds bloom, maps tones and makes alpha straight.
    void finish(BloomChain& chain) const;

private:
    /// Makes the program current. 0 if it does not compile.
    GLuint use(const QString& fragment, QStringList defines = {}) const;
    void drawEdges(const ScreenBuffers& buffers, const ScreenLines& lines, const QStringList& defines) const;
    /// Returns the texture that holds the glow.
    GLuint spreadBloom(BloomChain& chain) const;

    ProgramCache& m_programs;
    const Scene& m_scene;
    const RenderTarget& m_target;
    Diagnostics& m_problems;
};

} // namespace toon
