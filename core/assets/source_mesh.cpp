#include "core/assets/source_mesh.h"

#include <QHashFunctions>
#include <meshoptimizer.h>

#include <array>
#include <numeric>
#include <span>

namespace toon {
namespace {

/// Lists the positions in `groupOf` by the group that each holds.
class Groups {
public:
    Groups(const std::vector<uint32_t>& groupOf, size_t groupCount) : m_ends(groupCount), m_members(groupOf.size()) {
        for (const uint32_t group : groupOf)
            ++m_ends[group];
        std::exclusive_scan(m_ends.begin(), m_ends.end(), m_ends.begin(), 0u);
        for (uint32_t i = 0; i < groupOf.size(); ++i)
            m_members[m_ends[groupOf[i]]++] = i;
    }

    size_t size() const { return m_ends.size(); }
    std::span<const uint32_t> operator[](size_t group) const {
        const uint32_t first = group == 0 ? 0 : m_ends[group - 1];
        return std::span(m_members).subspan(first, m_ends[group] - first);
    }

private:
    std::vector<uint32_t> m_ends;
    std::vector<uint32_t> m_members;
};

template <typename T>
void gather(std::vector<T>& values, const std::vector<uint32_t>& sources) {
    std::vector<T> gathered(values.empty() ? 0 : sources.size());
    for (size_t i = 0; i < gathered.size(); ++i)
        gathered[i] = values[sources[i]];
    values = std::move(gathered);
}

/// Makes vertex i a copy of the present vertex `sources[i]`. The indices are the caller's to mend.
void reorder(SourceMesh& mesh, const std::vector<uint32_t>& sources) {
    if (!mesh.morphs.empty()) {
        const Groups copies(sources, mesh.vertices.size());
        for (auto& [morph, deltas] : mesh.morphs)
            for (const MorphDelta& delta : std::exchange(deltas, {}))
                for (const uint32_t copy : copies[delta.vertex])
                    deltas.emplace_back(delta).vertex = copy;
    }
    gather(mesh.vertices, sources);
    gather(mesh.influences, sources);
}

void giveEachCornerAVertex(SourceMesh& mesh) {
    std::vector<uint32_t> sources;
    for (SourceMesh::Part& part : mesh.parts) {
        part.indices.resize(part.indices.size() / 3 * 3);
        for (uint32_t& index : part.indices)
            sources.push_back(std::exchange(index, uint32_t(sources.size())));
    }
    // Assimp's meshes mostly have one already.
    const bool isInPlace = sources.size() == mesh.vertices.size() &&
                           std::ranges::adjacent_find(sources, std::greater_equal()) == sources.end();
    if (!isInPlace)
        reorder(mesh, sources);
}

/// For each item, its number among the distinct ones; and how many those are.
std::pair<std::vector<uint32_t>, size_t> classify(const std::vector<meshopt_Stream>& streams, size_t count) {
    // The library wants whole triangles, so the list is padded with repeats of the first item.
    std::vector<uint32_t> items((count + 2) / 3 * 3);
    std::iota(items.begin(), items.begin() + std::ptrdiff_t(count), 0u);
    std::vector<uint32_t> classes(count);
    const size_t distinct = meshopt_generateVertexRemapMulti(classes.data(), items.data(), items.size(), count,
                                                             streams.data(), streams.size());
    return {std::move(classes), distinct};
}

} // namespace

void SourceMesh::makeNormals(float creaseDegrees) {
    // Beyond this many corners in one place, comparing each with each would take too long.
    constexpr size_t crowd = 64;
    giveEachCornerAVertex(*this);
    if (vertices.empty())
        return;
    std::vector<glm::vec3> weighted(vertices.size());
    for (size_t first = 0; first < vertices.size(); first += 3) {
        const std::span corners = std::span(vertices).subspan(first, 3);
        std::array<glm::vec3, 3> sides{};
        for (size_t k = 0; k < 3; ++k)
            sides[k] = directionOf(corners[(k + 1) % 3].position - corners[k].position, {});
        for (size_t k = 0; k < 3; ++k) {
            const glm::vec3 back = 0.0f - sides[(k + 2) % 3];
            const glm::vec3 across = glm::cross(sides[k], back);
            weighted[first + k] = directionOf(across, {}) * std::atan2(glm::length(across), glm::dot(sides[k], back));
            corners[k].position += 0.0f; // Makes -0 the same bytes as 0.
        }
    }

    const auto [placeOf, placeCount] =
        classify({{&vertices.front().position, sizeof(glm::vec3), sizeof(Vertex)}}, vertices.size());
    const Groups places(placeOf, placeCount);
    const float leastCosine = std::cos(glm::radians(creaseDegrees));
    for (size_t place = 0; place < places.size(); ++place) {
        const std::span<const uint32_t> corners = places[place];
        for (const uint32_t corner : corners) {
            const glm::vec3 own = directionOf(weighted[corner], {});
            glm::vec3 sum(0.0f);
            for (size_t i = 0; i < corners.size(); i += corners.size() / crowd + 1)
                if (glm::dot(own, weighted[corners[i]]) >= leastCosine * glm::length(weighted[corners[i]]))
                    sum += weighted[corners[i]];
            vertices[corner].normal = directionOf(sum, directionOf(own));
        }
    }
    weld();
}

void SourceMesh::weld() {
    if (vertices.empty())
        return;
    // Lips may touch at rest and still part.
    std::vector<size_t> morphHashes(morphs.empty() ? 0 : vertices.size());
    for (const auto& [morph, deltas] : morphs)
        for (const MorphDelta& delta : deltas)
            morphHashes[delta.vertex] =
                qHashMulti(morphHashes[delta.vertex], morph, delta.position.x, delta.position.y, delta.position.z);
    std::vector<meshopt_Stream> streams{{vertices.data(), sizeof(Vertex), sizeof(Vertex)}};
    if (!morphs.empty())
        streams.push_back({morphHashes.data(), sizeof(size_t), sizeof(size_t)});
    if (!influences.empty())
        streams.push_back({influences.data(), sizeof(Influence), sizeof(Influence)});

    const auto [weldedIndex, count] = classify(streams, vertices.size());
    std::vector<uint32_t> sources(count);
    for (uint32_t i = 0; i < weldedIndex.size(); ++i)
        sources[weldedIndex[i]] = i;
    for (Part& part : parts)
        for (uint32_t& index : part.indices)
            index = weldedIndex[index];
    reorder(*this, sources);
}

} // namespace toon
