#pragma once

#include "core/render/draw_list.h"

#include <QSize>

namespace toon {

/// What the camera sees, drawn ahead of the colours for nodes and post effects to read. Each is left bound to its
/// texture unit.
class ScreenBuffers {
public:
    /// A multisampled picture gets buffers of twice its width and height, so that what is read from them is smooth too.
    static QSize sizeFor(QSize picture, int samples);

    /// Of the solid surfaces and of the scene's marked slots; with their normals and slots if `pass` is DepthNormals.
    void drawDepth(Pass pass, const Scene& scene, const GpuMaterials& materials, QSize size);
    /// Of the hair that shades the face.
    void drawFringe(const Scene& scene, const GpuMaterials& materials, QSize size);
    /// Materials with many textures take these units for their own.
    void bindForEffects() const;

private:
    struct Buffer {
        GlFramebuffer framebuffer;
        GlTexture depth;
        GlTexture normals;
        QSize size;
        bool hasNormals = false;

        void begin(QSize newSize, bool wantsNormals);
    };

    Buffer m_scene;
    Buffer m_fringe;
};

} // namespace toon
