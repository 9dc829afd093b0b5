#include "core/document/files/superseded_images.h"

#include "core/assets/image_cache.h"
#include "core/base/lookup.h"
#include "core/base/paths.h"

#include <QDir>

#include <algorithm>

namespace toon {
namespace {

bool areVersionsOfOneMap(const QString& path, const QString& other) {
    return path != other && folderOf(path) == folderOf(other) && stemWithoutDigest(path) == stemWithoutDigest(other);
}

/// The files that are likely to name an image in "textures".
QStringList possibleUsers(const QString& image, const Contents& saved) {
    QStringList files{saved.lookFile.path};
    for (const auto& [id, file] : saved.materialFiles)
        files << file.path;
    const QString materials = folderOf(folderOf(image));
    for (const QString& folder : {materials, QString(materials + "/nodes")})
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.toonmat", "*.toongroup"}, QDir::Files))
            files << file.filePath();
    files.removeDuplicates();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

/// Nothing if the file has to stay.
std::optional<TextureRef> takenIn(const QString& image, const Contents& saved) {
    try {
        // The digest, unlike the rest of the name, is spelled the same in any JSON.
        const QString digest = stemOf(image).section('-', -1);
        for (const QString& file : possibleUsers(image, saved))
            if (readTextFile(file).contains(digest))
                return std::nullopt;
        const TextureRef embedded = embeddedTexture(readFile(image), stemWithoutDigest(image), suffixOf(image));
        return embedded.path == fileNameOf(image) ? std::optional(embedded) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

SupersededImages::SupersededImages(const ExtractedFiles& earlier, const ExtractedFiles& latest, const Contents& saved) {
    for (const auto& [name, path] : earlier) {
        const auto isNewer = [&old = path](const auto& entry) { return areVersionsOfOneMap(old, entry.second); };
        if (std::ranges::any_of(latest, isNewer))
            if (const std::optional<TextureRef> embedded = takenIn(path, saved))
                m_images[path] = *embedded;
    }
}

void SupersededImages::embedIn(EditState& state) {
    if (m_images.empty())
        return;
    for (auto& [id, material] : state.materials) {
        const auto [entry, isNew] = m_materials.try_emplace(material.get(), material, material);
        if (isNew && material)
            entry->second.second = embeddedIn(material);
        material = entry->second.second;
    }
}

void SupersededImages::removeFiles(ExtractedFiles& earlier) const {
    std::erase_if(earlier, [&](const auto& entry) { return m_images.contains(entry.second); });
    for (const auto& [path, image] : m_images)
        QFile::remove(path);
}

Shared<Material> SupersededImages::embeddedIn(const Shared<Material>& material) const {
    Material updated = *material;
    updated.forEachValue([&](Value& value) {
        auto* texture = std::get_if<TextureRef>(&value);
        if (const TextureRef* image = texture ? findIn(m_images, texture->path) : nullptr) {
            texture->path = image->path;
            texture->embedded = image->embedded;
        }
    });
    return updated == *material ? material : Shared<Material>(std::move(updated));
}

} // namespace toon
