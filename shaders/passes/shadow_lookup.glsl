#include "frame.glsl"
#include "taps.glsl"

uniform sampler2DArray shadowMap;

// The light that passes the `2 * reach` texels square around a place, under a smooth window: its half-way contour
// shows no stair-steps. Each comparison eases in over a texel's depth, because a hard one makes steps where a surface
// passes through its caster, and a crisp edge that runs along such a step sparkles.
// `spread` moves its four quarters apart, along the surface.
float filteredLight(vec3 place, float depth, float size, int reach, mat2x3 spread) {
    vec2 sums = vec2(0.0);
    for (int y = 1 - reach; y < reach; y += 2) {
        for (int x = 1 - reach; x < reach; x += 2) {
            vec3 moved = vec3(place.xy, depth) + spread * sign(vec2(x, y));
            vec2 gathered = round(moved.xy * size) + vec2(x, y);
            vec4 away = ((gathered - moved.xy * size).xxyy + vec4(-0.5, 0.5, -0.5, 0.5)) / float(reach);
            vec4 window = (1.0 - away * away) * (1.0 - away * away);
            vec4 weights = window.xyyx * window.wwzz;
            vec4 depths = textureGather(shadowMap, vec3(gathered / size, place.z));
            // Past the map's far end, its empty parts must not shade.
            vec4 passed = saturate((depths - min(moved.z, 0.999)) * (0.6 * size) + 0.5);
            sums += vec2(dot(weights, passed), dot(weights, vec4(1.0)));
        }
    }
    return sums.x / sums.y;
}

// From afar the filter is narrower than a pixel, and its edges would be jagged. This spreads it over the pixel on a
// turned grid.
mat2x3 pixelSpread(vec3 alongX, vec3 alongY, float zoom) {
    vec2 lengths = max(vec2(length(alongX), length(alongY)), 1e-12);
    float pixel = min(lengths.x, lengths.y);
    // Capped, or on a surface seen edge-on it would reach far away.
    vec2 share = min(2.0 * pixel / lengths, 1.0) * saturate(0.5 * pixel * zoom / frame.shadowTexelSize - 1.0);
    vec3 toMap = 0.5 * vec3(zoom, zoom, 1.0);
    mat3 turn = mat3(frame.worldToShadowClip);
    const mat2 grid = mat2(0.25, 0.125, -0.125, 0.25);
    return mat2x3(toMap * (turn * alongX) * share.x, toMap * (turn * alongY) * share.y) * grid;
}

// `alongX` and `alongY` lead to the next pixels.
float shadowVisibility(vec3 position, vec3 alongX, vec3 alongY, vec3 normal, vec3 towardLight) {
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

#ifdef TOON_BLURS_SHADOWS
    const int taps = 24;
    float radius = frame.shadowBlur * (isClose ? zoom : 1.0) / size;
    float sum = 0.0;
    for (int i = 0; i < taps; ++i)
        sum += filteredLight(middle + vec3(spiralPoint(i, taps) * radius, 0.0), place.z, size, 1, mat2x3(0.0));
    return sum / float(taps);
#else
    mat2x3 spread = pixelSpread(alongX, alongY, isClose ? zoom : 1.0);
    // In a close-up, light that grazes a surface stretches each texel over many pixels, and a wider filter hides that.
    // It is one call, since a software driver would run both sides of a branch.
    return filteredLight(middle, place.z, size, zoom > 1.0 ? 3 : 2, spread);
#endif
}
