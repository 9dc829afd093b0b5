// The vertex stage of every pass that draws a material.

#include "inputs.glsl"
#include <material>

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inUvs;
layout(location = 3) in vec4 inColor;
layout(location = 6) in vec4 inTangent;
layout(location = 7) in vec3 inSmoothNormal;
layout(location = 8) in float inSlot;

out vec3 position;
out vec3 normal;
out vec3 smoothNormal;
out vec4 tangent;
out vec4 uvs;
out vec4 vertexColor;
flat out float slot;
centroid out vec3 coveredPosition;

// An overlay has to land on exactly the depths that its surface wrote.
invariant gl_Position;

void main() {
    mat3 turn = mat3(frame.modelToWorld);
    position = (frame.modelToWorld * vec4(inPosition, 1.0)).xyz;
    normal = turn * inNormal;
    smoothNormal = turn * inSmoothNormal;
    tangent = vec4(turn * inTangent.xyz, inTangent.w);
    uvs = inUvs;
    vertexColor = inColor;
    slot = inSlot;

    vec3 offset = vec3(0.0);
#ifdef TOON_MOVES
    vec3 displacement;
    toonVertex(surfaceInputs(position, normal, smoothNormal, tangent, uvs, vertexColor, 1.0), displacement, offset);
    position += displacement;
#endif
    coveredPosition = position;
    vec3 world = position + offset;
#ifdef TOON_OUTLINE
    // A hair's breadth away from the eye, so that a hull of no width loses to its own surface.
    world -= 3e-5 * (frame.eye.xyz - world * frame.eye.w);
#endif

#ifdef TOON_SHADOW_CASTER
    gl_Position = frame.worldToShadowClip * vec4(world, 1.0);
#else
    gl_Position = frame.worldToClip * vec4(world, 1.0);
#endif
}
