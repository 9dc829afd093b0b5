#include "core/assets/gltf/gltf_primitive.h"

#include "core/assets/gltf/gltf_compression.h"
#include "core/assets/gltf/gltf_file.h"
#include "core/assets/used_vertices.h"
#include "core/base/lookup.h"

#include <numeric>

namespace toon {
namespace {

enum Mode { Triangles = 4, Strip, Fan };

class PrimitiveReader {
public:
    PrimitiveReader(const GltfFile& file, const JsonReader& primitive) : m_file(file), m_primitive(primitive) {
        if (primitive.find({"extensions", dracoExtension}))
            m_decoded = decodeDraco(file, primitive);
        const GltfAccessor positions = *attribute("POSITION");
        if (!positions.isMostlyStored())
            primitive.fail("its positions have no data");
        m_vertexCount = positions.size();
        m_triangles = m_decoded ? std::move(m_decoded->triangles) : readTriangles();
        findUsedVertices(m_triangles);
    }

    const std::vector<uint32_t>& used() const { return m_used; }

    SourceMesh read(const GltfBinding& binding, int material) {
        SourceMesh mesh{.bone = binding.bone};
        mesh.parts.push_back({material, std::move(m_triangles)});
        const GltfAccessor positions = *attribute("POSITION");
        const auto normals = attribute("NORMAL");
        const auto uvs = attribute("TEXCOORD_0");
        const auto secondUvs = attribute("TEXCOORD_1");
        const auto colors = attribute("COLOR_0");
        const auto at = [](const std::optional<GltfAccessor>& values, uint32_t index, glm::vec4 fallback) {
            return values ? values->vector(index, fallback) : fallback;
        };
        mesh.vertices.reserve(m_used.size());
        for (const uint32_t i : m_used) {
            const glm::vec4 uv = at(uvs, i, {});
            mesh.vertices.push_back(
                {positions.vector(i), at(normals, i, {}), uv, at(secondUvs, i, uv), at(colors, i, glm::vec4(1.0f))});
        }
        if (!binding.joints.empty())
            mesh.influences = readInfluences(binding.joints);
        const std::vector<JsonReader> targets = m_primitive.items("targets");
        for (size_t i = 0, moved = 0; i < targets.size(); ++i) {
            moved += (mesh.morphs[binding.morphs.at(i)] = readTarget(targets[i])).size();
            if (moved > ModelBuilder::mostMorphDeltas)
                m_primitive.fail("its morphs move more than the limit of vertices");
        }
        if (!normals)
            mesh.makeNormals(0.0f); // glTF asks for flat ones.
        return mesh;
    }

private:
    GltfAccessor checked(GltfAccessor values, const JsonReader& place) const {
        if (values.size() < m_vertexCount)
            place.fail(QString("has %1 values for %2 vertices").arg(values.size()).arg(m_vertexCount));
        return values;
    }

    /// UniVRM writes -1 for one that is absent.
    std::optional<GltfAccessor> plainAttribute(const JsonReader& holder, const char* name) const {
        if (holder.get(name, -1) == -1)
            return std::nullopt;
        return checked({m_file, holder[name]}, holder[name]);
    }

    std::optional<GltfAccessor> attribute(const QString& name) const {
        if (const GltfAccessor* decoded = m_decoded ? findIn(m_decoded->attributes, name) : nullptr)
            return checked(*decoded, m_primitive);
        return plainAttribute(m_primitive["attributes"], qUtf8Printable(name));
    }

    std::vector<uint32_t> readTriangles() const {
        const auto listed = m_primitive.get("indices", -1) == -1
                                ? std::nullopt
                                : std::optional(GltfAccessor(m_file, m_primitive["indices"]));
        if (listed && !listed->isMostlyStored())
            m_primitive.fail("its indices have no data");
        const auto at = [&](size_t i) { return listed ? listed->whole(i) : uint32_t(i); };
        const int mode = m_primitive.get<int>("mode", Triangles);
        std::vector<uint32_t> indices(3 * countTriangles(m_file.reader(), m_primitive));
        for (size_t i = 0; i < indices.size() / 3; ++i) {
            const auto corners = mode == Triangles ? std::array{3 * i, 3 * i + 1, 3 * i + 2}
                                 : mode == Strip   ? std::array{i, i + 1 + i % 2, i + 2 - i % 2}
                                                   : std::array{i + 1, i + 2, size_t(0)};
            std::ranges::transform(corners, indices.begin() + std::ptrdiff_t(3 * i), at);
        }
        return indices;
    }

