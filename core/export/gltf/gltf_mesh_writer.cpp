#include "core/export/gltf/gltf_mesh_writer.h"

#include "core/assets/gltf/gltf_accessor.h"

namespace toon {
namespace {

constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

template <typename T>
int addAccessor(GltfFile& file, const T* first, size_t count, const char* type) {
    constexpr bool isIndex = std::is_integral_v<T>;
    const int view = file.addView(
        QByteArray::fromRawData(reinterpret_cast<const char*>(first), qsizetype(count) * qsizetype(sizeof(T))));
    file.json()["bufferViews"].back()["target"] = isIndex ? indexTarget : vertexTarget;
    Json& accessors = file.json()["accessors"];
    accessors.push_back({{"bufferView", view},
                         {"componentType", int(isIndex ? GltfComponent::UnsignedInt : GltfComponent::Float)},
                         {"count", count},
                         {"type", type}});
    return int(accessors.size()) - 1;
}

template <typename T>
int addAttribute(GltfFile& file, const std::vector<Vertex>& vertices, T Vertex::*member) {
    std::vector<T> values(vertices.size());
    std::ranges::transform(vertices, values.begin(), member);
    return addAccessor(file, values.data(), values.size(), T::length() == 2 ? "VEC2" : "VEC3");
}

Json primitiveOf(GltfFile& file, const Model& model, const MeshPart& part) {
    const auto first = model.indices.begin() + part.firstIndex;
    std::vector<uint32_t> indices(first, first + part.indexCount);
    const auto [lowest, highest] = std::ranges::minmax(indices);
    for (uint32_t& index : indices)
        index -= lowest;
    const std::vector<Vertex> vertices(model.vertices.begin() + lowest, model.vertices.begin() + highest + 1);
    Bounds bounds;
    for (const Vertex& vertex : vertices)
        bounds.include(vertex.position);

    const int positions = addAttribute(file, vertices, &Vertex::position);
    file.json()["accessors"].back().update({{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}});
    Json attributes{{"POSITION", positions},
                    {"NORMAL", addAttribute(file, vertices, &Vertex::normal)},
                    {"TEXCOORD_0", addAttribute(file, vertices, &Vertex::uv)}};
    if (std::ranges::any_of(vertices, [](const Vertex& vertex) { return vertex.uv2 != vertex.uv; }))
        attributes["TEXCOORD_1"] = addAttribute(file, vertices, &Vertex::uv2);
    return {{"attributes", std::move(attributes)},
            {"indices", addAccessor(file, indices.data(), indices.size(), "SCALAR")},
            {"material", part.slot}};
}

} // namespace

GltfFile gltfFromMesh(const Model& model, const QString& name) {
    GltfFile file;
    Json primitives = Json::array();
    for (const MeshPart& part : model.parts)
        primitives.push_back(primitiveOf(file, model, part));
    Json& json = file.json();
    json["scene"] = 0;
    json["scenes"] = Json::array({{{"nodes", Json::array({0})}}});
    json["nodes"] = Json::array({{{"name", name}, {"mesh", 0}}});
    json["meshes"] = Json::array({{{"primitives", std::move(primitives)}}});
    return file;
}

} // namespace toon
