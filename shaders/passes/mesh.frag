// The pixel stage of the surface, outline and shadow passes.

#include "encoding.glsl"
#include "inputs.glsl"
#ifdef TOON_RECEIVES_SHADOWS
#include "shadow_lookup.glsl"
#endif
#include <material>

in vec3 position;
in vec3 normal;
in vec4 uvs;
in vec4 vertexColor;

out vec4 outColor;

void main() {
#ifdef TOON_FLIPS_BACK_FACES
    float faceSign = gl_FrontFacing ? 1.0 : -1.0;
#else
    float faceSign = 1.0;
#endif
    ToonInputs toon = surfaceInputs(position, normal, uvs, vertexColor, faceSign);
#ifdef TOON_RECEIVES_SHADOWS
    toon.lightShadow = shadowVisibility(position, toon.meshNormal, toon.lightDirection);
#endif

    vec3 color;
    float alpha;
    float cutoff;
    toonPixel(toon, color, alpha, cutoff);

#ifdef TOON_CLIPS
    if (alpha < cutoff)
        discard;
#endif
    // Blending needs the framebuffer to encode. Otherwise doing it here is cheaper: once a pixel, not once a sample.
#ifdef TOON_BLENDS
    outColor = vec4(saturate(color), 1.0) * saturate(alpha);
#else
    outColor = vec4(encodeSrgb(color), 1.0);
#endif
}
