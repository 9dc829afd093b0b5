#pragma once

#include <QImage>

#include <memory>

namespace toon {

/// Where the renderer draws: multisampled buffers, and the finished picture as a texture of sRGB bytes.
/// It belongs to the context that was current when it was made.
class RenderTarget {
public:
    /// Takes as many samples as the driver offers, up to `samples`. Throws InputError if it cannot be that large.
    RenderTarget(QSize size, int samples);
    ~RenderTarget();

    QSize size() const { return m_size; }
    int samples() const { return m_samples; }
    /// For showPicture(), in any context that shares with this one.
    unsigned picture() const;
    /// Waits for the drawing to finish. Alpha is straight.
    QImage read() const;

private:
    friend class Renderer;
    struct Buffers;

    void beginDrawing(bool resolvesItself) const;
    /// Averages the samples into the picture.
    void resolve() const;
    /// Binds the samples to texture unit 0 and the picture for drawing, for a pass that resolves them itself.
    void beginCustomResolve() const;

    QSize m_size;
    int m_samples;
    std::unique_ptr<Buffers> m_buffers;
};

/// Stretches a RenderTarget's picture over a framebuffer of the current context, byte for byte, but only over the
/// leftmost `share` of its width.
void showPicture(unsigned picture, QSize pictureSize, unsigned framebuffer, QSize framebufferSize, float share = 1.0f);

} // namespace toon
