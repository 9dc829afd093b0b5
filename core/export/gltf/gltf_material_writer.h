#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/gltf/mtoon_fields.h"
#include "core/export/gltf/fit/fit_job.h"

namespace toon {

/// Writes materials, and the textures that they use, into a glTF file.
class GltfMaterialWriter {
public:
    GltfMaterialWriter(GltfFile& file, TextureLibrary& textures, ExportPlan& plan)
        : m_file(file), m_textures(textures), m_plan(plan) {}

    /// Checks, side by side, the images that write() would otherwise decode one after another.
    void checkAhead(std::vector<TextureRef> textures);

    /// `parameters` are those of builtin:pbr for that model, else of builtin:mtoon; `material` is where they came from.
    Json write(const QString& name, ShadingModel model, const Parameters& parameters, const ExportedMaterial& material);

private:
    void writeFields(std::span<const MtoonField> fields, const Parameters& parameters, const ExportedMaterial& material,
                     Json& json);
    void writeCore(const Parameters& mtoon, const ExportedMaterial& material, Json& json);
    Json colorFactor(const Color& color, const ExportedMaterial& material);
    /// Null if there is no image.
    Json textureInfo(const TextureRef& texture, ColorSpace readAs, const ExportedMaterial& material);
    /// The index of the image, which is added unless it is there already; nothing if it cannot be read.
    std::optional<int> addImage(const TextureRef& texture, ColorSpace readAs, const ExportedMaterial& material);
    bool isKnownToBeSound(const TextureRef& texture) const;
    std::optional<QByteArray> portableBytes(const TextureRef& texture, ColorSpace readAs,
                                            const ExportedMaterial& material);
    std::optional<int> findImage(const QByteArray& bytes) const;
    int indexIn(const char* list, const Json& entry);

    GltfFile& m_file;
    TextureLibrary& m_textures;
    ExportPlan& m_plan;
    QSet<QString> m_checked; ///< The paths that hold a sound PNG or JPEG.

    /// An image of floats becomes a different PNG for each colour space.
    std::map<std::pair<QString, ColorSpace>, int> m_images;
};

} // namespace toon
