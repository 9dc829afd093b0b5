#include "core/render/render_target.h"

#include "core/base/diagnostic.h"
#include "core/render/gl_object.h"

#include <cstring>

namespace toon {
namespace {

QImage readPixels(GLuint framebuffer, QImage image, GLenum format, GLenum type) {
    if (image.isNull())
        throw std::bad_alloc();
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(0, 0, image.width(), image.height(), format, type, image.bits());
    // By whole rows: QImage's own mirroring goes pixel by pixel, and takes longer than a GPU's frame.
    QByteArray row(image.bytesPerLine(), Qt::Uninitialized);
    for (int top = 0, bottom = image.height() - 1; top < bottom; ++top, --bottom) {
        std::memcpy(row.data(), image.scanLine(top), row.size());
        std::memcpy(image.scanLine(top), image.scanLine(bottom), row.size());
        std::memcpy(image.scanLine(bottom), row.data(), row.size());
    }
    return image;
}

} // namespace

struct RenderTarget::Buffers {
    GlFramebuffer drawing;
    GlTexture samples;
    GlRenderbuffer depth;
    GlFramebuffer finished;
    GlTexture picture;
    Layout layout;
};

RenderTarget::RenderTarget(QSize size, int samples)
    : m_size(size), m_samples(std::clamp(samples, 1, std::max(1, glLimit(GL_MAX_COLOR_TEXTURE_SAMPLES)))),
      m_buffers(std::make_unique<Buffers>()) {
    m_buffers->picture = makeTexture(GL_SRGB8_ALPHA8, size.width(), size.height());
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->finished);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_buffers->picture, 0);
    allocate({});
    if (m_samples > 1)
        m_samples = glLimit(GL_SAMPLES); // Drivers round up.
}

void RenderTarget::allocate(const Layout& layout) const {
    const int width = m_size.width();
    const int height = m_size.height();
    m_buffers->layout = layout;
    glBindRenderbuffer(GL_RENDERBUFFER, m_buffers->depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, m_samples > 1 ? m_samples : 0,
                                     layout.hasStencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F, width, height);

    // sRGB storage, so that blending is linear and darks keep their precision.
    const GLenum format = layout.isHdr ? GL_RGBA16F : GL_SRGB8_ALPHA8;
    if (m_samples > 1) {
        bindSamples();
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, m_samples, format, width, height, GL_TRUE);
    } else if (layout.resolvesItself) {
        m_buffers->samples = makeTexture(format, width, height);
    }
    // With one sample there is nothing to resolve, so most frames go straight into the picture.
    const bool isDirect = m_samples == 1 && !layout.resolvesItself;
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->drawing);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, isDirect ? m_buffers->picture : m_buffers->samples, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_buffers->depth);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                              layout.hasStencil ? GLuint(m_buffers->depth) : 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw InputError({}, QString("the graphics driver cannot make a picture of %1 x %2 with %3 samples")
                                 .arg(width)
                                 .arg(height)
                                 .arg(m_samples));
}

RenderTarget::~RenderTarget() = default;

QImage RenderTarget::read() const {
    return readPixels(m_buffers->finished, {m_size, QImage::Format_RGBA8888}, GL_RGBA, GL_UNSIGNED_BYTE);
}

QImage RenderTarget::readForScreen() const {
    return readPixels(m_buffers->finished, {m_size, QImage::Format_RGB32}, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV);
}

void RenderTarget::beginDrawing(const Layout& layout) const {
    if (layout != m_buffers->layout)
        allocate(layout);
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->drawing);
    glViewport(0, 0, m_size.width(), m_size.height());
}

void RenderTarget::resolve() const {
    if (m_samples == 1)
        return;
    // With no conversion, samples are averaged as sRGB. That keeps thin dark lines as heavy as browsers draw them.
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_buffers->drawing);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_buffers->finished);
    glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), 0, 0, m_size.width(), m_size.height(), GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void RenderTarget::bindSamples() const {
    bindTexture(0, m_buffers->samples, m_samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D);
}

void RenderTarget::beginCustomResolve() const {
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBindFramebuffer(GL_FRAMEBUFFER, m_buffers->finished);
    glViewport(0, 0, m_size.width(), m_size.height());
}

} // namespace toon
