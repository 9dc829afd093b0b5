#include "core/document/exporting/outline_model.h"

#include "core/assets/gltf/gltf_primitive.h"
#include "core/assets/gltf/mtoon_fields.h"
#include "core/export/gltf/gltf_export.h"
#include "core/export/gltf/gltf_image_embedding.h"
#include "core/export/model/gltf_arrays.h"

namespace toon {
namespace {

/// The vertices of accessors that several primitives may share.
struct VertexSet {
    std::vector<Vertex> vertices;
    std::vector<glm::vec4> tangents;
    std::vector<size_t> primitives;
};

/// All of a mesh's primitives are smoothed together, so that no line splits where two materials meet.
std::map<std::string, VertexSet> bakedVertexSets(const GltfFile& file, const JsonReader& mesh, OutlineStore store) {
    std::map<std::string, VertexSet> sets;
    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;
    std::vector<std::pair<VertexSet*, uint32_t>> origins;
    const std::vector<JsonReader> primitives = mesh.items("primitives");
    for (size_t i = 0; i < primitives.size(); ++i) {
        const JsonReader& primitive = primitives[i];
        if (countTriangles(file.reader(), primitive) == 0)
            continue;
        VertexSet& set = sets[primitive["attributes"].json().dump()];
        set.primitives.push_back(i);
        set.vertices.resize(
            file.reader()["accessors"].at(primitive["attributes"]["POSITION"].as<int>())["count"].as<int>());
        set.tangents.resize(set.vertices.size(), {1.0f, 0.0f, 0.0f, 1.0f});
        const SourceMesh read =
            readPrimitive(file, primitive, {.morphs = std::vector<int>(primitive.items("targets").size())}, 0);
        for (const uint32_t index : read.parts.front().indices)
            indices.push_back(uint32_t(vertices.size()) + index);
        vertices.insert(vertices.end(), read.vertices.begin(), read.vertices.end());
        for (const uint32_t index : usedVertices(file, primitive)) {
            if (index >= set.vertices.size())
                primitive.fail("has more vertices than its accessors say");
            origins.emplace_back(&set, index);
        }
    }
    for (Vertex& vertex : vertices)
        vertex.normal = directionOf(vertex.normal);
    const std::vector<VertexBasis> basis = meshBasis(vertices, indices);
    for (size_t i = 0; i < vertices.size(); ++i) {
        const auto [set, index] = origins[i];
        storeOutlineNormal(set->vertices[index] = vertices[i], basis[i], store);
        set->tangents[index] = basis[i].tangent;
    }
    return sets;
}

void bakeMesh(GltfFile& file, size_t mesh, OutlineStore store) {
    const bool isColor = store == OutlineStore::VertexColor;
    const char* const target = isColor ? "COLOR_0" : "TEXCOORD_1";
    for (const auto& [key, set] : bakedVertexSets(file, file.reader()["meshes"].at(int(mesh)), store)) {
        const auto attributesOf = [&](size_t i) -> Json& {
            return file.json()["meshes"][mesh]["primitives"][i]["attributes"];
        };
        Json attributes = attributesOf(set.primitives.front());
        const auto has = [&](const char* name) { return attributes.value(name, -1) != -1; };
        attributes[target] =
            isColor ? addAttribute(file, set.vertices, &Vertex::color) : addAttribute(file, set.vertices, &Vertex::uv2);
        if (!isColor && !has("TEXCOORD_0"))
            attributes["TEXCOORD_0"] = addAttribute(file, set.vertices, &Vertex::uv);
        // So that an engine decodes with the very tangents that encoded.
        if (!has("TANGENT"))
            attributes["TANGENT"] = addFloats(file, set.tangents, GltfUse::Vertices);
        for (const size_t i : set.primitives) {
            attributesOf(i) = attributes;
            Json& primitive = file.json()["meshes"][mesh]["primitives"][i];
            if (const Json::json_pointer draco("/extensions/KHR_draco_mesh_compression/attributes");
                primitive.contains(draco))
                primitive[draco].erase(target);
        }
    }
}

/// Without them each corner has a normal of its own, which the vertices cannot hold.
bool hasAllNormals(const JsonReader& root) {
    for (const JsonReader& mesh : root.items("meshes"))
        for (const JsonReader& primitive : mesh.items("primitives"))
            if (countTriangles(root, primitive) > 0 && primitive["attributes"].get("NORMAL", -1) == -1)
                return false;
    return true;
}

GltfFile bakedInPlace(GltfFile file, OutlineStore store, Diagnostics& warnings, Progress& progress) {
    const size_t meshCount = file.reader().items("meshes").size();
    for (size_t mesh = 0; mesh < meshCount; ++mesh) {
        progress.report(float(mesh) / float(meshCount));
        bakeMesh(file, mesh, store);
    }
    // The new file may lie anywhere, and so takes its images along.
    ExportPlan findings;
    embedImages(file, findings);
    merge(warnings, findings.problems);
    return file;
}

/// The glTF export of a model whose vertices hold the normals. Its tangents are those that encode here.
GltfFile bakedAnew(ExportSource source, OutlineStore store, Diagnostics& warnings, Progress& progress) {
    Model model = *source.model;
    Rig rig = *model.rig;
    const std::vector<VertexBasis> basis = meshBasis(model.vertices, model.indices);
    for (size_t i = 0; i < model.vertices.size(); ++i)
        storeOutlineNormal(model.vertices[i], basis[i], store);
    for (size_t i = 0; i < rig.bindVertices.size(); ++i) {
        rig.bindVertices[i].uv2 = model.vertices[i].uv2;
        rig.bindVertices[i].color = model.vertices[i].color;
    }
    progress.report(0.3f);

    // With no file to go back to, the exporter writes the mesh itself.
    const QString path = std::exchange(model.source, {});
    model.rig = std::make_shared<const Rig>(std::move(rig));
    source.model = std::make_shared<const Model>(std::move(model));
    ExportPlan plan;
    planGltf(source, plan);
    if (const Diagnostic* error = findBy(plan.problems, &Diagnostic::severity, Severity::Error))
        throw InputError(*error);
    merge(warnings, plan.report(path));
    return GltfFile::parse(plan.files.front().bytes, path);
}

/// What reads the attribute that now holds normals.
Diagnostics sideEffects(const ExportSource& source, const JsonReader& root, OutlineStore store) {
    const QString& path = source.model->source;
    if (store == OutlineStore::VertexColor) {
        const auto isMtoon = [](const JsonReader& each) {
            return each.find({"extensions", mtoonExtension}).has_value();
        };
        if (root.find({"extensions", "VRM"}) || std::ranges::all_of(root.items("materials"), isMtoon))
            return {};
        return {{Severity::Warning, path,
                 "glTF multiplies every material but MToon by vertex colour, which now holds normals; switch that off "
                 "where it tints the model"}};
    }
    for (const ExportedMaterial& material : source.materials)
        for (const auto& [name, value] : material.resolved->parameters)
            if (const auto* texture = std::get_if<TextureRef>(&value); texture && texture->usesSecondUvs)
                return {{Severity::Warning, path,
                         inQuotes(material.name) + " reads a texture by the second UVs, which now hold normals"}};
    return {};
}

} // namespace

OutlineModel bakeOutlineModel(const ExportSource& source, OutlineStore store, Progress& progress) {
    const QString& path = source.model->source;
    OutlineModel baked;
    std::optional<GltfFile> original;
    if (GltfFile::isGltfPath(path))
        original = GltfFile::read(path);
    const GltfFile file = original && hasAllNormals(original->reader())
                              ? bakedInPlace(std::move(*original), store, baked.warnings, progress)
                              : bakedAnew(source, store, baked.warnings, progress);
    baked.glb = file.toGlb();
    merge(baked.warnings, sideEffects(source, file.reader(), store));
    return baked;
}

} // namespace toon
