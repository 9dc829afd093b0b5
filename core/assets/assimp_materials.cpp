#include "core/assets/assimp_materials.h"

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

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const QString& modelPath)
        : m_scene(scene), m_finder(modelPath), m_isPmx(suffixOf(modelPath) == "pmx") {}

    Material read(const aiMaterial& material) {
        Parameters parameters;
        const bool hasTexture = readTexture(material, aiTextureType_DIFFUSE, "baseMap", parameters) ||
                                readTexture(material, aiTextureType_BASE_COLOR, "baseMap", parameters);
        readTexture(material, aiTextureType_NORMALS, "normalMap", parameters);

        // In these formats a texture replaces the colour, which is often left a dark grey.
        if (aiColor3D color; !hasTexture && material.Get(AI_MATKEY_COLOR_DIFFUSE, color) == AI_SUCCESS)
            parameters["litColor"] = Color{glm::clamp(glm::vec3(color.r, color.g, color.b), 0.0f, 1.0f)};
        if (float opacity = 1.0f; material.Get(AI_MATKEY_OPACITY, opacity) == AI_SUCCESS && opacity < 1.0f) {
            parameters["opacity"] = std::max(opacity, 0.0f);
            parameters["alphaMode"] = QString("blend");
        } else if (m_isPmx && hasTexture) {
            parameters["alphaMode"] = QString("mask");
        }
        if (int twoSided = 0; material.Get(AI_MATKEY_TWOSIDED, twoSided) == AI_SUCCESS && twoSided)
            parameters["doubleSided"] = true;
        deriveShade(parameters, false);
        return {builtinReference("mtoon"), std::move(parameters)};
    }

private:
    bool readTexture(const aiMaterial& material, aiTextureType type, const char* parameter, Parameters& parameters) {
        aiString path;
        if (material.GetTexture(type, 0, &path) != AI_SUCCESS || path.length == 0)
            return false;
        const QString reference = QString::fromUtf8(path.C_Str());
        const auto [entry, isNew] = m_textures.emplace(reference, TextureRef());
        if (isNew) {
            const aiTexture* inside = m_scene.GetEmbeddedTexture(path.C_Str());
            entry->second = inside ? textureInside(*inside, stemOf(QString(reference).replace('\\', '/')))
                                   : m_finder.find(reference);
        }
        parameters[parameter] = entry->second;
        return true;
    }

    const aiScene& m_scene;
    TextureFinder m_finder;
    bool m_isPmx;
    std::map<QString, TextureRef> m_textures;
};

} // namespace

std::vector<MaterialSlot> readAssimpMaterials(const aiScene& scene, const QString& modelPath) {
    MaterialReader reader(scene, modelPath);
    std::vector<MaterialSlot> slots;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        aiString name;
        material->Get(AI_MATKEY_NAME, name);
        slots.push_back({QString::fromUtf8(name.C_Str()), reader.read(*material)});
    }
    // Assimp gives a PMX material's name to its mesh.
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        if (QString& name = slots[mesh->mMaterialIndex].name; name.isEmpty())
            name = QString::fromUtf8(mesh->mName.C_Str());
    return slots;
}

} // namespace toon
