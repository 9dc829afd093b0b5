#include "frame.glsl"
#include "taps.glsl"

uniform sampler2DArray shadowMap;

// The light that passes the `2 * reach` texels square around a place, under a smooth window: its half-way contour
// shows no stair-steps. Each comparison eases in over a texel's depth, because a hard one makes steps where a surface
// passes through its caster, and a crisp edge that runs along such a step sparkles.
float filteredLight(vec3 place, float depth, float size, int reach) {
    vec2 corner = round(place.xy * size);
    vec2 sums = vec2(0.0);
    for (int y = 1 - reach; y < reach; y += 2) {
        for (int x = 1 - reach; x < reach; x += 2) {
            vec2 gathered = corner + vec2(x, y);
            vec4 away = ((gathered - place.xy * size).xxyy + vec4(-0.5, 0.5, -0.5, 0.5)) / float(reach);
            vec4 window = (1.0 - away * away) * (1.0 - away * away);
            vec4 weights = window.xyyx * window.wwzz;
            vec4 depths = textureGather(shadowMap, vec3(gathered / size, place.z));
            sums += vec2(dot(weights, saturate((depths - depth) * (0.6 * size) + 0.5)), dot(weights, vec4(1.0)));
        }
    }
    return sums.x / sums.y;
}

float shadowVisibility(vec3 position, vec3 normal, vec3 towardLight) {
    // Toon shading is fully lit right up to the terminator, where a surface is most apt to shadow itself. Stepping
    // off the surface, further as the light grazes it, keeps that edge clean.
    float grazing = 1.0 - saturate(dot(normal, towardLight));
    float lift = 1.5 + 3.0 * grazing + 1.1 * frame.shadowBlur;
    vec3 lifted = position + (normal * lift + towardLight * 2.0) * frame.shadowTexelSize;
    vec3 place = (frame.worldToShadowClip * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;

    float size = float(textureSize(shadowMap, 0).x);
    float zoom = frame.shadowWindow.z;
    vec2 zoomed = place.xy * zoom + frame.shadowWindow.xy;
    float margin = (frame.shadowBlur * zoom + 4.0) / size;
    bool isClose = zoom > 1.0 && all(lessThan(abs(zoomed - 0.5), vec2(0.5 - margin)));
    vec3 middle = isClose ? vec3(zoomed, 1.0) : vec3(place.xy, 0.0);
    float depth = min(place.z, 0.999); // Past the map's far end, its empty parts must not shade.

#ifdef TOON_BLURS_SHADOWS
    const int taps = 24;
    float radius = frame.shadowBlur * (isClose ? zoom : 1.0) / size;
    float sum = 0.0;
    for (int i = 0; i < taps; ++i)
        sum += filteredLight(middle + vec3(spiralPoint(i, taps) * radius, 0.0), depth, size, 1);
    return sum / float(taps);
#else
    // In a close-up, light that grazes a surface stretches each texel over many pixels, and a wider filter hides that.
    if (zoom > 1.0)
        return filteredLight(middle, depth, size, 3);
    return filteredLight(middle, depth, size, 2);
#endif
}
