#include "core/assets/gltf/gltf_model.h"

#include "core/assets/gltf/gltf_animations.h"
#include "core/assets/gltf/gltf_compression.h"
#include "core/assets/gltf/gltf_file.h"
#include "core/assets/gltf/gltf_materials.h"
#include "core/assets/gltf/vrm0_materials.h"
#include "core/assets/gltf/vrm_expressions.h"
#include "core/assets/gltf/vrm_physics.h"

#include <glm/gtc/matrix_transform.hpp>

namespace toon {
namespace {

void refuseUnknownExtensions(const JsonReader& root) {
    static const QStringList known{"KHR_texture_transform", "KHR_mesh_quantization", dracoExtension, "EXT_texture_webp",
                                   "MSFT_texture_dds",      "KHR_lights_punctual",   "VRM"};
    for (const JsonReader& entry : root.items("extensionsRequired")) {
        const auto name = entry.as<QString>();
        if (!known.contains(name) && !name.startsWith("KHR_materials_") && !name.startsWith("VRMC_"))
            root.fail("needs the glTF extension " + name + ", which Toonsmith does not read");
    }
}

Transform readTransform(const JsonReader& node) {
    if (const auto numbers = node.find("matrix")) {
        glm::mat4 matrix;
        for (int i = 0; i < 16; ++i)
            matrix[i / 4][i % 4] = numbers->at(i).as<float>();
        return Transform::fromMatrix(matrix);
    }
    return {node.get("translation", glm::vec3(0.0f)), toRotation(node.get("rotation", glm::vec4(0, 0, 0, 1))),
            node.get("scale", glm::vec3(1.0f))};
}

class SceneReader {
public:
    SceneReader(const GltfFile& file, ModelBuilder& builder)
        : m_file(file), m_root(file.reader()), m_json(m_root.items("nodes")), m_builder(builder) {}

    /// `defaultMaterial` is for primitives that name none.
    GltfNodes read(int defaultMaterial) && {
        readHierarchy();
        const std::vector<int> shown = nodesWithMeshes();
        const size_t total = checkedTriangleCount(shown);

        size_t done = 0;
        for (const int node : shown) {
            if (m_json[node].find({"extensions", "EXT_mesh_gpu_instancing"}))
                m_builder.warn("meshes that are repeated by EXT_mesh_gpu_instancing are shown once");
            bindSkin(node);
            addMorphs(node);
            for (const JsonReader& primitive : meshOf(node).items("primitives")) {
                const size_t count = countTriangles(m_root, primitive);
                const int material = primitive.get("material", -1);
                if (count > 0)
                    m_builder.addMesh(readPrimitive(m_file, primitive, m_nodes.bindings[node],
                                                    material == -1 ? defaultMaterial : material));
                m_builder.loading().reach(0.2f + 0.6f * float(done += count) / float(total + 1));
            }
        }
        return std::move(m_nodes);
    }

    GltfStructure readStructure() && {
        readHierarchy();
        GltfStructure structure{m_builder.rig().bones};
        for (const int node : nodesWithMeshes()) {
            addMorphs(node);
            const auto parts = std::ranges::count_if(meshOf(node).items("primitives"), [&](const JsonReader& each) {
                return countTriangles(m_root, each) > 0;
            });
            structure.meshes.push_back({meshOf(node).get("name", m_json[node].get<QString>("name")),
                                        m_nodes.bindings[node].bone, size_t(parts), m_nodes.bindings[node].morphs});
        }
        structure.morphNames.resize(qsizetype(m_builder.rig().morphs.size()));
        for (const Expression& slider : m_builder.rig().expressions)
            for (const Expression::Share& share : slider.morphs)
                structure.morphNames[share.target] = slider.name;
        return structure;
    }

private:
    int nodeIndex(const JsonReader& reference) const {
        const int index = reference.as<int>();
        if (index < 0 || size_t(index) >= m_json.size())
            reference.fail(QString("there is no node %1").arg(index));
        return index;
    }

    JsonReader meshOf(int node) const { return m_root["meshes"].at(m_nodes.meshes[node]); }

    /// From the counts alone, since a mesh or an accessor costs the file nothing to use again.
    size_t checkedTriangleCount(const std::vector<int>& shown) const {
        constexpr size_t mostTargetVertices = 2'000'000'000;
        size_t parts = 0;
        size_t triangles = 0;
        size_t targetVertices = 0;
        for (const int node : shown) {
            for (const JsonReader& primitive : meshOf(node).items("primitives")) {
                const size_t count = countTriangles(m_root, primitive);
                m_builder.checkCount(++parts, ModelBuilder::mostParts, "meshes");
                m_builder.checkCount(triangles += count, ModelBuilder::mostTriangles, "triangles");
                // Looking up a target takes as long as reading many vertices.
                targetVertices += primitive.items("targets").size() * std::max<size_t>(count, 1000);
                m_builder.checkCount(targetVertices, mostTargetVertices, "morph targets times triangles");
            }
        }
        return triangles;
    }

