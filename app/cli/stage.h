#pragma once

#include "app/cli/commands.h"
#include "core/document/scene_builder.h"
#include "core/render/headless_context.h"
#include "core/render/renderer.h"

namespace toon::cli {

/// Opens an INPUT argument. Throws InputError.
Contents openInput(const QString& input, const PlacementOptions& placement = {});

/// Throws InputError, with what there is to choose from, unless `name` is among `known`.
void requireName(const QString& name, const QStringList& known, const QString& kind, const QString& input);

/// An input, set up as the options say, with a headless renderer to draw it.
class Stage {
public:
    explicit Stage(const ViewOptions& view);

    Document& document() { return m_document; }
    /// `later` seconds after the time that the options give.
    Scene scene(double later = 0.0);
    /// Returns once the pixels are finished.
    Diagnostics draw(const Scene& scene);
    QImage picture() const;
    int samples() const { return m_target.samples(); }

private:
    ViewOptions m_view;
    Loading m_loading;
    Document m_document;
    SceneBuilder m_builder{m_loading.images()};
    Scene m_first; ///< Starts the images decoding while the context is being made.
    HeadlessContext m_context;
    Renderer m_renderer;
    RenderTarget m_target;
};

} // namespace toon::cli
