#pragma once

#include "core/document/document.h"
#include "core/document/scene/derived_materials.h"
#include "core/material/inspection.h"

namespace toon {

/// Other ways to see a document's scene. Each takes a snapshot and swaps its materials.
class SceneViews {
public:
    SceneViews(const Document& document, ImageCache& images)
        : m_document(document), m_images(images), m_derived(document.resolver(), images) {}

    Scene inMode(Scene scene, ViewMode mode);
    /// The current material shows only this output.
    Scene previewing(Scene scene, const Link& output);
    /// As the files have it; for what has no file yet, as it was first opened.
    Scene asSaved(Scene scene);
    /// For decodeRampField(): where the current material reads the ramp of this node.
    Scene rampField(Scene scene, const QString& rampNode);

private:
    /// `derive` returns nothing to leave a material as it is.
    void derive(Scene& scene, const QString& view, const std::function<std::optional<Material>(MaterialId)>& derive);

    const Document& m_document;
    ImageCache& m_images;
    LoadingImage m_savedPanorama;
    DerivedMaterials m_derived;
    std::map<QString, QSet<QString>> m_keysByView;
};

} // namespace toon
