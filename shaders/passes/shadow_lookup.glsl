#include "frame.glsl"
#include "spiral.glsl"
#include "tent_filter.glsl"

uniform sampler2DShadow shadowMap;

float shadowVisibility(vec3 position, vec3 normal, vec3 towardLight) {
    // Toon shading is fully lit right up to the terminator, where a surface is most apt to shadow itself. Stepping
    // off the surface, further as the light grazes it, keeps that edge clean.
    float grazing = 1.0 - saturate(dot(normal, towardLight));
    float lift = 1.5 + 3.0 * grazing + 1.1 * frame.shadowBlur;
    vec3 lifted = position + (normal * lift + towardLight * 2.0) * frame.shadowTexelSize;
    vec3 place = (frame.worldToShadowClip * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
#ifdef TOON_BLURS_SHADOWS
    const int taps = 24;
    vec2 reach = frame.shadowBlur / vec2(textureSize(shadowMap, 0));
    float sum = 0.0;
    for (int i = 0; i < taps; ++i)
        sum += texture(shadowMap, place + vec3(spiralPoint(i, taps) * reach, 0.0));
    return sum / float(taps);
#else
    return tentFiltered(shadowMap, place);
#endif
}
