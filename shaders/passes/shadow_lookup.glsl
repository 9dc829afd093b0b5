#include "frame.glsl"

uniform sampler2DShadow shadowMap;

float shadowVisibility(vec3 position, vec3 normal, vec3 towardLight) {
    // Toon shading is fully lit right up to the terminator, where a surface is most apt to shadow itself. Stepping
    // off the surface, further as the light grazes it, keeps that edge clean.
    float grazing = 1.0 - saturate(dot(normal, towardLight));
    vec3 lifted = position + (normal * (1.5 + 3.0 * grazing) + towardLight * 2.0) * frame.shadowTexelSize;
    vec3 place = (frame.worldToShadowClip * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;

    // Four bilinear comparisons make a tent filter, whose half-way contour shows no stair-steps.
    vec2 spread = 0.75 / vec2(textureSize(shadowMap, 0));
    return 0.25 * (texture(shadowMap, vec3(place.xy + spread, place.z)) +
                   texture(shadowMap, vec3(place.xy - spread, place.z)) +
                   texture(shadowMap, vec3(place.xy + vec2(spread.x, -spread.y), place.z)) +
                   texture(shadowMap, vec3(place.xy + vec2(-spread.x, spread.y), place.z)));
}
