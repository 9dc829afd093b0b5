// The viewport's side of the interface that nodes are written against.

#include "frame.glsl"

#ifdef TOON_OUTLINE
const float hullSign = -1.0;
#else
const float hullSign = 1.0;
#endif

ToonInputs surfaceInputs(vec3 position, vec3 normal, vec4 uvs, vec4 color, float faceSign) {
    ToonInputs toon;
    toon.meshPosition = position;
    toon.meshNormal = normalize(normal) * faceSign;
    toon.meshUv = uvs.xy;
    toon.meshUv2 = uvs.zw;
    toon.meshColor = color;
    toon.faceSign = faceSign;
    toon.hullSign = hullSign;
    toon.viewDirection = normalize(frame.eye.xyz - position * frame.eye.w);
    toon.viewHeight = (frame.worldToClip * vec4(position, 1.0)).w * frame.viewHeightPerW;
    toon.cameraUp = frame.cameraUp.xyz;
    toon.sceneTime = frame.time;
    toon.lightDirection = frame.lightPlaces[0].xyz;
    toon.lightColor = frame.lightColors[0].rgb;
    toon.lightShadow = 1.0;
    toon.skyLight = mix(frame.groundColor.rgb, frame.skyColor.rgb, 0.5 + 0.5 * toon.meshNormal.y);
    toon.skyAverage = 0.5 * (frame.groundColor.rgb + frame.skyColor.rgb);
    return toon;
}

ToonLight toonLight(int index, ToonInputs toon) {
    if (index == 0)
        return ToonLight(toon.lightDirection, toon.lightColor, toon.lightShadow);
    vec4 place = frame.lightPlaces[index];
    vec3 toward = place.xyz - toon.meshPosition * place.w;
    float squared = max(dot(toward, toward), 1e-4);
    // The windowed inverse square of KHR_lights_punctual.
    float reach = squared / (frame.lightColors[index].w * frame.lightColors[index].w);
    float falloff = mix(1.0, saturate(1.0 - reach * reach) / squared, place.w);
    return ToonLight(toward * inversesqrt(squared), frame.lightColors[index].rgb * falloff, 1.0);
}
