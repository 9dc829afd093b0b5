// The pixel stage of every pass that draws a material.

#include "encoding.glsl"
#include "inputs.glsl"
#include "taps.glsl"
#ifdef TOON_RECEIVES_SHADOWS
#include "shadow_lookup.glsl"
#endif
#ifdef TOON_READS_SCENE
#include "scene_lookups.glsl"
#endif
#include <material>

in vec3 position;
in vec3 normal;
in vec3 smoothNormal;
in vec4 tangent;
in vec4 uvs;
in vec4 vertexColor;
flat in float slot;
centroid in vec3 coveredPosition;

out vec4 outColor;

void main() {
#ifdef TOON_FLIPS_BACK_FACES
    float faceSign = gl_FrontFacing ? 1.0 : -1.0;
#else
    float faceSign = 1.0;
#endif
    ToonInputs toon = surfaceInputs(position, normal, smoothNormal, tangent, uvs, vertexColor, faceSign);
#ifdef TOON_RECEIVES_SHADOWS
    // At a silhouette, a pixel's centre can lie far off a triangle that is seen edge-on, and so inside the shadow.
    // Anywhere else the centroid would only make edges ragged.
    float pixel = min(length(dFdx(position)), length(dFdy(position)));
    bool isOff = distance(position, coveredPosition) > max(2.0 * pixel, frame.shadowTexelSize);
    toon.lightShadow = shadowVisibility(isOff ? coveredPosition : position, dFdx(position), dFdy(position),
                                        toon.meshNormal, toon.lightDirection);
#endif

    vec3 color;
    float alpha;
    float cutoff;
    float opacity;
    toonPixel(toon, color, alpha, cutoff, opacity);
#ifdef TOON_CLIPS
    if (alpha < cutoff)
        discard;
#elif defined(TOON_CLIPS_FAINT)
    if (alpha < 0.5)
        discard;
#endif
#ifdef TOON_USES_ALPHA
    opacity *= alpha;
#endif
    opacity = saturate(opacity);

#ifdef TOON_HDR
    color = clamp(fogged(color, toon.viewDepth), 0.0, 60000.0);
#else
    color = saturate(fogged(color, toon.viewDepth));
#endif

#if defined(TOON_WRITES_NORMALS)
    outColor = vec4(0.5 * toon.meshNormal + 0.5, slot / 65535.0);
#elif defined(TOON_PREMULTIPLIES)
    outColor = vec4(color, 1.0) * opacity;
#elif defined(TOON_BLENDS) || defined(TOON_HDR)
    outColor = vec4(color, opacity);
#else
    // Blending needs the framebuffer to encode. Otherwise doing it here is cheaper: once a pixel, not once a sample.
    outColor = vec4(encodeSrgb(color), 1.0);
#endif
}
