#include "core/render/mesh_store.h"

#include "core/assets/mesh_basis.h"
#include "core/render/pass_sources.h"
#include "core/render/vertex_layout.h"

namespace toon {

void MeshStore::bind(const Scene& scene, Diagnostics& problems) {
    GpuMesh& mesh = meshOf(scene.model);
    const GLuint vertices = verticesOf(mesh, scene, problems);
    const bool needsBasis =
        scene.reads("meshSmoothNormal") || scene.reads("meshTangent") || scene.reads("meshBitangent");
    const GLuint basis = needsBasis ? basisOf(mesh, scene, problems) : 0;
    glBindVertexArray(mesh.vertexArray);
    readVerticesFrom(vertices);
    readBasisFrom(basis);
}

void MeshStore::draw(const MeshPart& part) {
    glDrawElements(GL_TRIANGLES, GLsizei(part.indexCount), GL_UNSIGNED_INT,
                   bufferOffset(part.firstIndex * sizeof(uint32_t)));
}

MeshStore::GpuMesh& MeshStore::meshOf(const std::shared_ptr<const Model>& model) {
    std::erase_if(m_meshes, [](const GpuMesh& mesh) { return mesh.model.expired(); });
    for (GpuMesh& mesh : m_meshes)
        if (mesh.model.lock() == model)
            return mesh;
    GpuMesh& mesh = m_meshes.emplace_back();
    mesh.model = model;
    glBindVertexArray(mesh.vertexArray);
    fillBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, model->indices);
    return mesh;
}

GLuint MeshStore::verticesOf(GpuMesh& mesh, const Scene& scene, Diagnostics& problems) {
    const FixedPass skinning{"skin.vert", "skin.frag", {}, {"position", "normal", "uvs", "vertexColor"}};
    if (const auto program = scene.posture ? linkFixedPass(m_programs, *scene.shaders, skinning, problems) : nullptr) {
        if (!mesh.skin)
            mesh.skin.emplace(*scene.model->rig);
        return mesh.skin->pose(*scene.model->rig, scene.posture, program);
    }
    if (!mesh.restVertices)
        fillBuffer(GL_ARRAY_BUFFER, mesh.restVertices.emplace(), scene.model->vertices);
    return *mesh.restVertices;
}

GLuint MeshStore::basisOf(GpuMesh& mesh, const Scene& scene, Diagnostics& problems) {
    const Model& model = *scene.model;
    // The define only tells this program from the one that captures the vertices.
    const FixedPass skinning{"skin.vert", "skin.frag", {"TOON_BASIS"}, {"tangent", "smoothNormal"}};
    const bool isSkinned = scene.posture && mesh.skin;
    if (const auto program = isSkinned ? linkFixedPass(m_programs, *scene.shaders, skinning, problems) : nullptr)
        return mesh.skin->poseBasis(*model.rig, model.indices, program);
    if (!mesh.restBasis)
        fillBuffer(GL_ARRAY_BUFFER, mesh.restBasis.emplace(), meshBasis(model.vertices, model.indices));
    return *mesh.restBasis;
}

} // namespace toon
