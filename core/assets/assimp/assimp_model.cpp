#include "core/assets/assimp/assimp_model.h"

#include "core/assets/assimp/assimp_input.h"
#include "core/assets/assimp/assimp_materials.h"
#include "core/assets/assimp/assimp_scene.h"
#include "core/assets/stance.h"
#include "core/assets/unity/unity_materials.h"
#include "core/base/paths.h"

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace toon {
namespace {

class ProgressRelay : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(Loading& loading) : m_loading(loading) {}

    bool Update(float share) override {
        m_loading.reach(0.7f * share);
        return true;
    }

private:
    Loading& m_loading;
};

/// FBX states its axes and units. Assimp has already applied those of DAE.
glm::mat4 fbxToWorld(const aiMetadata& settings) {
    glm::mat3 rows(0.0f);
    int row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int axis = row;
        int sign = 1;
        settings.Get(key, axis);
        settings.Get(key + "Sign", sign);
        rows[row++][std::clamp(axis, 0, 2)] = sign < 0 ? -1.0f : 1.0f;
    }
    float centimetres = 1.0f;
    settings.Get("UnitScaleFactor", centimetres);
    return {(glm::determinant(rows) == 0.0f ? glm::mat3(1.0f) : glm::transpose(rows)) * (0.01f * centimetres)};
}

/// OBJ, PLY and STL have no units, though Maya notes its own in a comment.
void guessUnits(Model& model, const QByteArray& header) {
    constexpr float largestProp = 50.0f;
    const glm::vec3 size = model.bounds.max - model.bounds.min;
    const float longest = std::max({size.x, size.y, size.z});
    const bool isSaid = header.contains("uses centimeters as units");
    if (longest <= largestProp && !isSaid)
        return;
    const bool isInMillimetres = longest > 10.0f * largestProp && !isSaid;
    model.transform({glm::mat3(isInMillimetres ? 0.001f : 0.01f)});
    if (!isSaid)
        model.warnings.push_back({Severity::Warning, model.source,
                                  QString("states no units and is %1 across, so it is taken to be in %2; its scale can "
                                          "be set by hand")
                                      .arg(longest, 0, 'f', 0)
                                      .arg(isInMillimetres ? "millimetres" : "centimetres")});
}

/// These formats rarely say, and modelling tools show both sides, so capes and hair cards are left single. Only a
/// hull that was turned inside out to draw an outline depends on having one.
void showBothSides(Model& model) {
    std::vector<glm::vec2> outwardAndWhole(model.slots.size(), glm::vec2(0.0f));
    for (const MeshPart& part : model.parts) {
        const std::span<const uint32_t> indices = model.indicesOf(part);
        for (size_t i = 0; i < indices.size(); i += 3) {
            const auto corner = [&](size_t k) {
                return model.vertices[indices[i + k]].position - part.bounds.center();
            };
            const float volume = glm::dot(corner(0), glm::cross(corner(1), corner(2)));
            outwardAndWhole[part.slot] += glm::vec2(volume, std::abs(volume));
        }
    }
    for (size_t slot = 0; slot < model.slots.size(); ++slot)
        if (outwardAndWhole[slot].x >= -0.15f * outwardAndWhole[slot].y - 1e-9f)
            model.slots[slot].described.parameters.emplace("doubleSided", true);
}

} // namespace

Model readAssimpModel(const QString& path, Loading& loading) {
    const QString suffix = suffixOf(path);
    ModelBuilder builder(path, loading);
    Assimp::Importer importer; // Owns both handlers.
    auto* input = new AssimpInput(builder);
    importer.SetIOHandler(input);
    importer.SetProgressHandler(new ProgressRelay(loading));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION
    // The file's axes and units are applied here, as they must be for versions that do not do it themselves.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
#endif
    const aiScene* scene =
        importer.ReadFile(input->modelName(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode)
        builder.fail("is damaged, cut off or of a kind that is not read: " +
                     QString::fromUtf8(importer.GetErrorString()).simplified().left(300));
    input->reportMissingLibrary();

    builder.checkCount(scene->mNumMaterials, ModelBuilder::mostMaterials, "materials");
    readAssimpScene(*scene, builder);
    const QByteArray header = input->header();
    std::vector<MaterialSlot> materials = readAssimpMaterials(*scene, path, header.contains("Blender"), loading);
    const glm::mat4 toWorld = suffix == "fbx" && scene->mMetaData ? fbxToWorld(*scene->mMetaData) : glm::mat4(1.0f);
    importer.FreeScene();
    adoptUnityMaterials(materials, builder);

    Model model = std::move(builder).finish(materials, toWorld);
    if (suffix != "fbx" && suffix != "dae")
        guessUnits(model, header);
    if (const Placement stance = stanceOfSkeleton(model); stance != Placement())
        model.transform(stance.matrix());
    showBothSides(model);
    return model;
}

} // namespace toon
