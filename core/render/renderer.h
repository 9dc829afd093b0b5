#pragma once

#include "core/render/render_target.h"
#include "core/render/scene.h"

namespace toon {

/// Draws scenes with the OpenGL context that is current whenever it is made, used or destroyed. It keeps programs,
/// textures and meshes between frames, and compiles whatever a scene needs before drawing it.
class Renderer {
public:
    /// Images with a longer side than `largestTexture`, or than the driver allows, are drawn at a lower resolution.
    explicit Renderer(int largestTexture = std::numeric_limits<int>::max());
    ~Renderer();

    /// Returns what is wrong with the scene's materials; a picture is drawn regardless.
    Diagnostics render(const Scene& scene, const RenderTarget& target);
    /// Waits until all drawing is done.
    static void finish();

    /// Programs compiled so far.
    int compileCount() const;
    static QString driverName();

private:
    struct Resources;

    void drawWireframe(const Scene& scene, Diagnostics& problems);

    std::unique_ptr<Resources> m_resources;
};

} // namespace toon
