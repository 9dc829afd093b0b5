// The depths, normals and materials that the camera sees, at TOON_BUFFER_SCALE texels to a pixel's side.

#include "frame.glsl"

uniform sampler2D sceneDepthMap;
uniform sampler2D sceneNormalMap;

const int texelsPerPixel = TOON_BUFFER_SCALE * TOON_BUFFER_SCALE;

ivec2 texelOfPixel(int index) {
    return ivec2(gl_FragCoord.xy) * TOON_BUFFER_SCALE + ivec2(index & 1, index >> 1) % TOON_BUFFER_SCALE;
}

bool isInPicture(ivec2 texel) {
    return all(greaterThanEqual(texel, ivec2(0))) && all(lessThan(texel, textureSize(sceneDepthMap, 0)));
}

float storedDepthAt(ivec2 texel) {
    return texelFetch(sceneDepthMap, texel, 0).r;
}

// The normal, and in w twice the material's number, plus one if it is marked. The background is 0.
vec4 surfaceAt(ivec2 texel) {
    vec4 stored = texelFetch(sceneNormalMap, texel, 0);
    return vec4(2.0 * stored.xyz - 1.0, round(stored.w * 65535.0));
}