    /// Renumbers the indices to match.
    void findUsedVertices(std::vector<uint32_t>& indices) {
        if (indices.empty())
            return;
        if (const uint32_t highest = std::ranges::max(indices);
            highest >= std::min(m_vertexCount, ModelBuilder::mostVertices))
            m_primitive.fail(QString("a triangle uses vertex %1, but there are %2").arg(highest).arg(m_vertexCount));
        const UsedVertices used(indices);
        m_used = used.vertices();
        indices = used.renumbered(indices);
    }

    std::vector<Influence> readInfluences(std::span<const uint32_t> skinJoints) const {
        std::vector<Influence> influences(m_used.size());
        for (int set = 0;; ++set) {
            const auto joints = attribute("JOINTS_" + QString::number(set));
            const auto weights = attribute("WEIGHTS_" + QString::number(set));
            if (!joints || !weights)
                return influences;
            for (size_t i = 0; i < m_used.size(); ++i) {
                const glm::vec4 joint = joints->vector(m_used[i]);
                const glm::vec4 weight = weights->vector(m_used[i]);
                for (int k = 0; k < 4; ++k) {
                    if (!(weight[k] > 0.0f))
                        continue;
                    if (!(joint[k] >= 0.0f && joint[k] < float(skinJoints.size())))
                        m_primitive.fail(QString("a vertex follows joint %1, but its skin has %2")
                                             .arg(joint[k])
                                             .arg(skinJoints.size()));
                    influences[i].add(skinJoints[size_t(joint[k])], weight[k]);
                }
            }
        }
    }

    /// Places in m_used, rising. A face's morph moves few of a body's vertices, and is stored sparsely.
    std::vector<uint32_t> movableBy(std::span<const std::optional<GltfAccessor>> parts) const {
        std::vector<uint32_t> places;
        for (const std::optional<GltfAccessor>& part : parts) {
            if (!part)
                continue;
            if (part->isDense()) {
                places.resize(m_used.size());
                std::iota(places.begin(), places.end(), 0u);
                return places;
            }
            for (const uint32_t index : part->sparseIndices())
                if (const auto used = std::ranges::lower_bound(m_used, index); used != m_used.end() && *used == index)
                    places.push_back(uint32_t(used - m_used.begin()));
        }
        std::ranges::sort(places);
        places.erase(std::unique(places.begin(), places.end()), places.end());
        return places;
    }

    std::vector<MorphDelta> readTarget(const JsonReader& target) const {
        const std::array parts{plainAttribute(target, "POSITION"), plainAttribute(target, "NORMAL"),
                               plainAttribute(target, "TEXCOORD_0")};
        std::vector<MorphDelta> deltas;
        for (const uint32_t i : movableBy(parts)) {
            const auto at = [&](int part) {
                return parts[part] ? glm::vec3(parts[part]->vector(m_used[i])) : glm::vec3(0);
            };
            if (const MorphDelta delta{i, at(0), at(1), at(2)}; delta.moves())
                deltas.push_back(delta);
        }
        return deltas;
    }

    const GltfFile& m_file;
    JsonReader m_primitive;
    std::optional<DecodedPrimitive> m_decoded;
    size_t m_vertexCount = 0;
    std::vector<uint32_t> m_triangles;
    std::vector<uint32_t> m_used;
};

} // namespace

size_t countTriangles(const JsonReader& root, const JsonReader& primitive) {
    const int mode = primitive.get<int>("mode", Triangles);
    const int positions = primitive["attributes"].get("POSITION", -1);
    if (mode < Triangles || mode > Fan || positions == -1)
        return 0;
    const int indices = primitive.get("indices", -1);
    const int corners = root["accessors"].at(indices == -1 ? positions : indices)["count"].as<int>();
    return corners < 3 ? 0 : size_t(mode == Triangles ? corners / 3 : corners - 2);
}

SourceMesh readPrimitive(const GltfFile& file, const JsonReader& primitive, const GltfBinding& binding, int material) {
    return PrimitiveReader(file, primitive).read(binding, material);
}

std::vector<uint32_t> usedVertices(const GltfFile& file, const JsonReader& primitive) {
    return PrimitiveReader(file, primitive).used();
}

} // namespace toon
