#pragma once

#include "core/render/gl_object.h"

#include <span>

namespace toon {

inline const void* bufferOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's way.
}

/// Leaves it bound.
template <typename Range>
void fillBuffer(GLenum target, GLuint buffer, const Range& contents, GLenum usage = GL_STATIC_DRAW) {
    glBindBuffer(target, buffer);
    glBufferData(target, GLsizeiptr(std::span(contents).size_bytes()), contents.data(), usage);
}

// These point the bound vertex array at a buffer, as the shaders under shaders/passes declare their inputs.

void readVerticesFrom(GLuint buffer);
/// 0 reads none.
void readBasisFrom(GLuint buffer);
void readInfluencesFrom(GLuint buffer);

} // namespace toon
