#pragma once

#include "app/cli/commands.h"
#include "core/document/scene/scene_builder.h"
#include "core/render/headless_renderer.h"

namespace toon::cli {

/// Opens an INPUT argument. Throws InputError.
Contents openInput(const QString& input, const PlacementOptions& placement = {});

/// Throws InputError, with what there is to choose from, unless `name` is among `known`.
void requireName(const QString& name, const QStringList& known, const QString& kind, const QString& input);

/// Shows one input after another as the options say, with no display. They share the preview mesh, the images, the
/// OpenGL context and its programs.
class Stage {
public:
    explicit Stage(ViewOptions view) : m_view(std::move(view)) {}

    /// Comes before all else. Throws InputError.
    void open(const QString& input);

    /// The files that all inputs so far are made from.
    const QSet<QString>& sources() const { return m_sources; }
    Document& document() { return *m_document; }
    /// `later` seconds after the time that the options give.
    Scene scene(double later = 0.0);
    /// Returns once the pixels are finished.
    Diagnostics draw(const Scene& scene);
    QImage picture() const { return m_gpu->target.read(); }
    int samples() const { return m_gpu->target.samples(); }

private:
    Contents openAsViewed(const QString& input, Loading& loading);

    ViewOptions m_view;
    QSet<QString> m_sources;
    std::shared_ptr<const Model> m_previewMesh;
    std::unique_ptr<Document> m_document;
    SceneBuilder m_builder;
    Scene m_drawn;                         ///< Keeps its textures and its mesh on the GPU, for the next input to find.
    std::optional<HeadlessRenderer> m_gpu; ///< Made at the first draw, while the images decode.
};

} // namespace toon::cli
