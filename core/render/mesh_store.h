#pragma once

#include "core/render/gpu_skin.h"
#include "core/render/scene.h"

namespace toon {

/// Keeps each model's buffers on the GPU for as long as the model lives.
class MeshStore {
public:
    explicit MeshStore(ProgramCache& programs) : m_programs(programs) {}

    /// Binds the scene's model in its posture. Skinning needs some complete framebuffer to be bound.
    void bind(const Scene& scene, Diagnostics& problems);
    static void draw(const MeshPart& part);

private:
    struct GpuMesh {
        std::weak_ptr<const Model> model;
        GlVertexArray vertexArray;
        GlBuffer indices;
        // Each is made when it is first needed.
        std::optional<GlBuffer> restVertices;
        std::optional<GlBuffer> restBasis;
        std::optional<GpuSkin> skin;
    };

    GpuMesh& meshOf(const std::shared_ptr<const Model>& model);
    GLuint verticesOf(GpuMesh& mesh, const Scene& scene, Diagnostics& problems);
    GLuint basisOf(GpuMesh& mesh, const Scene& scene, Diagnostics& problems);

    ProgramCache& m_programs;
    std::vector<GpuMesh> m_meshes;
};

} // namespace toon
