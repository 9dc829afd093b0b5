#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace toon {

enum class GlKind { Buffer, Framebuffer, Program, Renderbuffer, Sampler, Texture, VertexArray };

GLuint createGlObject(GlKind kind);
void deleteGlObject(GlKind kind, GLuint name);

/// Owns one OpenGL object. The context must be current when it is made and when it dies.
template <GlKind Kind>
class GlObject {
public:
    GlObject() : m_name(createGlObject(Kind)) {}
    GlObject(GlObject&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~GlObject() {
        if (m_name)
            deleteGlObject(Kind, m_name);
    }

    operator GLuint() const { return m_name; }

private:
    GLuint m_name;
};

using GlBuffer = GlObject<GlKind::Buffer>;
using GlFramebuffer = GlObject<GlKind::Framebuffer>;
using GlProgram = GlObject<GlKind::Program>;
using GlRenderbuffer = GlObject<GlKind::Renderbuffer>;
using GlSampler = GlObject<GlKind::Sampler>;
using GlTexture = GlObject<GlKind::Texture>;
using GlVertexArray = GlObject<GlKind::VertexArray>;

int glLimit(GLenum name);
bool isSoftwareDriver();
void glSetEnabled(GLenum capability, bool isEnabled);
/// To be read as the texture itself says, not by a sampler. Leaves that unit active.
void bindTexture(GLuint unit, GLuint texture, GLenum target = GL_TEXTURE_2D);

/// An uninitialised texture with no mipmaps, left bound.
GlTexture makeTexture(GLenum internalFormat, int width, int height);

} // namespace toon
