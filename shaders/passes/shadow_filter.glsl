// Filters a shadow map that gatheredDepths() reads. A place's z is the map's layer.

#include "taps.glsl"

// The light that passes the `2 * reach` texels square around a place, under a smooth window: its half-way contour
// shows no stair-steps. Each comparison eases in over a texel's depth, because a hard one makes steps where a surface
// passes through its caster, and a crisp edge that runs along such a step sparkles.
// `spread` moves its four quarters apart, along the surface.
float filteredLight(vec3 place, float depth, float size, int reach, mat2x3 spread) {
    vec3 toTexels = size * vec3(1.0, 1.0, 0.6);
    vec3 center = vec3(place.xy, depth) * toTexels;
    mat2x3 quarters = mat2x3(spread[0] * toTexels, spread[1] * toTexels);
    float deepest = 0.999 * toTexels.z; // Past the map's far end, its empty parts must not shade.
    float texel = 1.0 / size;
    float toWindow = 1.0 / float(reach);
    float last = float(reach - 1);

    // One loop over both axes, with all else worked out before it: a software driver pays dearly for each level.
    vec2 sums = vec2(0.0);
    vec2 tap = vec2(-last);
    do {
        vec3 moved = center + quarters * clamp(tap, -1.0, 1.0);
        vec2 gathered = round(moved.xy) + tap;
        vec4 away = ((gathered - moved.xy).xxyy + vec4(-0.5, 0.5, -0.5, 0.5)) * toWindow;
        vec4 window = (1.0 - away * away) * (1.0 - away * away);
        vec4 weights = window.xyyx * window.wwzz;
        vec4 depths = gatheredDepths(vec3(gathered * texel, place.z)) * toTexels.z;
        vec4 passed = saturate(depths + (0.5 - min(moved.z, deepest)));
        sums += vec2(dot(weights, passed), dot(weights, vec4(1.0)));
        tap = tap.x < last ? vec2(tap.x + 2.0, tap.y) : vec2(-last, tap.y + 2.0);
    } while (tap.y <= last);
    return sums.x / sums.y;
}

float blurredLight(vec3 place, float depth, float size, float radius) {
    const int taps = 24;
    float sum = 0.0;
    for (int i = 0; i < taps; ++i)
        sum += filteredLight(place + vec3(spiralPoint(i, taps) * radius, 0.0), depth, size, 1, mat2x3(0.0));
    return sum / float(taps);
}

// From afar the filter is narrower than a pixel, and its edges would be jagged. This spreads it over the pixel on a
// turned grid. `alongX` and `alongY` lead to the next pixels, and `turn` takes them to the map.
mat2x3 pixelSpread(vec3 alongX, vec3 alongY, mat3 turn, float texelSize, float zoom) {
    vec2 lengths = max(vec2(length(alongX), length(alongY)), 1e-12);
    float pixel = min(lengths.x, lengths.y);
    // Capped, or on a surface seen edge-on it would reach far away.
    vec2 share = min(2.0 * pixel / lengths, 1.0) * saturate(0.5 * pixel * zoom / texelSize - 1.0);
    vec3 toMap = 0.5 * vec3(zoom, zoom, 1.0);
    const mat2 grid = mat2(0.25, 0.125, -0.125, 0.25);
    return mat2x3(toMap * (turn * alongX) * share.x, toMap * (turn * alongY) * share.y) * grid;
}

// At a silhouette, a pixel's centre can lie far off a triangle that is seen edge-on, and so inside the shadow.
// Anywhere else the centroid would only make edges ragged.
vec3 onTriangle(vec3 position, vec3 centroidPosition, float texelSize) {
    float pixel = min(length(dFdx(position)), length(dFdy(position)));
    return distance(position, centroidPosition) > max(2.0 * pixel, texelSize) ? centroidPosition : position;
}

// Toon shading is fully lit right up to the terminator, where a surface is most apt to shadow itself. Stepping off the
// surface, further as the light grazes it, keeps that edge clean. `blur` is in texels.
vec3 liftedOff(vec3 position, vec3 normal, vec3 towardLight, float texelSize, float blur) {
    float grazing = 1.0 - saturate(dot(normal, towardLight));
    return position + (normal * (1.5 + 3.0 * grazing + 1.1 * blur) + towardLight * 2.0) * texelSize;
}
