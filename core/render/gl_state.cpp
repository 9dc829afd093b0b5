#include "core/render/gl_state.h"

#include "core/render/gl_object.h"

namespace toon {
namespace {

// In the order of the enums. A custom node may offer more options than there are.
template <typename Enum>
GLenum lookUp(Enum value, std::initializer_list<GLenum> codes) {
    return std::data(codes)[std::min(size_t(value), codes.size() - 1)];
}

GLenum glCode(Comparison value) {
    return lookUp(value, {GL_ALWAYS, GL_NEVER, GL_LESS, GL_LEQUAL, GL_EQUAL, GL_NOTEQUAL, GL_GEQUAL, GL_GREATER});
}

GLenum glCode(BlendFactor value) {
    return lookUp(value, {GL_ONE, GL_ZERO, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                          GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA});
}

GLenum glCode(BlendOperation value) {
    return lookUp(value, {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX});
}

GLenum glCode(StencilOperation value) {
    return lookUp(value, {GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP});
}

} // namespace

void applyState(const RenderState& state, float pixelsPer1080) {
    glSetEnabled(GL_CULL_FACE, state.cull != Cull::None);
    glCullFace(state.cull == Cull::Front ? GL_FRONT : GL_BACK);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(glCode(state.depthTest));
    glDepthMask(state.writesDepth);
    glSetEnabled(GL_POLYGON_OFFSET_FILL, state.slopeBias != 0.0f);
    glPolygonOffset(-state.slopeBias * pixelsPer1080, 0.0f);

    glSetEnabled(GL_BLEND, state.isBlended());
    glSetEnabled(GL_FRAMEBUFFER_SRGB, state.isBlended());
    // Coverage adds up in the same way whatever happens to the colour, so an opaque picture stays opaque.
    const Blend blend = state.blend.value_or(Blend{BlendFactor::One, BlendFactor::OneMinusSourceAlpha});
    glBlendFuncSeparate(glCode(blend.source), glCode(blend.destination), GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBlendEquationSeparate(glCode(blend.operation), GL_FUNC_ADD);

    glSetEnabled(GL_STENCIL_TEST, state.stencil.has_value());
    const Stencil stencil = state.stencil.value_or(Stencil());
    glStencilFunc(glCode(stencil.comparison), stencil.reference, GLuint(stencil.readMask));
    glStencilMask(GLuint(stencil.writeMask));
    glStencilOp(glCode(stencil.fail), glCode(stencil.depthFail), glCode(stencil.pass));
}

void resetState() {
    applyState({.cull = Cull::None});
    glDisable(GL_DEPTH_TEST);
}

} // namespace toon
