// The vertex stage of the surface, outline and shadow passes.

#include "inputs.glsl"
#include <material>

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inUvs;
layout(location = 3) in vec4 inColor;

out vec3 position;
out vec3 normal;
out vec4 uvs;
out vec4 vertexColor;

void main() {
    vec3 world = (frame.modelToWorld * vec4(inPosition, 1.0)).xyz;
    position = world;
    normal = mat3(frame.modelToWorld) * inNormal;
    uvs = inUvs;
    vertexColor = inColor;

#ifdef TOON_OUTLINE
    world += toonOffset(surfaceInputs(position, normal, uvs, vertexColor, 1.0));
    // A hair's breadth away from the eye, so that a hull of no width loses to its own surface.
    world -= 3e-5 * (frame.eye.xyz - world * frame.eye.w);
#endif

#ifdef TOON_SHADOW_CASTER
    gl_Position = frame.worldToShadowClip * vec4(world, 1.0);
#else
    gl_Position = frame.worldToClip * vec4(world, 1.0);
#endif
}
