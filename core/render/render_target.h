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

    /// Waits for the drawing to finish. Alpha is straight.
    QImage read() const;
    /// Likewise for an opaque picture, in the format that a window shows by a plain copy.
    QImage readForScreen() const;

    // The rest is for the renderer.

    /// What the samples need to hold. Each costs time, so none is there unless it is asked for.
    struct Layout {
        bool isHdr = false;
        bool hasStencil = false;
        bool resolvesItself = false; ///< A pass takes the samples to the picture, in place of resolve().

        bool operator==(const Layout&) const = default;
    };
    void beginDrawing(const Layout& layout) const;
    /// Averages the samples into the picture.
    void resolve() const;
    /// To texture unit 0.
    void bindSamples() const;
    /// Binds the picture for drawing.
    void beginCustomResolve() const;

private:
    struct Buffers;

    void allocate(const Layout& layout) const;

    QSize m_size;
    int m_samples;
    std::unique_ptr<Buffers> m_buffers;
};

} // namespace toon
