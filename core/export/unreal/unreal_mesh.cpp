#include "core/export/unreal/unreal_mesh.h"

#include "core/assets/gltf/gltf_file.h"
#include "core/export/model/engine_model.h"
#include "core/export/model/gltf_arrays.h"
#include "core/export/model/gltf_placement.h"

#include <cstring>

namespace toon {

namespace {

constexpr const char* headMarker = "ToonHead";

/// The copies share their accessors, so the file hardly grows.
void repeatPrimitives(Json& gltf, const std::vector<UnrealSection>& sections) {
    for (Json& mesh : gltf["meshes"]) {
        Json primitives = Json::array();
        for (size_t index = 0; index < sections.size(); ++index) {
            for (const Json& primitive : mesh["primitives"]) {
                if (primitive["material"] == sections[index].slot) {
                    primitives.push_back(primitive);
                    primitives.back()["material"] = index;
                }
            }
        }
        mesh["primitives"] = std::move(primitives);
    }
    gltf["materials"] = Json::array();
    for (const UnrealSection& section : sections)
        gltf["materials"].push_back({{"name", section.name}});
}

/// Unreal makes a bone only of a node that a skin names.
void joinSkins(GltfFile& file, size_t parent, size_t child, const glm::mat4& childToParent) {
    for (size_t index = 0; index < file.json()["skins"].size(); ++index) {
        Json skin = file.json()["skins"][index];
        Json& joints = skin["joints"];
        const auto place = size_t(std::find(joints.begin(), joints.end(), parent) - joints.begin());
        if (place == joints.size())
            continue;
        const Json& accessor = file.json()["accessors"][skin["inverseBindMatrices"].get<size_t>()];
        std::vector<glm::mat4> inverseBinds(joints.size());
        const auto bytes = std::as_writable_bytes(std::span(inverseBinds));
        std::memcpy(bytes.data(), file.view(accessor["bufferView"]).data(), bytes.size());
        inverseBinds.emplace_back(glm::mat4x3(glm::inverse(childToParent) * inverseBinds[place]));
        joints.push_back(child);
        skin["inverseBindMatrices"] = addFloats(file, inverseBinds);
        file.json()["skins"][index] = std::move(skin);
    }
}

void markHead(GltfFile& file, const Model& model, const HeadFrame& head) {
    const int bone = model.rig->findBone(head.bone);
    if (bone < 0 || !file.json().contains("skins") || model.rig->findBone(headMarker) >= 0)
        return;
    // The importer swaps Y and Z.
    const glm::mat4 toWorld(glm::mat4x3(head.forward, head.up, head.right(), head.center));
    const glm::mat4 toBone = glm::inverse(model.restPose()[bone]) * toWorld;
    Json& nodes = file.json()["nodes"];
    const size_t marker = nodes.size();
    nodes.push_back(gltfNode(headMarker, Transform::fromMatrix(toBone)));
    nodes[size_t(bone)]["children"].push_back(marker); // A moving model's first nodes are its bones.
    joinSkins(file, size_t(bone), marker, toBone);
}

} // namespace

QByteArray unrealMesh(const ExportSource& source, const std::vector<UnrealSection>& sections, bool marksHead,
                      ExportPlan& plan) {
    GltfFile file = engineModel(source, plan);
    repeatPrimitives(file.json(), sections);
    if (marksHead)
        markHead(file, *source.model, source.head);
    return file.toGlb();
}

} // namespace toon
