#include "core/assets/assimp/assimp_materials.h"

#include "core/assets/assimp/assimp_values.h"
#include "core/assets/image.h"
#include "core/assets/image_cache.h"
#include "core/assets/plain_material.h"
#include "core/assets/texture_finder.h"
#include "core/base/paths.h"

#include <assimp/scene.h>

#include <span>

namespace toon {
namespace {

TextureRef textureInside(const aiTexture& texture, const QString& name) {
    const auto* data = reinterpret_cast<const char*>(texture.pcData);
    if (texture.mHeight == 0) // A whole image file, mWidth bytes long.
        return embeddedTexture(QByteArray(data, texture.mWidth), name, texture.achFormatHint);
    const QImage pixels(reinterpret_cast<const uchar*>(data), int(texture.mWidth), int(texture.mHeight),
                        QImage::Format_ARGB32);
    return embeddedTexture(encodePng(pixels), name, "png");
}

/// MToon has no texture for opacity alone, so a separate one goes into a copy of the colour's alpha.
TextureRef withAlphaFrom(const TextureRef& color, const TextureRef& mask, Loading& loading) {
    const LoadingImage maskImage = loading.image(mask);
    QImage pixels = color.isSet() ? loading.image(color)->result().pixels : QImage();
    const DecodedImage alpha = maskImage->result();
    if (alpha.problem || (color.isSet() && pixels.isNull()))
        return color;
    if (pixels.isNull())
        (pixels = QImage(alpha.pixels.size(), QImage::Format_ARGB32)).fill(Qt::white);
    pixels = encodedAs(pixels, ColorSpace::Srgb).convertToFormat(QImage::Format_ARGB32);
    const QImage fitted = alpha.pixels.convertToFormat(QImage::Format_ARGB32).scaled(pixels.size());
    auto* texels = reinterpret_cast<QRgb*>(pixels.bits());
    const auto* masks = reinterpret_cast<const QRgb*>(fitted.constBits());
    for (qsizetype i = 0, end = pixels.sizeInBytes() / 4; i < end; ++i)
        texels[i] = (texels[i] & RGB_MASK) | QRgb(alpha.isOpaque ? qGreen(masks[i]) : qAlpha(masks[i])) << 24;
    TextureRef joined = embeddedTexture(encodePng(pixels), stemOf((color.isSet() ? color : mask).path), "png");
    joined.transform = color.transform;
    return joined;
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const QString& modelPath, bool hasLinearColors, Loading& loading)
        : m_scene(scene), m_finder(modelPath), m_hasLinearColors(hasLinearColors), m_loading(loading) {}

    Material read(const aiMaterial& material) {
        Parameters parameters;
        TextureRef base = texture(material, {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR});
        // In these formats a texture replaces the colour, which is often left a dark grey.
        if (aiColor3D diffuse; !base.isSet() && material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) == AI_SUCCESS)
            parameters["litColor"] = color(diffuse);
        if (const TextureRef mask = texture(material, {aiTextureType_OPACITY}); mask.isSet()) {
            base = mask.path == base.path ? base : joined(base, mask);
            parameters["alphaMode"] = QString("mask");
        }
        if (base.isSet())
            parameters["baseMap"] = base;
        // Exporters disagree on which way transparency runs, and none means a material to be invisible.
        if (float opacity = 1.0f;
            material.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity > 0.0f && opacity < 1.0f) {
            parameters["opacity"] = opacity;
            parameters["alphaMode"] = QString("blend");
        }
        if (const TextureRef normals = texture(material, {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA});
            normals.isSet())
            parameters["normalMap"] = normals;
        readEmission(material, parameters);
        if (int twoSided = 0; material.Get(AI_MATKEY_TWOSIDED, twoSided) == AI_SUCCESS && twoSided)
            parameters["doubleSided"] = true;
        deriveShade(parameters, false);
        return {builtinReference("mtoon"), std::move(parameters)};
    }

private:
    Color color(const aiColor3D& stored) const {
        const glm::vec3 channels(stored.r, stored.g, stored.b);
        const glm::vec3 clipped = isFinite(channels) ? glm::clamp(channels, 0.0f, 1.0f) : glm::vec3(1.0f);
        return m_hasLinearColors ? tidyColor(clipped) : Color{clipped};
    }

    void readEmission(const aiMaterial& material, Parameters& parameters) {
        const TextureRef map = texture(material, {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR});
        aiColor3D glow(0.0f);
        material.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        if (!map.isSet() && glow.IsBlack())
            return;
        parameters["emission"] = true;
        parameters["emissionColor"] = color(map.isSet() ? aiColor3D(1.0f) : glow);
        if (map.isSet())
            parameters["emissionMap"] = map;
    }

    /// Of the first of these types that the material has.
    TextureRef texture(const aiMaterial& material, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            aiString path;
            if (material.GetTexture(type, 0, &path) != AI_SUCCESS || path.length == 0)
                continue;
            TextureRef found = image(path);
            if (aiUVTransform tiling; material.Get(AI_MATKEY_UVTRANSFORM(type, 0), tiling) == AI_SUCCESS)
                found.transform = UvTransform::fromUpwardV({tiling.mTranslation.x, tiling.mTranslation.y},
                                                           {tiling.mScaling.x, tiling.mScaling.y});
            return found;
        }
        return {};
    }

    const TextureRef& image(const aiString& path) {
        const QString reference = toText(path);
        const auto [entry, isNew] = m_images.try_emplace(reference);
        if (isNew) {
            const aiTexture* inside = m_scene.GetEmbeddedTexture(path.C_Str());
            entry->second = inside ? textureInside(*inside, stemOf(QString(reference).replace('\\', '/')))
                                   : m_finder.find(reference);
        }
        return entry->second;
    }

    const TextureRef& joined(const TextureRef& base, const TextureRef& mask) {
        const auto [entry, isNew] = m_images.try_emplace(base.path + '\n' + mask.path);
        if (isNew)
            entry->second = withAlphaFrom(base, mask, m_loading);
        return entry->second;
    }

    const aiScene& m_scene;
    TextureFinder m_finder;
    bool m_hasLinearColors;
    Loading& m_loading;
    std::map<QString, TextureRef> m_images;
};

} // namespace

std::vector<MaterialSlot> readAssimpMaterials(const aiScene& scene, const QString& modelPath, bool hasLinearColors,
                                              Loading& loading) {
    MaterialReader reader(scene, modelPath, hasLinearColors, loading);
    std::vector<MaterialSlot> slots;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        aiString name;
        material->Get(AI_MATKEY_NAME, name);
        slots.push_back({toText(name), reader.read(*material)});
    }
    // In the formats of scans, vertex colours are the paint. In FBX and DAE they are as often masks for a shader.
    if (suffixOf(modelPath) == "ply" || suffixOf(modelPath) == "obj") {
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            if (Parameters& parameters = slots[mesh->mMaterialIndex].described.parameters;
                mesh->HasVertexColors(0) && !parameters.contains("baseMap")) {
                parameters = {{"vertexColor", true}};
                deriveShade(parameters, false);
            }
        }
    }
    return slots;
}

} // namespace toon
