#include "core/render/gpu_skin.h"

#include "core/assets/mesh_basis.h"
#include "core/render/vertex_layout.h"

namespace toon {

GpuSkin::GpuSkin(const Rig& rig) : m_morphWeights(rig.morphs.size()) {
    glBindVertexArray(m_vertexArray);
    fillBuffer(GL_ARRAY_BUFFER, m_bindVertices, rig.bindVertices, GL_DYNAMIC_DRAW);
    readVerticesFrom(m_bindVertices);
    fillBuffer(GL_ARRAY_BUFFER, m_influences, rig.influences);
    readInfluencesFrom(m_influences);
    glBindBuffer(GL_ARRAY_BUFFER, m_posed);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(rig.bindVertices.size() * sizeof(Vertex)), nullptr, GL_DYNAMIC_COPY);

    for (const Morph& morph : rig.morphs) {
        for (const MorphDelta& delta : morph.deltas) {
            m_firstMorphed = std::min(m_firstMorphed, delta.vertex);
            m_endOfMorphed = std::max(m_endOfMorphed, delta.vertex + 1);
        }
    }
}

GLuint GpuSkin::pose(const Rig& rig, const std::shared_ptr<const Posture>& posture,
                     const std::shared_ptr<const LinkedProgram>& program) {
    if (posture == m_posture && program == m_program)
        return m_posed;
    m_posture = posture;
    m_program = program;
    m_basisProgram = nullptr;
    if (std::exchange(m_morphWeights, posture->morphWeights) != posture->morphWeights)
        uploadMorphs(rig, m_morphWeights);

    fillBuffer(GL_TEXTURE_BUFFER, m_joints, posture->joints, GL_STREAM_DRAW);
    skin(rig, *program, m_posed);
    return m_posed;
}

GLuint GpuSkin::poseBasis(const Rig& rig, const std::vector<uint32_t>& indices,
                          const std::shared_ptr<const LinkedProgram>& program) {
    if (!m_bindBasis) {
        const std::vector<VertexBasis> basis = meshBasis(rig.bindVertices, indices);
        fillBuffer(GL_ARRAY_BUFFER, m_posedBasis, basis, GL_DYNAMIC_COPY);
        fillBuffer(GL_ARRAY_BUFFER, m_bindBasis.emplace(), basis);
        glBindVertexArray(m_vertexArray);
        readBasisFrom(*m_bindBasis);
    }
    if (std::exchange(m_basisProgram, program) != program)
        skin(rig, *program, m_posedBasis);
    return m_posedBasis;
}

void GpuSkin::skin(const Rig& rig, const LinkedProgram& program, GLuint into) const {
    bindTexture(0, m_jointTexture, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, m_joints);

    glUseProgram(program.program);
    glBindVertexArray(m_vertexArray);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, into);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, GLsizei(rig.bindVertices.size()));
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
}

/// Morphs are many and sparse, and few are on at once, so adding them up here beats walking them all for each vertex.
void GpuSkin::uploadMorphs(const Rig& rig, const std::vector<float>& weights) {
    if (m_firstMorphed >= m_endOfMorphed)
        return;
    std::vector<Vertex> morphed(rig.bindVertices.begin() + m_firstMorphed, rig.bindVertices.begin() + m_endOfMorphed);
    applyMorphs(rig, weights, morphed, m_firstMorphed);
    glBindBuffer(GL_ARRAY_BUFFER, m_bindVertices);
    glBufferSubData(GL_ARRAY_BUFFER, GLintptr(m_firstMorphed * sizeof(Vertex)),
                    GLsizeiptr(morphed.size() * sizeof(Vertex)), morphed.data());
}

} // namespace toon
