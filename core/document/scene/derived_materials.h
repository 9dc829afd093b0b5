#pragma once

#include "core/material/material_resolver.h"
#include "core/render/scene.h"

namespace toon {

/// Prepares materials that are not the document's own, such as previews and view modes, and keeps each for as long
/// as it comes out the same.
class DerivedMaterials {
public:
    DerivedMaterials(MaterialResolver& resolver, ImageCache& images) : m_resolver(resolver), m_images(images) {}

    /// `key` says which earlier version this replaces, and `path` where the material counts as standing.
    /// `rampOverrides` stand in for the shared ramps at those paths.
    std::shared_ptr<const SceneMaterial> prepare(const QString& key, const Material& material, const QString& path = {},
                                                 const std::map<QString, Ramp>& rampOverrides = {});
    void keepOnly(const QSet<QString>& keys);
    /// The material, ramp and image files behind what is kept.
    QSet<QString> sources() const;

private:
    struct Entry {
        ResolvedMaterial resolved;
        std::shared_ptr<const SceneMaterial> material;
    };

    bool isCurrent(const Entry& entry, const ResolvedMaterial& resolved) const;

    MaterialResolver& m_resolver;
    ImageCache& m_images;
    std::map<QString, Entry> m_entries;
};

} // namespace toon
