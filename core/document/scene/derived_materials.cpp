#include "core/document/scene/derived_materials.h"

namespace toon {

std::shared_ptr<const SceneMaterial> DerivedMaterials::prepare(const QString& key, const Material& material,
                                                               const QString& path,
                                                               const std::map<QString, Ramp>& rampOverrides) {
    ResolvedMaterial resolved = m_resolver.resolve(material, path);
    for (const auto& [rampPath, ramp] : rampOverrides)
        resolved.sharedRamps[rampPath] = ramp;
    Entry& entry = m_entries[key];
    if (!isCurrent(entry, resolved)) {
        entry.material = prepareMaterial(resolved, m_images, entry.material.get());
        entry.resolved = std::move(resolved);
    }
    return entry.material;
}

void DerivedMaterials::keepOnly(const QSet<QString>& keys) {
    std::erase_if(m_entries, [&](const auto& entry) { return !keys.contains(entry.first); });
}

QSet<QString> DerivedMaterials::sources() const {
    QSet<QString> paths;
    for (const auto& [key, entry] : m_entries)
        paths += entry.resolved.sources;
    return paths;
}

bool DerivedMaterials::isCurrent(const Entry& entry, const ResolvedMaterial& resolved) const {
    const ResolvedMaterial& before = entry.resolved;
    if (!entry.material || before.library != resolved.library || before.graph != resolved.graph ||
        before.parameters != resolved.parameters || before.sharedRamps != resolved.sharedRamps)
        return false;
    // An image that has been saved since is another object.
    for (size_t i = 0; i < entry.material->images.size(); ++i)
        if (const LoadingImage& image = entry.material->images[i];
            image && image != m_images.load(entry.material->program->samplers[i].texture))
            return false;
    return true;
}

} // namespace toon
