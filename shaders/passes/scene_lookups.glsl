// What nodes may read of the passes that are drawn ahead of the colours.

#include "frame.glsl"
#include "tent_filter.glsl"

uniform sampler2D sceneDepthMap;
uniform sampler2DShadow fringeDepthMap;

float sceneDepth(vec2 place) {
    return viewDepthOf(textureLod(sceneDepthMap, place / vec2(frame.aspect, 1.0) + 0.5, 0.0).r);
}

float fringeCover(vec3 position) {
#ifdef TOON_HAS_FRINGE
    vec4 clip = frame.worldToClip * vec4(position, 1.0);
    return tentFiltered(fringeDepthMap, clip.xyz / clip.w * 0.5 + 0.5);
#else
    return 0.0;
#endif
}
