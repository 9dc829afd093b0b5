#pragma once

#include "core/assets/motion/posture.h"
#include "core/render/program_cache.h"

namespace toon {

/// One rig's vertices in a posture. Transform feedback skins them once for each change, so materials need no skinned
/// variant, every pass follows, and orbiting a still pose costs nothing more than orbiting a statue.
class GpuSkin {
public:
    explicit GpuSkin(const Rig& rig);

    /// Returns the buffer that holds the vertices. Changes the bound vertex array and program.
    GLuint pose(const Rig& rig, const std::shared_ptr<const Posture>& posture,
                const std::shared_ptr<const LinkedProgram>& program);
    /// Likewise for the vertices' basis, after pose().
    GLuint poseBasis(const Rig& rig, const std::vector<uint32_t>& indices,
                     const std::shared_ptr<const LinkedProgram>& program);

private:
    void skin(const Rig& rig, const LinkedProgram& program, GLuint into) const;
    void uploadMorphs(const Rig& rig, const std::vector<float>& weights);

    GlVertexArray m_vertexArray;
    GlBuffer m_bindVertices;
    GlBuffer m_influences;
    GlBuffer m_joints;
    GlTexture m_jointTexture;
    GlBuffer m_posed;
    std::optional<GlBuffer> m_bindBasis;
    GlBuffer m_posedBasis;
    uint32_t m_firstMorphed = ~0u;
    uint32_t m_endOfMorphed = 0;
    std::vector<float> m_morphWeights;
    std::shared_ptr<const Posture> m_posture;
    std::shared_ptr<const LinkedProgram> m_program;
    std::shared_ptr<const LinkedProgram> m_basisProgram; ///< Null while the basis is not in this posture.
};

} // namespace toon
