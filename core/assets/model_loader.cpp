#include "core/assets/model_loader.h"

#include "core/assets/assimp_geometry.h"
#include "core/assets/assimp_materials.h"
#include "core/assets/builtin_meshes.h"
#include "core/assets/gltf_file.h"
#include "core/assets/gltf_materials.h"
#include "core/assets/plain_material.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/paths.h"

#include <QFileInfo>
#include <QSet>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/matrix_transform.hpp>

#include <span>

namespace toon {
namespace {

constexpr unsigned commonSteps =
    aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_FlipUVs;

const aiScene& checked(const aiScene* scene, const Assimp::Importer& importer, const QString& path) {
    if (!scene || !scene->mRootNode)
        throw InputError(path,
                         "cannot be read as a model: " + QString::fromUtf8(importer.GetErrorString()).simplified());
    return *scene;
}

void refuseUnknownExtensions(const JsonReader& root) {
    static const QStringList known{"KHR_texture_transform", "KHR_draco_mesh_compression", "EXT_texture_webp",
                                   "KHR_lights_punctual", "VRM"};
    for (const JsonReader& entry : root.items("extensionsRequired")) {
        const auto name = entry.as<QString>();
        if (!known.contains(name) && !name.startsWith("KHR_materials_") && !name.startsWith("VRMC_"))
            root.fail("needs the glTF extension " + name + ", which Toonsmith does not read");
    }
}

/// glTF lets a skin leave these out when all are the identity, but Assimp then crashes.
void completeBindMatrices(GltfFile& file) {
    constexpr int floatComponents = 5126;
    const size_t skinCount = file.reader().items("skins").size();
    for (size_t i = 0; i < skinCount; ++i) {
        const JsonReader skin = file.reader()["skins"].at(int(i));
        const size_t joints = skin["joints"].items().size();
        if (const auto given = skin.find("inverseBindMatrices")) {
            if (file.reader()["accessors"].at(given->as<int>())["count"].as<int>() < int(joints))
                given->fail("there are fewer than the skin has joints");
            continue;
        }
        const glm::mat4 identity(1.0f);
        const int view = file.addView(
            QByteArray(reinterpret_cast<const char*>(&identity), sizeof(identity)).repeated(qsizetype(joints)));
        const size_t accessor = file.reader().items("accessors").size();
        file.json()["accessors"].push_back(
            {{"bufferView", view}, {"componentType", floatComponents}, {"count", joints}, {"type", "MAT4"}});
        file.json()["skins"][i]["inverseBindMatrices"] = accessor;
    }
}

/// Leaves Assimp only the geometry. It renumbers materials and finds bones by name, so materials are named by their
/// index and nodes made unique.
void prepareForAssimp(GltfFile& file) {
    Json& json = file.json();
    for (const char* key : {"images", "textures", "samplers"})
        json.erase(key);
    const size_t materialCount = file.reader().items("materials").size();
    for (size_t i = 0; i < materialCount; ++i)
        json["materials"][i] = {{"name", std::to_string(i)}};
    QSet<QString> names;
    const std::vector<JsonReader> nodes = file.reader().items("nodes");
    for (size_t i = 0; i < nodes.size(); ++i) {
        const auto name = nodes[i].get<QString>("name");
        if (!name.isEmpty() && names.contains(name))
            json["nodes"][i]["name"] = QString(name + '#' + QString::number(i));
        names.insert(name);
    }
}

std::vector<MaterialSlot> readGltf(Model& model) {
    GltfFile file = GltfFile::read(model.source);
    refuseUnknownExtensions(file.reader());
    const std::vector<MaterialSlot> described = readGltfMaterials(file);
    const bool facesBackward =
        file.reader().find({"extensions", "VRM"}) && !file.reader().find({"extensions", "VRMC_vrm"});
    completeBindMatrices(file);
    prepareForAssimp(file);

    Assimp::Importer importer;
    const QByteArray glb = file.toGlb();
    const aiScene& scene = checked(importer.ReadFileFromMemory(glb.constData(), size_t(glb.size()), commonSteps, "glb"),
                                   importer, model.source);
    readGeometry(scene, glm::scale(glm::mat4(1.0f), facesBackward ? glm::vec3(-1, 1, -1) : glm::vec3(1.0f)), model);

    std::vector<MaterialSlot> slots;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        aiString name;
        material->Get(AI_MATKEY_NAME, name);
        bool isIndex = false;
        const size_t index = QByteArray(name.C_Str()).toUInt(&isIndex);
        if (isIndex && index < described.size()) {
            slots.push_back(described[index]);
        } else {
            slots.push_back({"Default", {builtinReference("mtoon"), {{"vertexColor", true}}}});
            deriveShade(slots.back().described.parameters, false);
        }
    }
    return slots;
}

/// FBX states its axes and units; PMX is in units of 8 cm. Assimp has already converted the rest.
glm::mat4 conversionToWorld(const aiScene& scene, const QString& suffix) {
    if (suffix == "pmx")
        return glm::scale(glm::mat4(1.0f), glm::vec3(0.08f));
    if (suffix != "fbx" || !scene.mMetaData)
        return glm::mat4(1.0f);
    glm::mat3 rows(0.0f);
    int row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int axis = row;
        int sign = 1;
        scene.mMetaData->Get(key, axis);
        scene.mMetaData->Get(key + "Sign", sign);
        rows[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -1.0f : 1.0f;
    }
    float centimetres = 1.0f;
    scene.mMetaData->Get("UnitScaleFactor", centimetres);
    return {glm::transpose(rows) * (0.01f * centimetres)};
}

std::vector<MaterialSlot> readOtherFormat(Model& model) {
    // Assimp's own words for these are misleading.
    if (!QFileInfo(model.source).isFile() || QFileInfo(model.source).size() > binaryFileLimit)
        readFile(model.source);
    if (!modelSuffixes.contains(suffixOf(model.source)))
        throw InputError(model.source, "is not a material, a look or a model (." + modelSuffixes.join(", .") + ')');
    Assimp::Importer importer;
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 80.0f);
    const aiScene& scene =
        checked(importer.ReadFile(model.source.toStdString(), commonSteps | aiProcess_JoinIdenticalVertices), importer,
                model.source);
    readGeometry(scene, conversionToWorld(scene, suffixOf(model.source)), model);
    return readAssimpMaterials(scene, model.source);
}

