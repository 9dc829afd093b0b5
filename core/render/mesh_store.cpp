#include "core/render/mesh_store.h"

namespace toon {
namespace {

const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's way.
}

template <typename T>
void fillBuffer(GLenum target, GLuint buffer, const std::vector<T>& contents) {
    glBindBuffer(target, buffer);
    glBufferData(target, GLsizeiptr(contents.size() * sizeof(T)), contents.data(), GL_STATIC_DRAW);
}

} // namespace

void MeshStore::bind(const std::shared_ptr<const Model>& model) {
    std::erase_if(m_meshes, [](const GpuMesh& mesh) { return mesh.model.expired(); });
    for (const GpuMesh& mesh : m_meshes) {
        if (mesh.model.lock() == model) {
            glBindVertexArray(mesh.vertexArray);
            return;
        }
    }
    GpuMesh& mesh = m_meshes.emplace_back();
    mesh.model = model;
    glBindVertexArray(mesh.vertexArray);
    fillBuffer(GL_ARRAY_BUFFER, mesh.vertices, model->vertices);
    fillBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, model->indices);

    // As shaders/passes/mesh.vert declares them; both UV sets travel as one vec4.
    GLuint location = 0;
    for (const auto& [width, offset] :
         {std::pair(3, offsetof(Vertex, position)), std::pair(3, offsetof(Vertex, normal)),
          std::pair(4, offsetof(Vertex, uv)), std::pair(4, offsetof(Vertex, color))}) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, width, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offset));
    }
}

void MeshStore::draw(const MeshPart& part) {
    glDrawElements(GL_TRIANGLES, GLsizei(part.indexCount), GL_UNSIGNED_INT,
                   bufferOffset(part.firstIndex * sizeof(uint32_t)));
}

} // namespace toon
