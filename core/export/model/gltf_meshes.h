#pragma once

#include "core/assets/gltf/gltf_file.h"
#include "core/assets/mesh_basis.h"
#include "core/assets/motion/posture.h"
#include "core/assets/used_vertices.h"
#include "core/export/model/model_layout.h"
#include "core/export/model/uv_sets.h"

namespace toon {

/// Writes the vertices, triangles and morph targets of a layout's meshes.
class GltfMeshWriter {
public:
    GltfMeshWriter(GltfFile& file, const Model& model, const ModelLayout& layout, UvSets uvSets);

    /// An entry for `meshes`. `skinPlaces` says where each of the rig's joints is in a skinned mesh's skin.
    Json write(const LaidMesh& mesh, const std::vector<uint16_t>& skinPlaces);

private:
    /// From the space that a vertex is written in to the world, at rest.
    glm::mat4 restMatrix(const LaidMesh& mesh, uint32_t vertex) const;
    Json writeVertices(const LaidMesh& mesh, const UsedVertices& used);
    Json writeInfluences(const UsedVertices& used, const std::vector<uint16_t>& skinPlaces);
    Json writeTargets(const LaidMesh& mesh, const UsedVertices& used);

    GltfFile& m_file;
    const Model& m_model;
    const ModelLayout& m_layout;
    UvSets m_uvSets;
    Posture m_rest;
    std::vector<VertexBasis> m_basis;
    bool m_hasColors;
    bool m_hasSecondUvs;
};

} // namespace toon
