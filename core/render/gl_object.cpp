#include "core/render/gl_object.h"

#include <string_view>

namespace toon {

GLuint createGlObject(GlKind kind) {
    GLuint name = 0;
    // clang-format off
    switch (kind) {
    case GlKind::Buffer: glGenBuffers(1, &name); break;
    case GlKind::Framebuffer: glGenFramebuffers(1, &name); break;
    case GlKind::Program: name = glCreateProgram(); break;
    case GlKind::Renderbuffer: glGenRenderbuffers(1, &name); break;
    case GlKind::Sampler: glGenSamplers(1, &name); break;
    case GlKind::Texture: glGenTextures(1, &name); break;
    case GlKind::VertexArray: glGenVertexArrays(1, &name); break;
    }
    // clang-format on
    return name;
}

void deleteGlObject(GlKind kind, GLuint name) {
    // clang-format off
    switch (kind) {
    case GlKind::Buffer: glDeleteBuffers(1, &name); break;
    case GlKind::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case GlKind::Program: glDeleteProgram(name); break;
    case GlKind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
    case GlKind::Sampler: glDeleteSamplers(1, &name); break;
    case GlKind::Texture: glDeleteTextures(1, &name); break;
    case GlKind::VertexArray: glDeleteVertexArrays(1, &name); break;
    }
    // clang-format on
}

int glLimit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool isSoftwareDriver() {
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
}

void glSetEnabled(GLenum capability, bool isEnabled) {
    if (isEnabled)
        glEnable(capability);
    else
        glDisable(capability);
}

void bindTexture(GLuint unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glBindSampler(unit, 0);
}

GlTexture makeTexture(GLenum internalFormat, int width, int height) {
    GlTexture texture;
    bindTexture(0, texture); // The last units hold what the whole frame reads.
    const GLenum format = internalFormat == GL_DEPTH_COMPONENT32F ? GL_DEPTH_COMPONENT : GL_RGBA;
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(internalFormat), width, height, 0, format, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

} // namespace toon
