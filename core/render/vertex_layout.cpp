#include "core/render/vertex_layout.h"

#include "core/assets/mesh_basis.h"
#include "core/assets/motion/rig.h"

namespace toon {

void readVerticesFrom(GLuint buffer) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    GLuint location = 0;
    // Both UV sets travel as one vec4.
    for (const auto& [width, offset] :
         {std::pair(3, offsetof(Vertex, position)), std::pair(3, offsetof(Vertex, normal)),
          std::pair(4, offsetof(Vertex, uv)), std::pair(4, offsetof(Vertex, color))}) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, width, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offset));
    }
}

void readBasisFrom(GLuint buffer) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const auto& [location, width, offset] :
         {std::tuple(6u, 4, offsetof(VertexBasis, tangent)), std::tuple(7u, 3, offsetof(VertexBasis, smoothNormal))}) {
        if (buffer == 0) {
            glDisableVertexAttribArray(location);
            continue;
        }
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, width, GL_FLOAT, GL_FALSE, sizeof(VertexBasis), bufferOffset(offset));
    }
}

void readInfluencesFrom(GLuint buffer) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glEnableVertexAttribArray(4);
    glVertexAttribIPointer(4, 4, GL_UNSIGNED_INT, sizeof(Influence), bufferOffset(offsetof(Influence, joints)));
    glEnableVertexAttribArray(5);
    glVertexAttribPointer(5, 4, GL_FLOAT, GL_FALSE, sizeof(Influence), bufferOffset(offsetof(Influence, weights)));
}

} // namespace toon
