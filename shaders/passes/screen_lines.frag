// Lines along steps in depth, creases and borders between materials; or only around what is marked.

#include "screen_buffers.glsl"

uniform vec3 lineColor;
uniform float width; // In heights of the picture.
uniform float depthStep;
uniform float creaseCosine;
uniform float partsMaterials;

out vec4 outColor;

// Whether an edge runs between two texels on either side of a third. `nearest` takes the line's depth.
bool isEdge(ivec2 middle, ivec2 reach, inout float nearest) {
    if (!isInPicture(middle - reach) || !isInPicture(middle + reach))
        return false;
    vec4 before = surfaceAt(middle - reach);
    vec4 after = surfaceAt(middle + reach);
#ifdef TOON_MARKS
    return mod(before.w, 2.0) != mod(after.w, 2.0);
#else
    vec3 stored = vec3(storedDepthAt(middle - reach), storedDepthAt(middle), storedDepthAt(middle + reach));
    nearest = min(nearest, min(stored.x, min(stored.y, stored.z)));
    if (before.w == 0.0 || after.w == 0.0)
        return min(stored.x, min(stored.y, stored.z)) < 1.0;
    // Stored depths run straight across any plane, however steep, so the Laplacian is taken of those.
    float laplacian = 2.0 * abs(viewDepthOf(0.5 * (stored.x + stored.z)) - viewDepthOf(stored.y));
    return laplacian > depthStep || dot(before.xyz, after.xyz) < creaseCosine ||
           partsMaterials * abs(floor(0.5 * before.w) - floor(0.5 * after.w)) > 0.5;
#endif
}

void main() {
    float radius = 0.5 * width * float(textureSize(sceneDepthMap, 0).y);
    float reach = max(round(radius), 1.0);
    // Three directions keep the width within 14% whichever way the edge runs.
    ivec2 level = ivec2(reach, 0);
    ivec2 slanted = ivec2(round(reach * vec2(0.49, 0.866)));

    float nearest = 1.0;
    float coverage = 0.0;
    for (int i = 0; i < texelsPerPixel; ++i) {
        ivec2 texel = texelOfPixel(i);
        coverage += float(isEdge(texel, level, nearest) || isEdge(texel, slanted, nearest) ||
                          isEdge(texel, slanted * ivec2(-1, 1), nearest));
    }
    // A line thinner than the buffer can draw grows fainter instead.
    coverage *= min(radius, 1.0) / float(texelsPerPixel);
    if (coverage == 0.0)
        discard;
    outColor = vec4(fogged(lineColor, viewDepthOf(nearest)), 1.0) * coverage;
}
