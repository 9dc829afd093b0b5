#include "core/export/gltf/gltf_mesh_writer.h"

#include "core/assets/gltf/gltf_accessor.h"

namespace toon {
namespace {

constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

template <typename T>
int addAccessor(GltfFile& file, std::span<const T> components, size_t count, const std::string& type) {
    constexpr bool isIndex = std::is_integral_v<T>;
    const int view = file.addView(
        QByteArray::fromRawData(reinterpret_cast<const char*>(components.data()), qsizetype(components.size_bytes())));
    file.json()["bufferViews"].back()["target"] = isIndex ? indexTarget : vertexTarget;
    Json& accessors = file.json()["accessors"];
    accessors.push_back({{"bufferView", view},
                         {"componentType", int(isIndex ? GltfComponent::UnsignedInt : GltfComponent::Float)},
                         {"count", count},
                         {"type", type}});
    return int(accessors.size()) - 1;
}

/// From the lowest that its triangles use to the highest.
std::span<const Vertex> verticesOf(const Model& model, const MeshPart& part) {
    const auto [lowest, highest] = std::ranges::minmax(model.indicesOf(part));
    return std::span(model.vertices).subspan(lowest, highest - lowest + 1);
}

Json primitiveOf(GltfFile& file, const Model& model, const MeshPart& part) {
    const auto first = model.indices.begin() + part.firstIndex;
    std::vector<uint32_t> indices(first, first + part.indexCount);
    const std::span<const Vertex> vertices = verticesOf(model, part);
    for (uint32_t& index : indices)
        index -= uint32_t(vertices.data() - model.vertices.data());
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
            {"indices", addAccessor<uint32_t>(file, indices, indices.size(), "SCALAR")},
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

void addVertexColors(GltfFile& file, const Model& model) {
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const int colors = addAttribute(file, verticesOf(model, model.parts[i]), &Vertex::color);
        file.json()["meshes"][0]["primitives"][i]["attributes"]["COLOR_0"] = colors;
    }
}

int addAttribute(GltfFile& file, const float* first, size_t count, int width) {
    return addAccessor(file, std::span(first, count * width), count, "VEC" + std::to_string(width));
}

} // namespace toon
