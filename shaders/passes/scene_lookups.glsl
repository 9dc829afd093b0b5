// What nodes may read of the passes that are drawn ahead of the colours.

#include "frame.glsl"
#include "taps.glsl"

uniform sampler2D sceneDepthMap;
uniform sampler2DShadow fringeDepthMap;

float sceneDepth(vec2 place) {
    return viewDepthOf(textureLod(sceneDepthMap, place / vec2(frame.aspect, 1.0) + 0.5, 0.0).r);
}

float fringeCover(vec3 position) {
#ifdef TOON_HAS_FRINGE
    vec4 clip = frame.worldToClip * vec4(position, 1.0);
    vec3 place = clip.xyz / clip.w * 0.5 + 0.5;
    float sum = 0.0;
    for (int i = 0; i < 4; ++i)
        sum += texture(fringeDepthMap, place + vec3(tentPoint(i) / vec2(textureSize(fringeDepthMap, 0)), 0.0));
    return 0.25 * sum;
#else
    return 0.0;
#endif
}