    void readHierarchy() {
        std::vector<Bone> bones;
        for (const JsonReader& node : m_json)
            bones.push_back({node.get<QString>("name"), -1, readTransform(node)});
        for (int parent = 0; parent < int(m_json.size()); ++parent)
            for (const JsonReader& child : m_json[parent].items("children"))
                if (std::exchange(bones[nodeIndex(child)].parent, parent) != -1)
                    child.fail("this node has two parents");
        for (const int bone : m_builder.setBones(std::move(bones)))
            m_nodes.bindings.push_back({bone});
    }

    /// Of the default scene, parents first. A file with no scene shows all its nodes.
    std::vector<int> nodesWithMeshes() {
        const std::vector<Bone>& bones = m_builder.rig().bones;
        const bool hasScene = !m_root.items("scenes").empty();
        std::vector<bool> isShown(bones.size(), !hasScene);
        if (hasScene)
            for (const JsonReader& root : m_root["scenes"].at(m_root.get<int>("scene")).items("nodes"))
                isShown[m_nodes.bindings[nodeIndex(root)].bone] = true;
        for (size_t bone = 0; bone < bones.size(); ++bone)
            isShown[bone] = isShown[bone] || (bones[bone].parent >= 0 && isShown[bones[bone].parent]);

        std::vector<int> shown;
        for (int node = 0; node < int(m_json.size()); ++node)
            if (m_nodes.meshes.emplace_back(isShown[m_nodes.bindings[node].bone] ? m_json[node].get("mesh", -1) : -1) !=
                -1)
                shown.push_back(node);
        std::ranges::sort(shown, {}, [&](int node) { return m_nodes.bindings[node].bone; });
        return shown;
    }

    void bindSkin(int node) {
        const int index = m_json[node].get("skin", -1);
        if (index == -1)
            return;
        const auto [known, isNew] = m_nodes.skins.try_emplace(index);
        if (isNew) {
            const JsonReader skin = m_root["skins"].at(index);
            const std::vector<JsonReader> joints = skin["joints"].items();
            const auto reference = skin.find("inverseBindMatrices");
            const auto matrices = reference ? std::optional(GltfAccessor(m_file, *reference)) : std::nullopt;
            if (matrices && (matrices->size() < joints.size() || matrices->width() != 16))
                reference->fail("there are fewer than the skin has joints");
            for (size_t i = 0; i < joints.size(); ++i)
                known->second.push_back(m_builder.bind(m_nodes.bindings[nodeIndex(joints[i])].bone,
                                                       matrices ? matrices->matrix(i) : glm::mat4(1.0f)));
        }
        m_nodes.bindings[node].joints = known->second;
    }

    void addMorphs(int node) {
        const JsonReader mesh = meshOf(node);
        std::vector<JsonReader> names = targetNames(mesh);
        size_t count = 0;
        for (const JsonReader& primitive : mesh.items("primitives")) {
            count = std::max(count, primitive.items("targets").size());
            names = names.empty() ? targetNames(primitive) : names;
        }
        const std::vector<JsonReader> weights = (m_json[node].find("weights") ? m_json[node] : mesh).items("weights");
        const QString owner = mesh.get("name", m_json[node].get<QString>("name", "Morph"));
        for (size_t i = 0; i < count; ++i)
            m_nodes.bindings[node].morphs.push_back(m_builder.addMorph(
                i < names.size() && names[i].isText() ? names[i].as<QString>() : owner + ' ' + QString::number(i + 1),
                i < weights.size() ? weights[i].as<float>() : 0.0f));
    }

    /// A convention, and not part of glTF, so extras may hold anything else.
    static std::vector<JsonReader> targetNames(const JsonReader& holder) {
        const auto extras = holder.find("extras");
        const auto names = extras && extras->isObject() ? extras->find("targetNames") : std::nullopt;
        return names && names->isArray() ? names->items() : std::vector<JsonReader>();
    }

    const GltfFile& m_file;
    JsonReader m_root;
    std::vector<JsonReader> m_json;
    ModelBuilder& m_builder;
    GltfNodes m_nodes;
};

} // namespace

Model readGltfModel(const QString& path, Loading& loading) {
    ModelBuilder builder(path, loading);
    GltfFile file = GltfFile::read(path);
    const JsonReader root = file.reader();
    refuseUnknownExtensions(root);
    for (const QString& companion : file.bufferFiles())
        builder.noteCompanion(companion);
    builder.checkCount(root.items("materials").size(), ModelBuilder::mostMaterials, "materials");
    const bool isVrm0 = root.find({"extensions", "VRM"}) && !root.find({"extensions", "VRMC_vrm"});
    if (isVrm0)
        upgradeVrm0Materials(file);
    std::vector<MaterialSlot> materials = readGltfMaterials(file);
    loading.reach(0.2f);

    const GltfNodes nodes = SceneReader(file, builder).read(int(materials.size()) - 1);
    readGltfAnimations(file, nodes, builder);
    readVrmExpressions(root, nodes, builder, materials);
    readVrmPhysics(root, nodes, builder);
    // VRM 0.x faces -Z.
    return std::move(builder).finish(materials,
                                     glm::scale(glm::mat4(1.0f), isVrm0 ? glm::vec3(-1, 1, -1) : glm::vec3(1)));
}

GltfStructure readGltfStructure(const QString& path) {
    Loading unwatched;
    ModelBuilder builder(path, unwatched);
    const GltfFile file = GltfFile::read(path);
    return SceneReader(file, builder).readStructure();
}

} // namespace toon
