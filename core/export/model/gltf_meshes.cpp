#include "core/export/model/gltf_meshes.h"

#include "core/bake/outline_normals.h"
#include "core/export/model/engine_basis.h"
#include "core/export/model/gltf_arrays.h"

namespace toon {
namespace {

bool mirrors(const glm::mat4& matrix) {
    return glm::determinant(glm::mat3(matrix)) < 0.0f;
}

/// Turns X onto the tangent and Z onto the normal. Its w is never zero, and has the sign of the tangent's.
glm::quat frameOf(glm::vec3 normal, glm::vec4 tangent) {
    glm::quat frame = glm::quat_cast(glm::mat3(tangent, glm::cross(normal, glm::vec3(tangent)), normal));
    frame.w = std::copysign(std::max(std::abs(frame.w), 1e-6f), frame.w);
    return frame.w * tangent.w < 0.0f ? -frame : frame;
}

/// glTF allows no other numbers, nor colours beyond 0 and 1.
void makeLegal(Vertex& vertex) {
    for (glm::vec2* uv : {&vertex.uv, &vertex.uv2})
        *uv = isFinite(*uv) ? *uv : glm::vec2(0.0f);
    vertex.color = isFinite(vertex.color) ? glm::clamp(vertex.color, 0.0f, 1.0f) : glm::vec4(1.0f);
}

template <typename T>
bool anyDeltaHas(const Rig& rig, const LaidMesh& mesh, T MorphDelta::*member) {
    return std::ranges::any_of(mesh.targets, [&](const MorphTarget& target) {
        return std::ranges::any_of(rig.morphs[target.morphs.front().target].deltas,
                                   [&](const MorphDelta& delta) { return delta.*member != T(0.0f); });
    });
}

template <typename T>
int addDeltas(GltfFile& file, size_t vertexCount, const std::vector<MorphDelta>& deltas, T MorphDelta::*member) {
    const auto values = membersOf<std::vector<T>>(deltas, member);
    return addSparse(file, vertexCount, membersOf<std::vector<uint32_t>>(deltas, &MorphDelta::vertex),
                     std::as_bytes(std::span(values)));
}

} // namespace

GltfMeshWriter::GltfMeshWriter(GltfFile& file, const Model& model, const ModelLayout& layout, UvSets uvSets)
    : m_file(file), m_model(model), m_layout(layout), m_uvSets(uvSets), m_rest(*model.rig, model.restPose(), {}),
      m_basis(meshBasis(model.vertices, model.indices)),
      m_hasColors(std::ranges::any_of(model.vertices, [](const Vertex& each) { return each.color != glm::vec4(1); })),
      m_hasSecondUvs(std::ranges::any_of(model.vertices, [](const Vertex& each) { return each.uv2 != each.uv; })) {}

Json GltfMeshWriter::write(const LaidMesh& mesh, const std::vector<uint16_t>& skinPlaces) {
    Json json{{"name", mesh.name}};
    for (const size_t index : mesh.parts) {
        const MeshPart& part = m_model.parts[index];
        const std::span<const uint32_t> corners = m_model.indicesOf(part);
        const UsedVertices used(corners);
        std::vector<uint32_t> indices = used.renumbered(corners);
        // The reader turns these triangles over again.
        if (mirrors(restMatrix(mesh, corners.front())))
            for (size_t i = 0; i < indices.size(); i += 3)
                std::swap(indices[i + 1], indices[i + 2]);

        Json written{{"attributes", writeVertices(mesh, used)}, {"material", part.slot}};
        written["indices"] = addIndices(m_file, indices, used.vertices().size());
        if (mesh.isSkinned)
            written["attributes"].update(writeInfluences(used, skinPlaces));
        if (!mesh.targets.empty())
            written["targets"] = writeTargets(mesh, used);
        json["primitives"].push_back(std::move(written));
    }
    for (const MorphTarget& target : mesh.targets) {
        json["weights"].push_back(toJson(target.restWeight(*m_model.rig)));
        json["extras"]["targetNames"].push_back(target.name);
    }
    return json;
}

glm::mat4 GltfMeshWriter::restMatrix(const LaidMesh& mesh, uint32_t vertex) const {
    if (!m_model.rig->bindVertices.empty())
        return m_rest.skinMatrix(m_model.rig->influences[vertex]);
    return mesh.node < 0 ? glm::mat4(1.0f) : m_layout.restPose[mesh.node];
}

Json GltfMeshWriter::writeVertices(const LaidMesh& mesh, const UsedVertices& used) {
    const std::vector<Vertex>& bindVertices = m_model.rig->bindVertices;
    const glm::mat4 stillToMesh = glm::inverse(restMatrix(mesh, used.vertices().front()));
    std::vector<Vertex> vertices;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec2> outlineNormals;
    Bounds bounds;
    for (const uint32_t index : used.vertices()) {
        Vertex& vertex = vertices.emplace_back(bindVertices.empty() ? m_model.vertices[index] : bindVertices[index]);
        vertex.transform(bindVertices.empty() ? stillToMesh : glm::mat4(1.0f));
        makeLegal(vertex);
        bounds.include(vertex.position);
        const glm::mat3 toWorld(restMatrix(mesh, index));
        const float handedness = m_basis[index].tangent.w;
        tangents.emplace_back(tangentBefore(toWorld, m_basis[index]), mirrors(toWorld) ? -handedness : handedness);
        if (m_uvSets != UvSets::AsNeeded)
            outlineNormals.push_back(foldedOutlineNormal(m_model.vertices[index], m_basis[index]));
    }

    Json attributes{{"POSITION", addAttribute(m_file, vertices, &Vertex::position)}};
    setBounds(m_file, attributes["POSITION"].get<int>(), bounds);
    attributes["NORMAL"] = addAttribute(m_file, vertices, &Vertex::normal);
    attributes["TANGENT"] = addFloats(m_file, tangents, GltfUse::Vertices);
    attributes["TEXCOORD_0"] = addAttribute(m_file, vertices, &Vertex::uv);
    if (m_hasSecondUvs || !outlineNormals.empty())
        attributes["TEXCOORD_1"] = addAttribute(m_file, vertices, &Vertex::uv2);
    if (!outlineNormals.empty())
        attributes["TEXCOORD_2"] = addFloats(m_file, outlineNormals, GltfUse::Vertices);
    if (m_uvSets == UvSets::WithRestFrames && (mesh.isSkinned || !mesh.targets.empty())) {
        std::array<std::vector<glm::vec2>, 2> halves;
        for (const uint32_t index : used.vertices()) {
            const glm::quat frame = frameOf(m_model.vertices[index].normal, m_basis[index].tangent);
            halves[0].emplace_back(frame.x, frame.y);
            halves[1].emplace_back(frame.z, frame.w);
        }
        attributes["TEXCOORD_3"] = addFloats(m_file, halves[0], GltfUse::Vertices);
        attributes["TEXCOORD_4"] = addFloats(m_file, halves[1], GltfUse::Vertices);
    }
    if (m_hasColors)
        attributes["COLOR_0"] = addAttribute(m_file, vertices, &Vertex::color);
    return attributes;
}

Json GltfMeshWriter::writeInfluences(const UsedVertices& used, const std::vector<uint16_t>& skinPlaces) {
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;
    for (const uint32_t vertex : used.vertices()) {
        const Influence& given = m_model.rig->influences[vertex];
        // A PMX vertex may name a bone twice, which glTF forbids.
        Influence merged;
        for (glm::vec4 left = given.weights; const uint32_t joint : std::span(&given.joints.x, 4)) {
            const glm::vec4 own = left * glm::vec4(glm::equal(given.joints, glm::uvec4(joint)));
            left -= own;
            if (const float weight = glm::dot(own, glm::vec4(1.0f)); weight > 0.0f)
                merged.add(skinPlaces[joint], weight);
        }
        joints.emplace_back(merged.joints);
        weights.push_back(merged.weights);
    }
    return {{"JOINTS_0",
             addArray(m_file, std::as_bytes(std::span(joints)), GltfComponent::UnsignedShort, 4, GltfUse::Vertices)},
            {"WEIGHTS_0", addFloats(m_file, weights, GltfUse::Vertices)}};
}

Json GltfMeshWriter::writeTargets(const LaidMesh& mesh, const UsedVertices& used) {
    const Rig& rig = *m_model.rig;
    // Some readers need every target of a mesh to have the same attributes.
    const bool hasNormals = anyDeltaHas(rig, mesh, &MorphDelta::normal);
    const bool hasUvs = anyDeltaHas(rig, mesh, &MorphDelta::uv);
    const size_t count = used.vertices().size();
    const auto write = [&](const std::vector<MorphDelta>& deltas) {
        Bounds bounds;
        for (const MorphDelta& delta : deltas)
            bounds.include(delta.position);
        if (deltas.size() < count)
            bounds.include(glm::vec3(0.0f));
        Json target{{"POSITION", addDeltas(m_file, count, deltas, &MorphDelta::position)}};
        setBounds(m_file, target["POSITION"].get<int>(), bounds);
        if (hasNormals)
            target["NORMAL"] = addDeltas(m_file, count, deltas, &MorphDelta::normal);
        if (hasUvs)
            target["TEXCOORD_0"] = addDeltas(m_file, count, deltas, &MorphDelta::uv);
        return target;
    };

    Json targets;
    Json still;
    for (const MorphTarget& target : mesh.targets) {
        const std::vector<MorphDelta> deltas =
            summedDeltas(rig, target, [&](uint32_t vertex) { return used.placeOf(vertex); });
        if (deltas.empty() && still.is_null())
            still = write({MorphDelta()});
        targets.push_back(deltas.empty() ? still : write(deltas));
    }
    return targets;
}

} // namespace toon