/// Keeps the materials that something is drawn with, in the file's order and under names of their own.
void assignSlots(const std::vector<MaterialSlot>& candidates, Model& model) {
    std::map<std::pair<uint32_t, int>, int> slotOf;
    const auto keyOf = [&](const MeshPart& part) {
        return std::pair(uint32_t(candidates[part.slot].sourceIndex), part.slot);
    };
    for (const MeshPart& part : model.parts)
        slotOf[keyOf(part)] = 0;
    QSet<QString> names;
    for (auto& [key, index] : slotOf) {
        index = int(model.slots.size());
        MaterialSlot& slot = model.slots.emplace_back(candidates[key.second]);
        const QString base = slot.name.trimmed().isEmpty() ? "Material " + QString::number(index + 1) : slot.name;
        slot.name = uniqueName(base, " ", [&](const QString& name) { return names.contains(name); });
        names.insert(slot.name);
    }
    for (MeshPart& part : model.parts)
        part.slot = slotOf[keyOf(part)];
}

} // namespace

std::shared_ptr<const Model> loadModel(const QString& reference) {
    if (isBuiltin(reference)) {
        std::optional<Model> mesh = builtinMesh(builtinName(reference));
        if (!mesh)
            throw InputError(reference, "no such mesh; there are " + builtinMeshNames.join(", "));
        return std::make_shared<const Model>(std::move(*mesh));
    }
    Model model{reference};
    assignSlots(GltfFile::isGltfPath(reference) ? readGltf(model) : readOtherFormat(model), model);
    return std::make_shared<const Model>(std::move(model));
}

} // namespace toon
