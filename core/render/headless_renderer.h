#pragma once

#include "core/render/headless_context.h"
#include "core/render/renderer.h"

namespace toon {

/// All that drawing takes where there is no window. Making one throws InputError where there is no OpenGL 4.1.
struct HeadlessRenderer {
    HeadlessRenderer(QSize size, int samples) : target(size, samples) {}

    Diagnostics render(const Scene& scene) { return renderer.render(scene, target); }

    HeadlessContext context;
    Renderer renderer;
    RenderTarget target;
};

} // namespace toon
