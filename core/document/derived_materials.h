#pragma once

#include "core/document/document.h"
#include "core/render/scene.h"

namespace toon {

/// Prepares materials that are not the document's own, such as previews and view modes, and keeps each for as long
/// as it comes out the same.
class DerivedMaterials {
public:
    DerivedMaterials(const Document& document, ImageCache& images) : m_document(document), m_images(images) {}

    /// `key` says which earlier version this replaces, and `path` where the material counts as standing.
    /// `rampOverrides` stand in for the shared ramps at those paths.
    std::shared_ptr<const SceneMaterial> prepare(const QString& key, const Material& material, const QString& path = {},
                                                 const std::map<QString, Ramp>& rampOverrides = {});
    void keepOnly(const QSet<QString>& keys);

private:
    struct Entry {
        ResolvedMaterial resolved;
        std::shared_ptr<const SceneMaterial> material;
    };

    bool isCurrent(const Entry& entry, const ResolvedMaterial& resolved) const;

    const Document& m_document;
    ImageCache& m_images;
    std::map<QString, Entry> m_entries;
};

} // namespace toon
