#pragma once

#include "core/assets/model.h"
#include "core/render/gl_object.h"

namespace toon {

/// Keeps each model's buffers on the GPU for as long as the model lives.
class MeshStore {
public:
    void bind(const std::shared_ptr<const Model>& model);
    static void draw(const MeshPart& part);

private:
    struct GpuMesh {
        std::weak_ptr<const Model> model;
        GlVertexArray vertexArray;
        GlBuffer vertices;
        GlBuffer indices;
    };

    std::vector<GpuMesh> m_meshes;
};

} // namespace toon
