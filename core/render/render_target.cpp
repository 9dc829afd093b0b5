#include "core/render/render_target.h"

#include "core/base/diagnostic.h"
#include "core/render/gl_object.h"

namespace toon {
namespace {

void blit(GLuint from, QSize fromSize, GLuint to, QSize toSize) {
    // With no conversion, samples are averaged as sRGB. That keeps thin dark lines as heavy as browsers draw them.
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, fromSize.width(), fromSize.height(), 0, 0, toSize.width(), toSize.height(),
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace

struct RenderTarget::Buffers {
    GlFramebuffer drawing;
    GlTexture samples;
    GlRenderbuffer depth;
    GlFramebuffer finished;
    GlTexture picture;
};

RenderTarget::RenderTarget(QSize size, int samples)
    : m_size(size), m_samples(std::clamp(samples, 1, std::max(1, glLimit(GL_MAX_COLOR_TEXTURE_SAMPLES)))),
      m_buffers(std::make_unique<Buffers>()) {
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->drawing);
    glBindRenderbuffer(GL_RENDERBUFFER, m_buffers->depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, m_samples > 1 ? m_samples : 0, GL_DEPTH_COMPONENT32F,
                                     size.width(), size.height());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_buffers->depth);
    // sRGB storage, so that blending is linear and darks keep their precision.
    if (m_samples > 1) {
        glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, m_buffers->samples);
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, m_samples, GL_SRGB8_ALPHA8, size.width(), size.height(),
                                GL_TRUE);
    } else {
        m_buffers->samples = makeTexture(GL_SRGB8_ALPHA8, size.width(), size.height());
    }
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_buffers->samples, 0);
    const bool canDraw = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    if (canDraw && m_samples > 1)
        m_samples = glLimit(GL_SAMPLES); // Drivers round up.

    m_buffers->picture = makeTexture(GL_SRGB8_ALPHA8, size.width(), size.height());
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->finished);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_buffers->picture, 0);
    if (m_samples == 1) // There is nothing to resolve, so most frames go straight into the picture.
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_buffers->depth);
    if (!canDraw || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw InputError({}, QString("the graphics driver cannot make a picture of %1 x %2 with %3 samples")
                                 .arg(size.width())
                                 .arg(size.height())
                                 .arg(m_samples));
}

RenderTarget::~RenderTarget() = default;

unsigned RenderTarget::picture() const {
    return m_buffers->picture;
}

QImage RenderTarget::read() const {
    QImage image(m_size, QImage::Format_RGBA8888);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_buffers->finished);
    glReadPixels(0, 0, m_size.width(), m_size.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return std::move(image).mirrored();
}

void RenderTarget::beginDrawing(bool resolvesItself) const {
    glBindFramebuffer(GL_FRAMEBUFFER, m_samples > 1 || resolvesItself ? m_buffers->drawing : m_buffers->finished);
    glViewport(0, 0, m_size.width(), m_size.height());
}

void RenderTarget::resolve() const {
    if (m_samples > 1)
        blit(m_buffers->drawing, m_size, m_buffers->finished, m_size);
}

void RenderTarget::beginCustomResolve() const {
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->finished);
    glActiveTexture(GL_TEXTURE0);
    glBindSampler(0, 0);
    glBindTexture(m_samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D, m_buffers->samples);
}

void showPicture(unsigned picture, QSize pictureSize, unsigned framebuffer, QSize framebufferSize, float share) {
    const GlFramebuffer source;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glFramebufferTexture(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, picture, 0);
    const auto part = [share](QSize size) { return QSize(qRound(share * float(size.width())), size.height()); };
    blit(source, part(pictureSize), framebuffer, part(framebufferSize));
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFinish(); // The renderer's context may draw into the picture again as soon as this returns.
}

} // namespace toon
